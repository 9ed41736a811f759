"""Ranges with an end that is only a number. Each end becomes a time expression of its own."""

import re
from dataclasses import replace
from typing import NamedTuple

from ...lexicon.time_words import JOINERS, WEEKDAYS
from ...lexicon.units import Unit
from ..expressions import (
    ClockTime,
    DayOfMonth,
    Doubt,
    MonthDay,
    OnDay,
    Point,
    Quarter,
    Range,
    Shift,
    Within,
    Year,
)
from ..parser import Rules
from .clock import in_half_of_day
from .dates import is_day, is_year
from .numbers import Number, Ordinal
from .years import IS_BEFORE_CHRIST

rule = Rules()


class Alternatives(NamedTuple):
    """The "1230/25" of a year that scholars dispute."""

    first: int


def _in_digits(number: Number | Ordinal) -> bool:
    return number.in_digits if isinstance(number, Ordinal) else number.digits > 0


@rule("the?", Number | Ordinal, JOINERS, MonthDay | Within)
def days_then_month(first: Number | Ordinal, last: MonthDay | Within) -> Range | None:
    day = last.named if isinstance(last, Within) else last
    if not (isinstance(day, MonthDay) and _in_digits(first) and 0 < first.value < day.day):
        return None
    start = MonthDay(day.month, first.value)
    return Range(Within(start, last.period) if isinstance(last, Within) else start, last)


@rule(WEEKDAYS, Number | Ordinal, JOINERS, MonthDay | Within)
def weekdays_then_month(_: int, first: Number | Ordinal, last: MonthDay | Within) -> Range | None:
    return days_then_month(first, last)


@rule(Number | Ordinal, ",", Number | Ordinal, ",?", "and|or", MonthDay | Within)
def three_days_then_month(
    first: Number | Ordinal, second: Number | Ordinal, last: MonthDay | Within
) -> Range | None:
    outer, inner = days_then_month(first, last), days_then_month(second, last)
    is_list = first.value < second.value
    return replace(outer, between=(inner.first,)) if outer and inner and is_list else None


@rule(MonthDay, ",", Number | Ordinal, ",?", "and|or", Number | Ordinal)
@rule(MonthDay, ",", Number | Ordinal, ",?", "and|or", Number | Ordinal, ",?", Year)
def month_then_three_days(
    first: MonthDay, second: Number | Ordinal, last: Number | Ordinal, year: Year | None = None
) -> Range | None:
    inner, outer = (
        month_then_days_in_year(first, day, year) if year else month_then_days(first, day)
        for day in (second, last)
    )
    is_list = second.value < last.value
    return replace(outer, between=(inner.last,)) if outer and inner and is_list else None


@rule(MonthDay, JOINERS, Number | Ordinal)
def month_then_days(first: MonthDay, last: Number | Ordinal) -> Range | None:
    if not (_in_digits(last) and is_day(last) and first.day < last.value):
        return None
    return Range(first, MonthDay(first.month, last.value))


@rule(MonthDay, JOINERS, Number | Ordinal, ",?", Year)
def month_then_days_in_year(first: MonthDay, last: Number | Ordinal, year: Year) -> Range | None:
    days = month_then_days(first, last)
    if days is None or year.unit is not Unit.YEAR:
        return None
    return Range(Within(first, year), Within(MonthDay(first.month, last.value), year))


@rule(DayOfMonth, ",", Range)
def day_then_days(first: DayOfMonth, rest: Range) -> Range | None:
    """Read "Monday 6, Tuesday 7 and Wednesday 8 March"."""
    if not isinstance(rest.last, MonthDay | Within) or rest.between:
        return None
    outer = days_then_month(Number(first.number, 1), rest.last)
    return outer and replace(outer, between=(rest.first,))


@rule(re.compile(r"(\d{3,4})/(\d\d?)"))
def alternative_years(first: str, last: str) -> Alternatives:
    return Alternatives(int(first))


@rule(Alternatives, IS_BEFORE_CHRIST)
def alternative_years_then_era(years: Alternatives, before_christ: bool) -> Year:
    return Year(years.first, before_christ=before_christ, mod="APPROX")


@rule(Year, "-", Number)
def years_in_one_century(first: Year, last: Number) -> Range | None:
    if last.digits not in (1, 2) or first.unit is not Unit.YEAR or first.lacks_century:
        return None
    length = (last.value - first.number) % 10**last.digits
    crosses_century = first.number % 100 + length >= 100
    if length == 0 or (crosses_century and length > 20):
        return None
    return Range(replace(first, doubt=None), Year(first.number + length), doubt=first.doubt)


@rule(Year, JOINERS, Year)
def decades_in_one_century(first: Year, last: Year) -> Range | None:
    if not (first.unit is last.unit is Unit.DECADE and last.lacks_century and not first.doubt):
        return None
    number = first.number + (last.number - first.number) % 100
    return Range(first, replace(first, number=number, mod=last.mod))


@rule(re.compile(r"((?:1[5-9]|20)\d\d)/(\d\d|\d{4})"))
def split_year(first: str, last: str) -> Year | None:
    return Year(int(first)) if str(int(first) + 1).endswith(last) else None


@rule(Number, JOINERS, Year)
def years_then_era(first: Number, last: Year) -> Range | None:
    is_earlier = first.value > last.number if last.before_christ else first.value < last.number
    has_era = last.before_christ or (last.number < 1000 and not (last.lacks_century or last.doubt))
    if not (has_era and is_earlier and last.unit is Unit.YEAR and 0 < first.value <= 9999):
        return None
    return Range(replace(last, number=first.value), last)


@rule(Ordinal, JOINERS, Ordinal, "centuries|century")
@rule("the", Ordinal, JOINERS, "the?", Ordinal, "centuries|century")
def two_centuries(first: Ordinal, last: Ordinal) -> Range | None:
    start, end = (Year((number.value - 1) * 100, Unit.CENTURY) for number in (first, last))
    return Range(start, end) if 0 < first.value < last.value else None


@rule("the?", Ordinal, JOINERS, Ordinal, "quarters")
@rule("the?", Ordinal, JOINERS, Ordinal, "quarters", "of?", Year | Shift)
def two_quarters(first: Ordinal, last: Ordinal, year: Point | None = None) -> Range | None:
    if not 0 < first.value < last.value <= 4 or (year and not is_year(year)):
        return None
    start, end = Quarter(first.value), Quarter(last.value)
    return Range(Within(start, year), Within(end, year)) if year else Range(start, end)


@rule(ClockTime, JOINERS, ClockTime | OnDay)
def hours_then_half_day(first: ClockTime, last: ClockTime | OnDay) -> Range | None:
    end = last.time if isinstance(last, OnDay) else last
    if not isinstance(end, ClockTime) or end.doubt or end.half_day_unknown:
        return None
    if not (first.half_day_unknown and first.doubt):
        return None
    start: Point = in_half_of_day(first, (first.hour % 12 + 12, first.minute) < _hhmm(end))
    return Range(start, last, doubt=last.doubt if last.doubt is Doubt.HOUR else None)


@rule(ClockTime, JOINERS, ClockTime)
def two_bare_clocks(first: ClockTime, last: ClockTime) -> Range | None:
    """Read "0730-0930", "1900 and 2030 hours", and, if its neighbours agree, "7 to 9"."""
    if first.doubt is not Doubt.HOUR or first.zone:
        return None
    if first.half_day_unknown:
        return Range(first, last, doubt=Doubt.HOUR) if last.half_day_unknown else None
    if last.half_day_unknown:
        return None
    is_sure = last.doubt is not Doubt.HOUR
    return Range(first, last, doubt=last.doubt and (Doubt.CLOCK if is_sure else Doubt.HOUR))


def _hhmm(clock: ClockTime) -> tuple[int, int]:
    return clock.hour, clock.minute
