"""The days and minutes that a TIMEX3 value covers."""

import re
from calendar import monthrange
from datetime import date, time, timedelta

from ..order.anchor import Anchor
from .value import Timex

Period = tuple[date, date]

# First month and length in months. A winter is named after the year in which it begins.
_PARTS_OF_YEAR = {
    "Q1": (1, 3), "Q2": (4, 3), "Q3": (7, 3), "Q4": (10, 3), "H1": (1, 6), "H2": (7, 6),
    "SP": (3, 3), "SU": (6, 3), "FA": (9, 3), "WI": (12, 3),
}  # fmt: skip
# First and last hour. They overlap, because usage does. A night is cut off at its day's end.
_PARTS_OF_DAY = {"MO": (0, 11), "MI": (11, 13), "AF": (12, 17), "EV": (17, 23), "NI": (19, 23),
                 "DT": (6, 19)}  # fmt: skip
_LAST_MINUTE = 24 * 60 - 1
_CLOCK = re.compile(r"[^P].*T(\d\d(?::\d\d){0,2})(?:\.\d+)?(Z|[+-]\d\d:?\d\d)?")


def period_of(value: str) -> Period | None:
    """Return the first and last day of a value, or `None` if it is not on the calendar."""
    try:
        return _period_of(value.partition("T")[0])
    except (ValueError, OverflowError):
        return None


def anchor_of(value: str) -> Anchor | None:
    """Return a day's single-day anchor, or the multi-day span of a longer period.

    Python's calendar begins with AD 1, so a time BC is only before that.
    """
    if value.startswith("BC"):
        return Anchor((None, date.min, None, date.min))
    if (period := period_of(value)) is None:
        return None
    first, last = period
    return Anchor((first, first, last, last), multi_day=first != last)


def minute_of(value: str) -> tuple[int, int] | None:
    """Return the earliest and latest minute of the day, or `None` if the value has no time."""
    of_day = "" if value.startswith("P") else value.partition("T")[2]
    if hours := _PARTS_OF_DAY.get(of_day):
        return hours[0] * 60, hours[1] * 60 + 59
    if (match := re.match(r"([01]\d|2[0-4])(?::([0-5]\d))?", of_day)) is None:
        return None
    first = int(match[1]) * 60 + int(match[2] or 0)
    return min(first, _LAST_MINUTE), min(first + (0 if match[2] else 59), _LAST_MINUTE)


def clock_of(timex: Timex) -> time | None:
    """Return the time of day, with its zone if that is known. "The morning" has none.

    The midnight that ends a day, `T24:00`, is 23:59, so that it stays on that day.

    >>> str(clock_of(Timex("XXXX-XX-XXT10:30-04:00")))
    '10:30:00-04:00'
    """
    if (match := _CLOCK.fullmatch(timex.value)) is None:
        return None
    try:
        return time.fromisoformat(("23:59" if match[1][:2] == "24" else match[1]) + _zone(match[2]))
    except ValueError:
        return None


def _zone(designator: str | None) -> str:
    return "+00:00" if designator == "Z" else designator or ""


def _period_of(value: str) -> Period | None:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", value):
        day = date.fromisoformat(value)
        return day, day
    if match := re.fullmatch(r"(\d{4})-W(\d\d?)-([1-7])", value):
        day = date.fromisocalendar(*map(int, match.groups()))
        return day, day
    if match := re.fullmatch(r"(\d{4})-W(\d\d?)(-WE)?", value):
        sunday = date.fromisocalendar(int(match[1]), int(match[2]), 7)
        return sunday - timedelta(1 if match[3] else 6), sunday
    if match := re.fullmatch(r"(\d{4})-(\w\w)", value):
        return _months(int(match[1]), *(_PARTS_OF_YEAR.get(match[2]) or (int(match[2]), 1)))
    if match := re.fullmatch(r"(\d{2,4})X{0,2}", value):
        first, last = int(match[1].ljust(4, "0")), int(match[1].ljust(4, "9"))
        return date(max(first, 1), 1, 1), date(last, 12, 31)
    return None


def _months(year: int, month: int, count: int) -> Period:
    last_year, last_month = divmod(year * 12 + month + count - 2, 12)
    last_day = monthrange(last_year, last_month + 1)[1]
    return date(year, month, 1), date(last_year, last_month + 1, last_day)
