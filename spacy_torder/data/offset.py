"""How far a time lies from the event that it counts from."""

from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil, floor
from typing import Literal, TypeVar, get_args

from dateutil.relativedelta import relativedelta

OffsetUnit = Literal["second", "minute", "hour", "day", "week", "month", "year"]
#: - `elapsed`: that long from the event: "two weeks later".
#: - `running`: within the unit that begins that long after it: "at the age of 7", "in week 3".
#: - `calendar`: within the calendar period that many from the event's: "the following year".
OffsetKind = Literal["elapsed", "running", "calendar"]
_Time = TypeVar("_Time", bound=date)

_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 7 * 86400}
_MONTHS = {"month": 1, "year": 12}
_DAYS_IN_MONTH = 365.2425 / 12
#: A run of months is never further than this from its average length.
_MONTH_SLACK_DAYS = {"month": 2.5, "year": 1}


@dataclass(frozen=True)
class Offset:
    """A signed distance from an event, which is negative before it.

    >>> Offset(2, "week").add_to(date(2021, 3, 5)), Offset(-1, "month").days
    (datetime.date(2021, 3, 19), (-32, -28))
    """

    amount: int
    unit: OffsetUnit
    #: By how many units the amount may be off, either way: "several days" is 4, give or take 2.
    spread: float = 0
    kind: OffsetKind = "elapsed"

    def __post_init__(self) -> None:
        if self.unit not in get_args(OffsetUnit) or self.kind not in get_args(OffsetKind):
            raise ValueError(f"No offset has the unit {self.unit!r} and the kind {self.kind!r}.")

    @property
    def rough(self) -> bool:
        return self.spread > 0

    @property
    def length(self) -> timedelta | None:
        """The amount, unless it is in months or years, whose length depends on the date."""
        return timedelta(0, self.amount * _SECONDS[self.unit]) if self.unit in _SECONDS else None

    @property
    def days(self) -> tuple[int, int]:
        """The least and most days from the event's day, whatever its date and its time of day."""
        low, high = self.amount - self.spread, self.amount + self.spread
        if self.unit in _MONTHS:
            size, slack = _MONTHS[self.unit] * _DAYS_IN_MONTH, _MONTH_SLACK_DAYS[self.unit]
        else:
            size, slack = _SECONDS[self.unit] / _SECONDS["day"], 0
        least = ceil(low * size - slack) if slack and low else floor(low * size)
        most = floor(high * size + slack) if slack and high else ceil(high * size)
        rest_of_unit = 0 if self.kind == "elapsed" else ceil(size) - 1
        if self.kind == "calendar":
            least = max(least - rest_of_unit, 1) if low > 0 else least - rest_of_unit
        most += rest_of_unit
        return least, min(most, -1) if self.kind == "calendar" and high < 0 else most

    def add_to(self, origin: _Time) -> _Time:
        """Move a `datetime` by the amount, or a `date` by the whole days in it.

        Raises `ValueError` or `OverflowError` beyond the years 1 to 9999.
        """
        if (length := self.length) is None:
            return origin + relativedelta(months=self.amount * _MONTHS[self.unit])
        return origin + length if self.amount >= 0 else origin - abs(length)

    def window(self, origin: date) -> tuple[date, date]:
        """Return the first and last day that it can mean, given the event's day."""
        if self.unit in _MONTHS and not self.rough:
            first = self.add_to(origin)
            if self.kind == "elapsed":
                return first, first
            if self.kind == "calendar":
                first = first.replace(month=1 if self.unit == "year" else first.month, day=1)
            return first, first + relativedelta(months=_MONTHS[self.unit], days=-1)
        if (self.unit, self.kind) == ("week", "calendar"):
            monday = self.add_to(origin) - timedelta(origin.weekday())
            return monday, monday + timedelta(6)
        least, most = self.days
        return origin + timedelta(least), origin + timedelta(most)
