"""Which entries a user asks for."""

import re
from dataclasses import dataclass
from datetime import date, tzinfo

from ..order.days import Days
from ..order.timeline import check_range
from .entry import MIN_IMPORTANCE, REPEATED, Entry, Passage


@dataclass(frozen=True, kw_only=True)
class Selection:
    #: By default `MIN_IMPORTANCE`, or with `top`, just enough to leave out repeats.
    min_importance: float | None = None
    #: Keep only this many: those that matter most.
    top: int | None = None
    #: The period in which an entry is under way, or with `possibly`, may be.
    first: date | None = None
    last: date | None = None
    possibly: bool = False
    dated: bool = False
    #: Names or phrases, of which a source must use one when it tells of the entry.
    about: tuple[str, ...] = ()
    #: Show in this zone every clock time that names its own.
    zone: tzinfo | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.least_importance <= 1:
            raise ValueError(f"An importance is from 0 to 1, not {self.min_importance}.")
        if self.top is not None and self.top < 1:
            raise ValueError(f"The number of entries must be 1 or more, not {self.top}.")
        if not all(phrase.strip() for phrase in self.about):
            raise ValueError("A name or phrase to look for cannot be empty.")
        check_range(self.first, self.last)

    @property
    def least_importance(self) -> float:
        if self.min_importance is not None:
            return self.min_importance
        return REPEATED if self.top else MIN_IMPORTANCE

    def is_about(self, text: str) -> bool:
        if not self.about:
            return True
        phrases = (r"\s+".join(map(re.escape, phrase.split())) for phrase in self.about)
        return bool(re.search(rf"(?i)(?<!\w)({'|'.join(phrases)})(?!\w)", text))

    def admits(self, entry: Entry[Passage]) -> bool:
        """Judge an entry by its date."""
        if self.dated and not entry.is_dated:
            return False
        period, begin = (
            Days.of(self.first, self.last),
            Days.of(entry.window.first, entry.window.last),
        )
        end = Days.of(entry.end.first, entry.end.last) if entry.end else begin
        if self.possibly:
            return begin.hull(end).meets(period)
        return begin.last <= period.last and period.first <= end.first
