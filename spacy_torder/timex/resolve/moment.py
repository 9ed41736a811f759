"""Resolved points in time, their arithmetic and their TIMEX3 values."""

from __future__ import annotations

from calendar import monthrange
from datetime import date, datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from ..grammar.expressions import ClockTime, Duration, PartOfDay, in_whole_units
from ..lexicon.units import Unit

MONTHS_IN = {
    Unit.MONTH: 1, Unit.SEASON: 3, Unit.QUARTER: 3, Unit.HALF: 6, Unit.YEAR: 12,
    Unit.DECADE: 120, Unit.CENTURY: 1200, Unit.MILLENNIUM: 12000,
}  # fmt: skip
_DAYS_IN = {Unit.DAY: 1, Unit.WEEKEND: 7, Unit.WEEK: 7}
_SECONDS_IN = {Unit.SECOND: 1, Unit.MINUTE: 60, Unit.HOUR: 3600}
_SEASON_CODES = {3: "SP", 6: "SU", 9: "FA", 12: "WI"}
_YEAR_DIGITS = {Unit.DECADE: 3, Unit.CENTURY: 2, Unit.MILLENNIUM: 1}
_DESIGNATORS = {
    Unit.SECOND: "S", Unit.MINUTE: "M", Unit.HOUR: "H", Unit.DAY: "D", Unit.WEEK: "W",
    Unit.MONTH: "M", Unit.QUARTER: "Q", Unit.YEAR: "Y", Unit.DECADE: "DE", Unit.CENTURY: "CE",
    Unit.MILLENNIUM: "ML",
}  # fmt: skip


class Known(Enum):
    """Which fields of a moment's day are real. The others are stand-ins, written as X."""

    NOTHING = auto()
    WEEKDAY = auto()
    DAY_OF_MONTH = auto()
    ALL_BUT_YEAR = auto()
    ALL = auto()


class Moment(NamedTuple):
    """The period of one `grain` that holds `day`, with a time if the grain is a day."""

    day: date
    grain: Unit = Unit.DAY
    known: Known = Known.ALL
    time: ClockTime | PartOfDay | None = None
    before_christ: bool = False

    @staticmethod
    def of_year(year: int) -> Moment:
        """Return a year as astronomers number it: 0 is 1 BC."""
        return Moment(date(year if year > 0 else 1 - year, 1, 1), Unit.YEAR, before_christ=year < 1)

    @property
    def first_day(self) -> date:
        if self.grain is Unit.DAY:
            return self.day
        if self.grain in _DAYS_IN:
            return self.day + timedelta(5 * (self.grain is Unit.WEEKEND) - self.day.weekday())
        index = self.day.year * 12 + self.day.month - 1
        index -= (index + (self.grain is Unit.SEASON)) % MONTHS_IN[self.grain]
        return date(max(index // 12, 1), index % 12 + 1, 1)

    @property
    def last_day(self) -> date:
        if self.grain in MONTHS_IN:
            return _add_months(self.first_day, MONTHS_IN[self.grain]) - timedelta(1)
        return self.day if self.grain is Unit.DAY else self.day + timedelta(6 - self.day.weekday())

    def at_grain(self, grain: Unit) -> Moment:
        """Return the period around this one. A finer one is unknown."""
        known = self.known if grain >= self.grain else Known.NOTHING
        return Moment(self.day, grain, known, None, self.before_christ)

    def plus(self, count: int, unit: Unit) -> Moment:
        """Move by whole units. Raises `ValueError` or `OverflowError` off the calendar's ends."""
        if unit in _SECONDS_IN:
            return self._plus_seconds(count * _SECONDS_IN[unit])
        if self.before_christ:
            if unit < Unit.YEAR:
                return self._replace(known=Known.NOTHING, before_christ=False)
            if (years := count * MONTHS_IN[unit] // 12) >= self.day.year:  # There is no year 0.
                return self._replace(
                    day=date(years - self.day.year + 1, self.day.month, 1), before_christ=False
                )
            count = -count
        if unit in _DAYS_IN:
            day, lost = self.day + timedelta(count * _DAYS_IN[unit]), Known.DAY_OF_MONTH
        else:
            day, lost = _add_months(self.day, count * MONTHS_IN[unit]), Known.WEEKDAY
        return self._replace(day=day, known=Known.NOTHING if self.known is lost else self.known)

    def _plus_seconds(self, seconds: int) -> Moment:
        if not isinstance(clock := self.time, ClockTime):
            return self.plus(int(seconds / 86400), Unit.DAY)
        seconds += (clock.hour * 60 + clock.minute) * 60 + (clock.second or 0)
        days, hour, minute, second = (*divmod(seconds // 3600, 24), *divmod(seconds % 3600, 60))
        has_seconds = second or clock.second is not None
        time = ClockTime(hour, minute, second if has_seconds else None, zone=clock.zone)
        return self.plus(days, Unit.DAY)._replace(time=time)

    @property
    def value(self) -> str:
        value = ("BC" if self.before_christ else "") + self._calendar_value()
        if isinstance(time := self.time, ClockTime):
            seconds = "" if time.second is None else f":{time.second:02}"
            zone = time.zone[0] if time.zone else ""
            return f"{value}T{time.hour:02}:{time.minute:02}{seconds}{zone}"
        return f"{value}T{time.code}" if time else value

    def _calendar_value(self) -> str:
        grain, known = self.grain, self.known
        if grain in (Unit.WEEK, Unit.WEEKEND):
            week = "{:04}-W{:02}".format(*self.day.isocalendar())
            return (week if known is Known.ALL else "XXXX-WXX") + "-WE" * (grain is Unit.WEEKEND)
        day = self.first_day if grain is Unit.SEASON else self.day
        year = f"{day.year:04}" if known is Known.ALL else "XXXX"
        if grain >= Unit.YEAR:
            return year[: _YEAR_DIGITS.get(grain, 4)]
        has_month = known in (Known.ALL, Known.ALL_BUT_YEAR)
        if grain in (Unit.QUARTER, Unit.HALF):
            number = (day.month - 1) // MONTHS_IN[grain] + 1
            return f"{year}-{grain.name[0]}{number if has_month else 'X'}"
        month = _SEASON_CODES[day.month] if grain is Unit.SEASON else f"{day.month:02}"
        if grain is not Unit.DAY:
            return f"{year}-{month if has_month else 'XX'}"
        if has_month:
            return f"{year}-{month}-{day.day:02}"
        if known is Known.WEEKDAY:
            return f"XXXX-WXX-{day.isoweekday()}"
        return f"XXXX-XX-{day.day:02}" if known is Known.DAY_OF_MONTH else "XXXX-XX-XX"


#: A leap year and a long month, so that every day of the calendar has a stand-in.
UNKNOWN_DAY = Moment(date(2000, 7, 15), known=Known.NOTHING)


def moment_of(time: date | datetime) -> Moment:
    if isinstance(time, datetime):
        return Moment(time.date(), time=ClockTime(time.hour, time.minute))
    return Moment(time)


def duration_value(length: Duration) -> str:
    calendar = clock = ""
    for count, unit in in_whole_units(length):
        part = ("X" if count is None else f"{count:.12g}") + _DESIGNATORS[unit]
        if unit < Unit.DAY:
            clock += part
        else:
            calendar += part
    return f"P{calendar}T{clock}" if clock else f"P{calendar}"


def _add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    first = date(year, month + 1, 1)
    return first.replace(day=min(day.day, monthrange(year, month + 1)[1]))
