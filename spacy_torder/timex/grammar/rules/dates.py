"""Dates that name their place on the calendar, wholly or in part."""

import re
from dataclasses import replace

from ...lexicon.time_words import MONTHS, WEEKDAYS
from ...lexicon.units import Unit
from ..expressions import (
    DayOfMonth,
    Doubt,
    Half,
    Holiday,
    Month,
    MonthDay,
    Named,
    NumericDay,
    Point,
    Quarter,
    Shift,
    Weekday,
    Within,
    Year,
)
from ..parser import Rules
from .holidays import HOLIDAY_NAMES
from .numbers import Number, Ordinal

rule = Rules()


def is_day(number: Number | Ordinal) -> bool:
    return 1 <= number.value <= 31


def is_year(point: Point) -> bool:
    """Tell "1998" and "last year" from "the 1990s" and "last week"."""
    return isinstance(point, Year | Shift) and point.grain is Unit.YEAR


def written_year(digits: str) -> Year:
    return Year(int(digits), lacks_century=len(digits) == 2)


@rule(MONTHS)
def month_name(number: int) -> Month:
    return Month(number, doubt=Doubt.NAME)


@rule(WEEKDAYS)
def weekday_name(number: int) -> Weekday:
    return Weekday(number, doubt=Doubt.NAME)


@rule(HOLIDAY_NAMES)
def holiday_name(holiday: Holiday) -> Holiday:
    return holiday


@rule(MONTHS, "-?", Number)
@rule(MONTHS, "the?", Ordinal)
def month_then_day(month: int, day: Number | Ordinal) -> MonthDay | None:
    if isinstance(day, Number) and not day.digits:
        return MonthDay(month, day.value, doubt=Doubt.NUMBERS) if is_day(day) else None
    return MonthDay(month, day.value) if is_day(day) else None


@rule(Number, "-|of?", MONTHS)
@rule("the?", Ordinal, "of|day of?", MONTHS)
@rule("this", Ordinal, "day of", MONTHS)
def day_then_month(day: Number | Ordinal, month: int) -> MonthDay | None:
    in_words = isinstance(day, Number) and not day.digits
    return MonthDay(month, day.value) if is_day(day) and not in_words else None


@rule(Number, ".", MONTHS)
def dotted_day_then_month(day: Number, month: int) -> MonthDay | None:
    """As Germans write it. "5. May was wet" is an item of a list."""
    date = day_then_month(day, month)
    return date and replace(date, doubt=Doubt.NUMBERS)


@rule("the", Ordinal)
def day_of_month(day: Ordinal) -> DayOfMonth | None:
    doubt = Doubt.DAY_NUMBER if day.in_digits else Doubt.WEAK
    return DayOfMonth(day.value, doubt=doubt) if is_day(day) else None


@rule(WEEKDAYS, ",?", "the?", Ordinal)
def weekday_and_day_of_month(weekday: int, day: Ordinal) -> DayOfMonth | None:
    return DayOfMonth(day.value, weekday, doubt=Doubt.DAY_NUMBER) if is_day(day) else None


@rule("the?", Ordinal, "(", WEEKDAYS, ")")
def day_of_month_and_weekday(day: Ordinal, weekday: int) -> DayOfMonth | None:
    return DayOfMonth(day.value, weekday) if is_day(day) and day.in_digits else None


@rule(WEEKDAYS, Number)
def weekday_and_number(weekday: int, day: Number) -> DayOfMonth | None:
    is_number = is_day(day) and day.digits
    return DayOfMonth(day.value, weekday, doubt=Doubt.DAY_NUMBER) if is_number else None


@rule(WEEKDAYS, ",|.|.,?", MonthDay | NumericDay | Within)
def weekday_and_date(weekday: int, date: MonthDay | NumericDay | Within) -> Point | None:
    if isinstance(date, MonthDay):
        return None if date.weekday else MonthDay(date.month, date.day, weekday)
    named = date.named if isinstance(date, Within) else date
    return replace(date, doubt=None) if isinstance(named, MonthDay | NumericDay) else None


@rule(Named, ",|of?", Year)
@rule(Month | MonthDay, "in|, in", Year)
@rule(Month | MonthDay, "(", Year, ")")
@rule(Month | MonthDay | Quarter | Half, "-|/", Year)
def named_in_year(named: Named, year: Year) -> Within | None:
    fits = (
        named.cycle is Unit.YEAR and year.unit is Unit.YEAR and year.doubt is not Doubt.SHORT_YEAR
    )
    return Within(replace(named, doubt=None), year, mod=named.mod) if fits else None


@rule(Month | MonthDay, "of", Number)
def named_in_short_year(named: Named, year: Number) -> Within | None:
    short = Year(year.value, lacks_century=True)
    return (
        Within(replace(named, doubt=None), short, doubt=Doubt.NUMBERS) if year.digits == 2 else None
    )


@rule(MONTHS, Number, ",", Year)
def day_beyond_month(month: int, day: Number, year: Year) -> Within | None:
    """Take in all of "March 32, 2021", so that no part of it gets a value."""
    return Within(MonthDay(month, day.value), year) if day.digits == 2 and day.value > 31 else None


@rule("the?", Ordinal, "of?", MONTHS)
def ordinal_beyond_month(day: Ordinal, month: int) -> MonthDay | None:
    return MonthDay(month, day.value) if 31 < day.value < 40 else None


@rule(MonthDay, ",?", Number)
@rule(Month, Number)
def date_in_early_year(named: Named, year: Number) -> Within | None:
    is_early = year.digits == 3 and year.value > 300
    return Within(named, Year(year.value), doubt=Doubt.NUMBERS) if is_early else None


@rule(Number, "-", MONTHS, "-", Number)
@rule(Number, "/", MONTHS, "/", Number)
def day_month_year(day: Number, month: int, year: Number) -> Within | None:
    if day.digits == 4 and is_day(year):
        day, year = year, day
    if not is_day(day) or year.digits not in (2, 4):
        return None
    return Within(MonthDay(month, day.value), Year(year.value, lacks_century=year.digits == 2))


@rule(Number, MONTHS, Number)
def day_month_short_year(day: Number, month: int, year: Number) -> Within | None:
    date = day_month_year(day, month, year) if day.digits and year.digits == 2 else None
    return date and replace(date, doubt=Doubt.NUMBERS)


@rule(re.compile(r"([12]\d{3}|9999)([-/.])(\d\d?)\2(\d\d?)"))
def year_first_date(year: str, separator: str, month: str, day: str) -> Within:
    # 2021.3.1 is more often a version.
    doubt = Doubt.NUMBERS if separator == "." and len(month + day) < 4 else None
    return Within(MonthDay(int(month), int(day)), Year(int(year)), doubt=doubt)


@rule(re.compile(r"((?:19|20)\d\d)(0[1-9]|1[0-2])([0-3]\d)"))
def compact_date(year: str, month: str, day: str) -> Within:
    return Within(MonthDay(int(month), int(day)), Year(int(year)), doubt=Doubt.NUMBERS)


@rule(re.compile(r"(\d\d?)([-/.])(\d\d?)\2([12]\d{3}|9999|\d\d)"))
def year_last_date(first: str, separator: str, second: str, year: str) -> Within:
    # 2.10.12 is more often a version and 10-4-12 a team's record.
    doubt = Doubt.NUMBERS if separator != "/" and len(year) == 2 else None
    day = NumericDay(int(first), int(second), is_dotted=separator == ".")
    return Within(day, written_year(year), doubt=doubt)


@rule(re.compile(r"(\d\d?)/(\d\d?)"))
def numeric_day(first: str, second: str) -> NumericDay:
    return NumericDay(int(first), int(second), doubt=Doubt.NUMBERS)


@rule(re.compile(r"(0?[1-9]|1[0-2])/((?:19|20)\d\d)"))
def numeric_month(month: str, year: str) -> Within:
    return Within(Month(int(month)), Year(int(year)))


@rule(re.compile(r"(0[1-9]|1[0-2])\.((?:19|20)\d\d)"))
def dotted_month(month: str, year: str) -> Within:
    return replace(numeric_month(month, year), doubt=Doubt.SHORT_YEAR)


@rule(Year, "-", Number)
def iso_month(year: Year, month: Number) -> Within | None:
    # 2010-11 is more likely two years.
    is_month = month.digits == 2 and 1 <= month.value <= min(12, year.number % 100)
    return Within(Month(month.value), year) if is_month and year.number >= 2000 else None
