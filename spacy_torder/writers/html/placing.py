"""Dates as stretches of an axis. Day `d` covers the positions from `d` up to `d + 1`."""

from collections import Counter
from collections.abc import Hashable, Iterable
from datetime import time, timedelta
from math import isfinite
from typing import NamedTuple

from ...data.json_keys import Json
from ...order.days import Days
from ..phrases import describe_time

_MINUTES = 24 * 60


class Scale(NamedTuple):
    """What an axis measures. static/scales.js has its `kind`s."""

    kind: str
    name: str = ""
    #: Tells apart the scales that are named alike, such as those of two documents.
    origin: Hashable = None


CALENDAR = Scale("calendar")


class Placer:
    """Puts all clock times in the commonest zone, which is also that of those that name none."""

    def __init__(self, clocks: Iterable[time | None]) -> None:
        zoned = [clock for clock in clocks if clock and clock.tzinfo]
        counts = Counter(clock.utcoffset() for clock in zoned)
        self._usual = max(zoned, key=lambda clock: counts[clock.utcoffset()], default=None)
        self._numbers = {CALENDAR: 0}

    def scales(self) -> list[Json]:
        zone = self._usual and f"Times in {self._usual.tzname()}"
        offset = _offset(self._usual) if self._usual else None
        return [{"kind": s.kind, "name": s.name or zone, "offset": offset} for s in self._numbers]

    def place(
        self, scale: Scale, begin: Days, end: Days | None, clock: time | None, document: int
    ) -> Json:
        """Return the stretches within which something began, and ended if it lasted."""
        if clock and not isfinite(begin.width):
            scale, begin, end = Scale("clock", "Time of day", document), Days(0, 0), None
        stretch = _stretch(begin)
        if clock and begin.width == 1:
            stretch = [begin.first + (self._minute_of(clock) + n) / _MINUTES for n in (0, 1)]
        number = self._numbers.setdefault(scale, len(self._numbers))
        placed = {"scale": number, "begin": stretch, "end": end and _stretch(end)}
        if clock:
            # As it is shown, in its own zone, where the day may be another than on the axis.
            day = begin.first if begin.width == 1 else None
            placed["clock"] = {"when": describe_time(clock), "offset": _offset(clock), "day": day}
        return placed

    def _minute_of(self, clock: time) -> int:
        own, usual = clock.utcoffset(), self._usual.utcoffset() if self._usual else None
        shift = timedelta() if own is None or usual is None else usual - own
        return clock.hour * 60 + clock.minute + shift // timedelta(minutes=1)


def finite(bound: float) -> float | None:
    """JSON has no infinity."""
    return bound if isfinite(bound) else None


def _offset(clock: time) -> int | None:
    offset = clock.utcoffset()
    return None if offset is None else offset // timedelta(minutes=1)


def _stretch(days: Days) -> list[float | None]:
    return [finite(days.first), finite(days.last + 1)]
