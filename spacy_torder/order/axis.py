"""Days and clock times as points of one axis."""

import datetime
from collections import Counter
from collections.abc import Hashable, Sequence
from math import inf
from typing import NamedTuple

from .anchor import Anchor, Day
from .days import Days

_MINUTES = 24 * 60
#: A day has room on either side for the clocks of other zones, which stay within their own day.
_DAY = 4 * _MINUTES
_MIDNIGHT = 3 * _MINUTES // 2
# The axis leaves a gap between days, so that "after Monday" and "before Tuesday" overlap.
_DAY_STRIDE = _DAY + 1


class Clock(NamedTuple):
    """The first and last minute of a time of day. Clocks with an equal `day` are comparable."""

    first: int
    last: int
    day: Hashable
    time: datetime.time | None = None


def minutes_of(time: datetime.time) -> tuple[int, int]:
    """Return the first and last minute of an exact time."""
    minute = time.hour * 60 + time.minute
    return minute, minute


class Extent(NamedTuple):
    """One extent ends by another's begin just when `induce` says BEFORE."""

    begins_from: float = -inf
    begins_by: float = inf
    ends_from: float = -inf
    ends_by: float = inf


def extent_of(anchor: Anchor | None, clock: Clock | None = None) -> Extent:
    if anchor is None:
        return Extent()
    low, high = _low(anchor.begin), _high(anchor.begin)
    if clock and anchor.begin.is_precise:
        low, high = low + _MIDNIGHT + clock.first, low + _MIDNIGHT + clock.last + 1
    if not anchor.multi_day:
        return Extent(low, high, low, high)
    ends_by = _high(anchor.end)
    return Extent(low, min(high, ends_by), max(low, _low(anchor.end)), ends_by)


def span_of(days: Days, clock: Clock | None = None) -> tuple[float, float]:
    """Unlike the bounds of an anchor, a window's first and last day lie wholly within it."""
    low, high = days.first * _DAY_STRIDE, days.last * _DAY_STRIDE + _DAY
    if clock and days.width == 1:
        return low + _MIDNIGHT + clock.first, low + _MIDNIGHT + clock.last + 1
    return low, high


def in_one_zone(clocks: Sequence[Clock | None]) -> list[Clock | None]:
    """Move the minutes to the commonest zone, which is also that of clocks that name none."""
    offsets = [clock.time.utcoffset() if clock and clock.time else None for clock in clocks]
    counts = Counter(offset for offset in offsets if offset is not None)
    usual = max(counts, key=counts.__getitem__, default=datetime.timedelta())
    shifts = (
        0 if offset is None else (usual - offset) // datetime.timedelta(minutes=1)
        for offset in offsets
    )
    return [
        clock and clock._replace(first=clock.first + shift, last=clock.last + shift)
        for clock, shift in zip(clocks, shifts, strict=True)
    ]


def _low(day: Day) -> float:
    if day.after is None:
        return -inf
    return day.after.toordinal() * _DAY_STRIDE + (0 if day.is_precise else _DAY)


def _high(day: Day) -> float:
    if day.before is None:
        return inf
    return day.before.toordinal() * _DAY_STRIDE + (_DAY if day.is_precise else 0)
