"""A run of days as two numbers, which is quicker to reckon with than dates and `None`."""

from datetime import date
from math import inf
from typing import NamedTuple, Self

_LAST_DAY = date.max.toordinal()


class Days(NamedTuple):
    """Inclusive ordinals, or a count of days from some event. An open end is infinite."""

    first: float = -inf
    last: float = inf

    @classmethod
    def of(cls, first: date | None, last: date | None) -> Self:
        return cls(first.toordinal() if first else -inf, last.toordinal() if last else inf)

    @classmethod
    def of_counts(cls, least: int | None, most: int | None) -> Self:
        return cls(-inf if least is None else least, inf if most is None else most)

    @property
    def dates(self) -> tuple[date | None, date | None]:
        first, last = (date.fromordinal(int(n)) if 1 <= n <= _LAST_DAY else None for n in self)
        return first, last

    @property
    def counts(self) -> tuple[int | None, int | None]:
        first, last = (None if abs(n) == inf else int(n) for n in self)
        return first, last

    @property
    def width(self) -> float:
        """The number of days, which is below one for a run that is empty."""
        return self.last - self.first + 1

    def shared(self, other: "Days") -> "Days":
        return Days(max(self.first, other.first), min(self.last, other.last))

    def hull(self, other: "Days") -> "Days":
        return Days(min(self.first, other.first), max(self.last, other.last))

    def plus(self, other: "Days") -> "Days":
        return Days(self.first + other.first, self.last + other.last)

    def minus(self, other: "Days") -> "Days":
        return Days(self.first - other.last, self.last - other.first)

    def holds(self, other: "Days") -> bool:
        return self.first <= other.first and other.last <= self.last

    def meets(self, other: "Days") -> bool:
        return self.first <= other.last and other.first <= self.last


ANY_DAY = Days()
