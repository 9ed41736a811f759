"""Years, their parts and their multiples."""

import re
from dataclasses import replace

from ...lexicon.time_words import DECADES, SEASONS, SMALL_NUMBERS, table
from ...lexicon.units import Unit
from ..expressions import (
    Doubt,
    Half,
    IsoWeek,
    Month,
    MonthDay,
    Named,
    Point,
    Quarter,
    Season,
    Shift,
    Vague,
    Weekday,
    Within,
    Year,
)
from ..parser import Rules
from .dates import is_year
from .numbers import Amount, Number, Ordinal

rule = Rules()

IS_BEFORE_CHRIST = table({
    "bc|b.c.|b.c|bce|b.c.e.|b.c.e": True, "ad|a.d.|a.d|ce|c.e.|c.e": False,
})  # fmt: skip
SPELLED_CENTURIES = {word: n for word, n in SMALL_NUMBERS.items() if n > 12} | {"twenty": 20}
FISCAL = "fiscal|fiscal year|financial year|fy|cy|tax year|calendar|calendar year"


@rule(re.compile(r"(1\d{3}|2[01]\d\d)"))
def year_digits(digits: str) -> Year:
    return Year(int(digits), doubt=Doubt.YEAR)


@rule(Month | MonthDay, ",?", Number)
def date_in_far_year(named: Named, year: Number) -> Within | None:
    is_far = year.digits == 4 and year.value >= 2200
    is_year = is_far and (isinstance(named, MonthDay) or year.value % 100 > 59)
    return (
        Within(replace(named, doubt=None), Year(year.value), doubt=Doubt.NUMBERS)
        if is_year
        else None
    )


@rule(re.compile(r"([1-9]\d\d)"))
def early_year(digits: str) -> Year:
    return Year(int(digits), doubt=Doubt.SHORT_YEAR)


@rule("c.|ca.|ca|circa", Year)
def approximate_year(year: Year) -> Year | None:
    return None if year.lacks_century else replace(year, mod="APPROX", doubt=None)


@rule(re.compile(r"'(\d\d)"))
def clipped_year(digits: str) -> Year:
    return Year(int(digits), lacks_century=True, doubt=Doubt.YEAR)


@rule(SPELLED_CENTURIES, "-?", Number)
def year_in_pairs(century: int, year: Number) -> Year | None:
    if year.digits or not 10 <= year.value <= 99:
        return None
    return Year(century * 100 + year.value, doubt=Doubt.SPELLED_YEAR)


@rule(SPELLED_CENTURIES, "-?", "oh|o", "-?", SMALL_NUMBERS)
def year_with_oh(century: int, year: int) -> Year:
    return Year(century * 100 + year)


@rule(Number)
def year_as_number(number: Number) -> Year | None:
    is_likely = not number.digits and 1500 <= number.value < 2100
    return Year(number.value, doubt=Doubt.SPELLED_YEAR) if is_likely else None


@rule("the year|the year of our lord", Number)
def the_year(number: Number) -> Year | None:
    return Year(number.value) if 100 <= number.value <= 9999 else None


@rule(FISCAL, "-?", Year | Number)
def fiscal_year(year: Year | Number) -> Year | None:
    if isinstance(year, Year):
        return replace(year, doubt=None)
    return Year(year.value, lacks_century=True) if year.digits == 2 else None


@rule("the", Year, "fiscal year|financial year|tax year")
def year_then_fiscal(year: Year) -> Year:
    return replace(year, doubt=None)


@rule("the year?", Number, IS_BEFORE_CHRIST)
def year_then_era(number: Number, before_christ: bool) -> Year | None:
    is_valid = number.digits and 0 < number.value <= 9999
    return Year(number.value, before_christ=before_christ) if is_valid else None


@rule(Amount, IS_BEFORE_CHRIST)
def grouped_year_then_era(year: Amount, before_christ: bool) -> Year | Vague | None:
    if before_christ and (year.value or 0) > 9999:
        return Vague("PAST_REF")
    is_whole = year.value is not None and year.value >= 1000
    return year_then_era(Number(int(year.value or 0), 4), before_christ) if is_whole else None


@rule("ad|a.d.", Number)
def era_then_year(number: Number) -> Year | None:
    return year_then_era(number, False)


@rule(re.compile(r"([1-9]\d0)'?s"))
def early_decade(digits: str) -> Year:
    return Year(int(digits), Unit.DECADE, doubt=Doubt.SHORT_YEAR)


@rule(re.compile(r"(1\d\d0|20\d0)'?s"))
def decade_digits(digits: str) -> Year:
    year = int(digits)
    return Year(year, Unit.CENTURY if year % 100 == 0 and year < 2000 else Unit.DECADE)


@rule(re.compile(r"(')?([0-9]0)'?s"))
def clipped_decade(apostrophe: str | None, digits: str) -> Year:
    doubt = None if apostrophe else Doubt.WEAK
    return Year(int(digits), Unit.DECADE, lacks_century=True, doubt=doubt)


@rule(DECADES)
def decade_word(number: int) -> Year:
    return Year(number, Unit.DECADE, lacks_century=True, doubt=Doubt.WEAK)


@rule("noughties")
def noughties() -> Year:
    return Year(2000, Unit.DECADE)


@rule(SPELLED_CENTURIES, "-?", DECADES)
def spelled_decade(century: int, decade: int) -> Year:
    return Year(century * 100 + decade, Unit.DECADE)


@rule("the", Year)
def the_decade(decade: Year) -> Year | None:
    is_sure = decade.unit > Unit.YEAR and decade.doubt is not Doubt.SHORT_YEAR
    return replace(decade, doubt=None) if is_sure else None


@rule(Ordinal, "-?", "century")
def century(number: Ordinal) -> Year | None:
    return Year((number.value - 1) * 100, Unit.CENTURY) if 1 <= number.value <= 30 else None


@rule("the?", "early|mid|late", "-?", Number, "century")
def century_without_ending(number: Number) -> Year | None:
    return century(Ordinal(number.value)) if number.digits == 2 else None


@rule(Year, IS_BEFORE_CHRIST)
def century_then_era(period: Year, before_christ: bool) -> Year | None:
    if period.unit is Unit.YEAR:
        return None
    return replace(period, before_christ=before_christ, lacks_century=False, doubt=None)


@rule("the?", SEASONS)
def season_name(first_month: int) -> Season:
    return Season(first_month, doubt=Doubt.SEASON)


@rule(Year, SEASONS)
def year_then_season(year: Year, first_month: int) -> Within | None:
    is_plain = year.unit is Unit.YEAR and year.doubt is Doubt.YEAR and not year.lacks_century
    return Within(Season(first_month), year, doubt=Doubt.YEAR) if is_plain else None


@rule(Season, "of", Number)
def season_of_short_year(season: Season, year: Number) -> Within | None:
    short = Year(year.value, lacks_century=True)
    return (
        Within(Season(season.first_month), short, doubt=Doubt.NUMBERS) if year.digits == 2 else None
    )


@rule(Season, "of?", Year, "-|/", Number)
def winter_of_two_years(season: Season, first: Year, last: Number) -> Within | None:
    is_next = last.digits > 0 and str(first.number + 1).endswith(f"{last.value:0{last.digits}}")
    return Within(Season(12), first) if season.first_month == 12 and is_next else None


@rule("fiscal?", Ordinal, "-", "quarter")
@rule("the?", "fiscal|fiscal-?", Ordinal, "fiscal?", "quarter")
def nth_quarter(number: Ordinal) -> Quarter | None:
    return Quarter(number.value) if 1 <= number.value <= 4 else None


@rule("the?", "final quarter")
def final_quarter() -> Quarter:
    return Quarter(4)


@rule("q", Number)
@rule(Number, "q")
def quarter_code(number: Number) -> Quarter | None:
    return Quarter(number.value) if number.digits and 1 <= number.value <= 4 else None


@rule(Number, "q", Number)
def quarter_code_and_short_year(number: Number, year: Number) -> Within | None:
    quarter = quarter_code(number) if year.digits == 2 else None
    return Within(quarter, Year(year.value, lacks_century=True)) if quarter else None


@rule("q", Within)
def quarter_code_with_slash(date: Within) -> Within | None:
    """The "3/2020" of Q3/2020 is one token, which reads as a month."""
    if not isinstance(month := date.named, Month) or month.number > 4:
        return None
    return Within(Quarter(month.number), date.period)


@rule("the?", table({"first|1st": 1, "second|2nd|last|latter": 2}), "-?", "half")
def nth_half(number: int) -> Half:
    return Half(number, doubt=Doubt.WEAK)


@rule("h", Number)
@rule(Number, "h")
def half_code(number: Number) -> Half | None:
    return Half(number.value, doubt=Doubt.WEAK) if number in ((1, 1), (2, 1)) else None


@rule(Number, "h", Number)
def half_code_and_short_year(number: Number, year: Number) -> Within | None:
    """1H20 is read as a half only where a period fits: it is also a time of day."""
    half = half_code(number) if year.digits == 2 else None
    return Within(half, Year(year.value, lacks_century=True), doubt=Doubt.WEAK) if half else None


@rule("the?", Year | Shift, "'s|-?", Quarter | Half)
def year_then_part(year: Point, part: Quarter | Half) -> Within | None:
    is_sure = isinstance(part, Quarter) or isinstance(year, Year)
    return Within(part, year) if is_year(year) and is_sure else None


@rule("the?", Month, "-|–|to", Month, "quarter|period")
def quarter_by_months(first: Month, last: Month) -> Quarter | None:
    is_quarter = first.number % 3 == 1 and last.number == first.number + 2
    return Quarter(last.number // 3) if is_quarter else None


@rule(Year, "-?", "w", Number)
def iso_week(year: Year, week: Number) -> Within | None:
    return Within(IsoWeek(week.value), year) if week.digits == 2 else None


@rule(Year, "-", "w", Number, "-", Number)
def iso_week_date(year: Year, week: Number, day: Number) -> Within | None:
    period = iso_week(year, week) if 1 <= day.value <= 7 else None
    return period and Within(Weekday(day.value), period)


@rule("week|calendar week", Number)
def week_number(week: Number) -> IsoWeek | None:
    return IsoWeek(week.value, doubt=Doubt.WEAK) if week.digits and week.value <= 53 else None
