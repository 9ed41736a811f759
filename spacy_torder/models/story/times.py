"""What a time expression can tell about an event: its days, a clock time, or an amount."""

import re
from collections.abc import Iterator
from datetime import time
from math import inf
from typing import NamedTuple

from spacy.tokens import Doc

from ...data.offset import Offset, OffsetUnit
from ...data.proposals import ClockGuess
from ...data.timex import Timex
from ...extensions.groups import mentions_of
from ...extensions.storage import TIMEXES
from ...extensions.values import value_at
from ...order.days import ANY_DAY, Days
from ...timex.periods import anchor_of, clock_of, minute_of

_DURATION = re.compile(r"P(T?)(\d{1,4}(?:\.\d+)?|X)(DE|[YMWDHS])")
_UNITS: dict[str, tuple[OffsetUnit, int]] = {
    "DE": ("year", 10), "Y": ("year", 1), "M": ("month", 1), "W": ("week", 1), "D": ("day", 1),
    "TH": ("hour", 1), "TM": ("minute", 1), "TS": ("second", 1),
}  # fmt: skip
#: "Several" and "a few".
_VAGUE_AMOUNT, _VAGUE_SPREAD = 4, 2
#: "Early", "mid" and "late", as shares of a period.
_PARTS = {"START": (0, 0.4), "MID": (0.3, 0.7), "END": (0.6, 1)}
_LEAST_DAYS_TO_PART = 28


class StoryTime(NamedTuple):
    start: int
    end: int
    type: str
    value: str = ""
    days: Days = ANY_DAY
    clock: time | None = None
    amount: Offset | None = None
    #: Whether the words give the amount's direction. A bare duration may count either way.
    is_directed: bool = False
    #: The number of dates before it in the text. Clocks with the same number are of one day.
    scene: int = 0
    #: TimeML's modifier, such as the BEFORE of "more than a year ago".
    mod: str | None = None

    @property
    def clock_guess(self) -> ClockGuess | None:
        minutes = minute_of(self.value) if self.type == "TIME" else None
        return minutes and ClockGuess(self[:3], minutes, self.scene, self.clock)

    @property
    def is_placed_date(self) -> bool:
        return self.type == "DATE" and self.days != ANY_DAY

    @property
    def is_point(self) -> bool:
        """Whether an event can be at it, even if its place on the calendar is unknown."""
        is_unplaced = self.type in ("DATE", "TIME") and not self.value.endswith("_REF")
        return self.days != ANY_DAY or (is_unplaced and self.amount is None)


def story_times(doc: Doc) -> Iterator[StoryTime]:
    scene = 0
    for place, span in mentions_of(doc, TIMEXES).items():
        scene += span.label_ == "DATE"
        time = _story_time(place.start, place.end, span.label_, value_at(doc, place, "timex"))
        yield time._replace(scene=scene)


def _story_time(start: int, end: int, type_: str, timex: Timex | None) -> StoryTime:
    if timex is None:
        return StoryTime(start, end, type_)
    # Unlike a period, an anchor also places a year BC: before all others.
    anchor = anchor_of(timex.value) if type_ in ("DATE", "TIME") else None
    days = (
        _part_of(Days.of(anchor.begin.after, anchor.end.before), timex.mod) if anchor else ANY_DAY
    )
    amount = timex.offset or (_length(timex.value) if type_ == "DURATION" else None)
    is_directed = timex.offset is not None
    fields = timex.value, days, clock_of(timex), amount, is_directed
    return StoryTime(start, end, type_, *fields, mod=timex.mod)


def _part_of(days: Days, mod: str | None) -> Days:
    if mod not in _PARTS or not _LEAST_DAYS_TO_PART <= days.width < inf:
        return days
    first, end = (days.first + round(share * days.width) for share in _PARTS[mod])
    return Days(first, end - 1)


def _length(value: str) -> Offset | None:
    match = _DURATION.match(value)
    if match is None or match[1] + match[3] not in _UNITS:
        return None
    unit, factor = _UNITS[match[1] + match[3]]
    if match[2] == "X":
        return Offset(_VAGUE_AMOUNT * factor, unit, _VAGUE_SPREAD * factor)
    amount = float(match[2]) * factor
    return Offset(round(amount), unit, abs(amount - round(amount)))
