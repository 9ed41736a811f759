"""The day-level time anchor of an event or a time expression."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from . import notation
from .notation import Bounds

_BOUND_NAMES = ("earliest begin", "latest begin", "earliest end", "latest end")
# Only these can leave no possible day: the ranges of the begin and the end may overlap.
ORDERED_BOUNDS = ((0, 1), (2, 3), (0, 3))


class Day(NamedTuple):
    """One day that lies within two inclusive bounds: the paper's Single-Day."""

    after: date | None
    before: date | None

    @property
    def is_precise(self) -> bool:
        return self.after is not None and self.after == self.before


@dataclass(frozen=True)
class Anchor:
    """When something happened, to the day.

    `bounds` holds the earliest and latest begin and the earliest and latest end. They are
    inclusive, and `None` where unknown. A single-day anchor repeats its two bounds.

    >>> Anchor.parse("before 1998-02-06").bounds[:2]
    (None, datetime.date(1998, 2, 6))
    """

    bounds: Bounds
    multi_day: bool = False

    def __post_init__(self) -> None:
        bounds = tuple(self.bounds)
        object.__setattr__(self, "bounds", bounds)
        if len(bounds) != 4:
            raise ValueError(f"An anchor has four bounds, not {len(bounds)}.")
        for bound in bounds:
            if isinstance(bound, datetime) or not isinstance(bound, date | None):
                raise TypeError(f"An anchor's bound is a date or None, not {bound!r}.")
        if not self.multi_day and bounds[:2] != bounds[2:]:
            raise ValueError("A single-day anchor repeats its two bounds; set multi_day=True.")
        for i, j in ORDERED_BOUNDS:
            low, high = bounds[i], bounds[j]
            if low and high and low > high:
                raise ValueError(
                    f"The bounds contradict each other: the {_BOUND_NAMES[i]} ({low}) "
                    f"is after the {_BOUND_NAMES[j]} ({high})."
                )
        # Table 1 would put such an anchor before itself.
        if bounds[0] and bounds[0] == bounds[3] and len(set(bounds)) > 1:
            raise ValueError(
                f"The bounds contradict each other: they leave no room for several days "
                f"between the earliest begin and the latest end ({bounds[0]})."
            )

    @classmethod
    @lru_cache(maxsize=1024)
    def parse(cls, text: str) -> Anchor:
        """Read the notation of Reimers et al., of Cheng and Miyao, or of `str(anchor)`."""
        return cls(*notation.parse(text))

    @property
    def begin(self) -> Day:
        return Day(*self.bounds[:2])

    @property
    def end(self) -> Day:
        return Day(*self.bounds[2:])

    def __str__(self) -> str:
        return notation.write(self.bounds, multi_day=self.multi_day)

    def __repr__(self) -> str:
        return f"Anchor.parse({str(self)!r})"
