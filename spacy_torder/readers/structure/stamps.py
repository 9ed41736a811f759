"""The dates, times and zones of headers and headings, which segment a text before it is parsed."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

from ...timex.lexicon.date_order import spells_day_first

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_WEEKDAYS = "mon tue wed thu fri sat sun".split()
_HOURS_FROM_UTC = {
    "utc": 0, "gmt": 0, "z": 0, "zulu": 0, "bst": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3,
    "msk": 3, "sgt": 8, "hkt": 8, "jst": 9, "kst": 9, "aest": 10, "aedt": 11, "nzst": 12,
    "nzdt": 13, "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8,
    "pdt": -7,
}  # fmt: skip
#: Zones whose offset depends on the day.
_REGIONS = {
    "eastern": "America/New_York", "central": "America/Chicago", "mountain": "America/Denver",
    "pacific": "America/Los_Angeles", "et": "America/New_York", "ct": "America/Chicago",
    "mt": "America/Denver", "pt": "America/Los_Angeles",
}  # fmt: skip

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
WEEKDAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thur?s?|fri|sat|sun)\b\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?(?![\d:])"
_YEAR = r"(?:,?\s{0,3}\d{4}(?![\d:]))?"
#: These three patterns need `re.IGNORECASE`, and have no groups.
DATE = (
    rf"(?:{WEEKDAY},?\s{{1,3}}(?:the\s)?)?(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?"
    r"|\d\d?[-/]\d\d?[-/](?:\d{4}|\d\d)|\d\d?\.\d\d?\.\d{4}"
    rf"|\d\d?-{MONTH}-(?:\d{{4}}|\d\d)|{_DAY}\s{{1,3}}(?:of\s)?{MONTH}{_YEAR}"
    rf"|{MONTH}\s{{1,3}}{_DAY}{_YEAR})(?!\d)"
)
CLOCK = r"\d\d?:\d\d(?::\d\d)?(?:\s{0,2}[ap]\.?m\b\.?)?"
ZONE = (
    r"(?:(?:utc|gmt)\s?[+−-]\d\d?(?::?\d\d)?|[+−-]\d\d:?\d\d|central\seuropean(?:\ssummer)?"
    rf"|(?:{'|'.join([*_HOURS_FROM_UTC, *_REGIONS])})(?:\sstandard|\sdaylight)?)\b"
)

_STAMP = re.compile(
    rf"(?<![\w/.])(?P<date>{DATE})(?:(?:T|,?\s{{1,3}}(?:at\s|-\s)?)(?P<clock>{CLOCK})"
    rf"(?:\.\d+)?(?:\s?\(?(?P<zone>{ZONE})\)?)?)?",
    re.IGNORECASE,
)
_NUMERIC_DATE = re.compile(r"(\d(?<!\w\d)\d?)[-/](\d\d?)[-/](?:\d{4}|\d\d)\b")
_FIELD = re.compile(r"\d+|[a-z]{3,}")
_OFFSET = re.compile(r"([+−-])(\d\d?):?(\d\d)?$")
#: A day with no year is at most this far after the day that it is read from.
_AHEAD = timedelta(days=92)


@dataclass(frozen=True)
class Stamp:
    """A date as it is written, with its time of day if it has one."""

    start: int
    end: int
    date_text: str
    clock: time | None
    zone: str | None

    @property
    def has_year(self) -> bool:
        return sum(field.isdigit() for field in _FIELD.findall(self.date_text)) > 1

    def day(self, near: date | None, day_first: bool) -> date | None:
        """Return the day. `near` supplies a year or a century that is left out."""
        fields = _FIELD.findall(self.date_text)
        numbers = [field for field in fields if field.isdigit()]
        months = [_MONTHS.index(field[:3]) + 1 for field in fields if field[:3] in _MONTHS]
        if months:
            orders, year = [(months[0], int(numbers[0]))], "".join(numbers[1:])
        elif len(numbers[0]) == 4:
            orders, year = [(int(numbers[1]), int(numbers[2]))], numbers[0]
        else:
            first, second, year = int(numbers[0]), int(numbers[1]), numbers[2]
            orders = [(first, second), (second, first)]
            if day_first or re.search(r"\d\.\d", self.date_text):
                orders.reverse()
        days = [day for order in orders for day in _days(year, *order, near)]
        weekday = fields[0][:3]
        return next((d for d in days if _WEEKDAYS[d.weekday()] == weekday), next(iter(days), None))

    def unambiguous_day(self) -> date | None:
        """Return the day if it has its year, and is not one such as 03/04/2021."""
        day = self.day(None, False)
        return day if day == self.day(None, True) else None

    def moment(self, day: date) -> date | datetime:
        if self.clock is None:
            return day
        return datetime.combine(day, self.clock, _offset(self.zone, day) if self.zone else None)


def find_stamp(text: str, start: int = 0, end: int | None = None) -> Stamp | None:
    match = _STAMP.search(text, start, len(text) if end is None else end)
    if match is None:
        return None
    clock = _clock(match["clock"].lower()) if match["clock"] else None
    return Stamp(match.start(), match.end(), match["date"].lower(), clock, match["zone"])


def is_day_first(text: str, told: bool | None) -> bool:
    """Follow the numeric dates that can be read in one order only."""
    dates = _NUMERIC_DATE.findall(text)
    votes = sum(
        (int(second) <= 12 < int(first) <= 31) - (int(first) <= 12 < int(second) <= 31)
        for first, second in dates
    )
    if votes:
        return votes > 0
    return bool(dates) and spells_day_first(text) if told is None else told


def iso_zone(name: str | None, day: date | None) -> str | None:
    """Write a zone as ISO 8601 does. One that keeps summer time needs the day."""
    zone = _offset(name, day) if name else None
    if zone is None:
        return None
    return time(tzinfo=zone).isoformat()[8:].replace("+00:00", "Z")


def _offset(name: str, day: date | None) -> timezone | None:
    words = name.lower().split()
    if match := _OFFSET.search(name):
        size = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        return None if size.days else timezone(size if match[1] == "+" else -size)
    if words[1:2] == ["european"]:
        words = ["cest" if "summer" in words else "cet"]
    elif words[0] in _REGIONS and words[1:]:
        words = [f"{words[0][0]}{words[1][0]}t"]
    if words[0] in _HOURS_FROM_UTC:
        return timezone(timedelta(hours=_HOURS_FROM_UTC[words[0]]))
    if day is None:
        return None
    noon = datetime.combine(day, time(12), ZoneInfo(_REGIONS[words[0]]))
    return timezone(noon.utcoffset() or timedelta())


def _days(year: str, month: int, day: int, near: date | None) -> list[date]:
    """Return the readings that exist, the likeliest first."""
    if len(year) == 4:
        years = [int(year)]
    elif year:
        latest = near.year + 10 if near else 2068
        years = [latest - (latest - int(year)) % 100]
    else:
        years = [near.year + 1, near.year, near.year - 1] if near else []
    days = []
    for number in years:
        with suppress(ValueError):
            days.append(date(number, month, day))
    return days if year or near is None else [day for day in days if day - near <= _AHEAD]


def _clock(text: str) -> time | None:
    hour, minute, *second = map(int, re.findall(r"\d+", text))
    if "m" in text and hour <= 12:
        hour = hour % 12 + 12 * ("p" in text)
    try:
        return time(hour, minute, sum(second))
    except ValueError:
        return None
