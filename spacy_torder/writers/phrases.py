"""Anchors as people say them."""

from calendar import monthrange
from datetime import date, time
from math import ceil
from typing import Any

from ..chronology.entry import Entry
from ..order.anchor import Anchor, Day
from ..order.window import Window

UNDATED = "date unknown"
#: Past these, people count months, and then years.
_MOST_DAYS, _MOST_DAYS_IN_MONTHS = 85, 640
#: Where one bound is so many times as far as the other, the nearer tells nothing.
_LOOSE = 10

# Not `calendar.month_name`, which follows the locale.
_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


def describe_anchor(anchor: Anchor | None) -> str:
    """Say when something happened. A bare period, such as *January 1998*, is the whole of it.

    >>> describe_anchor(Anchor.parse("after 1998-01-01 before 1998-01-31"))
    'in January 1998'
    """
    if anchor is None or not any(anchor.bounds):
        return UNDATED
    begin, end = anchor.begin, anchor.end
    if not anchor.multi_day:
        return _day(begin)
    if begin.is_precise and end.is_precise and begin.after and end.before:
        return _period(begin.after, end.before) or _days(begin.after, end.before)
    if begin == end:
        return f"for a time {_day(begin)}"
    if begin.after and end.before and not (begin.before or end.after):
        return f"for a time {_day(Day(begin.after, end.before))}"
    if begin.before and not begin.after and end == (begin.before, None):
        return f"ongoing on {_date(begin.before)}"
    parts = (("from", begin), ("until", end))
    return " ".join(f"{word} {_edge(day)}" for word, day in parts if any(day))


def describe_window(window: Window, anchor: Anchor | None = None) -> str:
    """Say when something began, and when it ended if an anchor of that very begin tells.

    >>> describe_window(Window(date(1998, 1, 1), date(1998, 1, 31)))
    'probably in January 1998'
    """
    begin = Day(window.first, window.last)
    if anchor and anchor.begin == begin:
        words = describe_anchor(anchor)
    elif anchor and anchor.multi_day and any(begin):
        words = f"began {_day(begin)}"
    else:
        words = _day(begin)
    return f"probably {words}" if all(begin) and not window.stated else words


def describe_gap(least: int, most: int, event: str) -> str:
    """Say how many days after another event something began.

    >>> describe_gap(-32, -28, "admission")
    '28–32 days before "admission"'
    """
    if least == most == 0:
        return f'the day of "{event}"'
    low, high = sorted((abs(least), abs(most)))
    days = f"{high} day{'s' * (high > 1)}"
    if least < 0 < most:
        return f'within {days} of "{event}"'
    start, side = f"{low}–" if low < high else "", "after" if most > 0 else "before"
    return f'{start}{days} {side} "{event}"'


def describe_time(clock: time) -> str:
    """Write a time of day with its zone, if it has one: `17:00`, `09:30:15 UTC-05:00`."""
    digits = f"{clock:%H:%M:%S}" if clock.second else f"{clock:%H:%M}"
    return f"{digits} {clock.tzname()}" if clock.tzinfo else digits


def describe_entry(entry: Entry[Any]) -> str:
    """Date a line of a chronology, with the other dates that its sources state."""
    words = describe_entry_date(entry)
    return f"{words} ({describe_dissents(entry)})" if entry.dissents else words


def describe_dissents(entry: Entry[Any]) -> str:
    return "; ".join(
        f"{dissent.citation.document or 'another'} says {describe_begin(*dissent[:2])}"
        for dissent in entry.dissents
    )


def describe_entry_date(entry: Entry[Any]) -> str:
    window, end = entry.window, entry.end
    if entry.day:
        return _with_time(_counted_day(*entry.day), entry.clock)
    if end and not window.stated and not entry.clock:
        return f"until {describe_begin(end)}"
    if window.first and window.last and end and end.first and end.last and not entry.clock:
        is_exact = window.first == window.last and end.first == end.last
        period = None if is_exact else _period(window.first, end.last)
        start, stop = describe_begin(window), describe_begin(end)
        return _days(window.first, end.last) if is_exact else period or f"{start} – {stop}"
    return describe_begin(window, entry.clock)


def describe_begin(window: Window, clock: time | None = None) -> str:
    """Only a stated date stands bare. An inferred one has a word that says so.

    >>> describe_begin(Window(date(1914, 8, 5), date(1914, 8, 12)))
    'between 5 and 12 Aug 1914'
    """
    first, last = window.first, window.last
    if first and last:
        name = _date(first) if first == last else _period(first, last)
        if name and "–" not in name:
            words = name if window.stated else f"probably {name}"
        elif window.stated:
            words = f"within {name or _days(first, last)}"
        else:
            words = _between(first, last)
    elif first:
        words = f"{_bound(first, is_last=False)} or later"
    elif last:
        words = f"by {_bound(last, is_last=True)}"
    else:
        return f"{describe_time(clock)}, {UNDATED}" if clock else UNDATED
    return _with_time(words, clock)


def _between(first: date, last: date) -> str:
    """The wider a guess, the less its exact bounds tell."""
    if (last - first).days > _MOST_DAYS_IN_MONTHS:
        return f"between {first.year} and {last.year}"
    if (last - first).days <= _MOST_DAYS and not _period(first, last):
        return f"between {_shortened(first, last)} and {_date(last)}"
    if (first.month, last.month, first.year) == (1, 12, last.year):
        return f"probably {last.year}"
    start, stop = (_date(day).partition(" ")[2] for day in (first, last))
    return f"between {start[:3] if first.year == last.year else start} and {stop}"


def _with_time(words: str, clock: time | None) -> str:
    return words if clock is None else f"{words}, {describe_time(clock)}"


def _bound(day: date, *, is_last: bool) -> str:
    """A bound at the edge of a year comes from that year, and claims no day."""
    if (day.month, day.day) != ((12, 31) if is_last else (1, 1)):
        return _date(day)
    return f"the end of {day.year}" if is_last else str(day.year)


def _counted_day(least: int | None, most: int | None) -> str:
    if least is None or most is None:
        bound = f"by day {most}" if least is None else f"day {least} or later"
        return bound.replace("-", "−")
    if least == most and abs(least) < _MOST_DAYS:
        return f"day {least}".replace("-", "−")
    middle = (least + most) / 2
    if abs(middle) < _MOST_DAYS or least * most < 0:
        return f"day {least} to {most}".replace("-", "−")
    near, far = sorted((abs(least), abs(most)))
    is_loose = near * _LOOSE < far
    is_long = (far if is_loose else near) > _MOST_DAYS_IN_MONTHS
    unit, length = ("years", 365.25) if is_long else ("months", 30.44)
    if is_loose:
        amount = f"up to {ceil(far / length)}"
    elif far < 1.5 * near:
        amount = f"about {abs(middle) / length:.0f}"
    else:
        amount = f"about {near / length:.0f}–{far / length:.0f}"
    return f"{amount} {unit} {'after' if middle > 0 else 'before'} day 0"


def _day(day: Day) -> str:
    after, before = day
    if after and before:
        if day.is_precise:
            return _date(after)
        if period := _period(after, before):
            return f"in {period}"
        return f"between {_shortened(after, before)} and {_date(before)}"
    if after:
        return f"after {_date(after)}"
    return f"before {_date(before)}" if before else UNDATED


def _edge(day: Day) -> str:
    """Word a day so that it can follow *from* or *until*."""
    return _day(day).removeprefix("in ")


def _period(first: date, last: date) -> str | None:
    """Name a range that is made of whole months."""
    if first.day != 1 or last.day != monthrange(last.year, last.month)[1]:
        return None
    if (first.month, last.month) == (1, 12):
        if first.year % 100 == 0 and last.year == first.year + 99:
            return f"the {_ordinal(first.year // 100 + 1)} century"
        if first.year % 10 == 0 and last.year == first.year + 9 and first.year % 100:
            return f"the {first.year}s"
        return str(last.year) if first.year == last.year else f"{first.year}–{last.year}"
    start, stop = _MONTHS[first.month - 1], f"{_MONTHS[last.month - 1]} {last.year}"
    if first.year != last.year:
        return f"{start} {first.year} – {stop}"
    return stop if first.month == last.month else f"{start}–{stop}"


def _ordinal(number: int) -> str:
    suffixes = {} if number // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{suffixes.get(number % 10, 'th')}"


def _days(first: date, last: date) -> str:
    if first == last:
        return _date(last)
    start = _shortened(first, last)
    return f"{start}{'–' if start.isdigit() else ' – '}{_date(last)}"


def _shortened(first: date, last: date) -> str:
    """Write the first of two days without the month or year that they share."""
    if first.year != last.year:
        return _date(first)
    return str(first.day) if first.month == last.month else _date(first).rpartition(" ")[0]


def _date(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1][:3]} {day.year}"
