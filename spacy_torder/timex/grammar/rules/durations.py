"""Lengths of time, and times that recur."""

from dataclasses import replace

from ...lexicon.time_words import (
    PARTS_OF_DAY,
    PLURAL_PARTS_OF_DAY,
    PLURAL_SEASONS,
    PLURAL_WEEKDAYS,
    UNITS,
    table,
)
from ...lexicon.units import Unit
from ..expressions import (
    ClockTime,
    DayOfMonth,
    Doubt,
    Duration,
    Named,
    OnDay,
    PartOfDay,
    Point,
    Recurrence,
    Season,
    Stretch,
    Weekday,
    Weekend,
    duration,
)
from ..parser import Rules
from .numbers import Amount, Number, Ordinal, UnitName

rule = Rules()

BOUNDS = table({
    "about|around|roughly|approximately|some": "APPROX",
    "almost|nearly|less than|fewer than|just under": "LESS_THAN",
    "more than|just over|well over|longer than": "MORE_THAN",
    "at least|no less than": "EQUAL_OR_MORE", "up to|at most|no more than": "EQUAL_OR_LESS",
})  # fmt: skip
PERIODIC = table({
    "hourly": duration(1, Unit.HOUR), "daily|nightly": duration(1, Unit.DAY),
    "weekly": duration(1, Unit.WEEK), "fortnightly|biweekly|bi-weekly": duration(2, Unit.WEEK),
    "monthly": duration(1, Unit.MONTH), "quarterly": duration(1, Unit.QUARTER),
    "semiannually|semi-annually": duration(6, Unit.MONTH),
    "yearly|annually|per annum": duration(1, Unit.YEAR), "biennially": duration(2, Unit.YEAR),
})  # fmt: skip
QUANTIFIERS = {"every": "EVERY", "every single": "EVERY", "each": "EACH"}
TIMES = {"once": 1, "twice": 2, "thrice": 3}
LONG_WORDS = {
    f"{word}{ending}long": duration(None if ending else 1, UNITS[word])
    for word in ("hour", "day", "week", "month", "year", "decade")
    for ending in ("", "s")
}
FILLERS = (
    "-|more|additional|further|extra|consecutive|straight|successive|long|whole|short|previous|"
    "clear|complete|hard|difficult|bloody|brutal|postoperative|post-operative|hospital?"
)


@rule(Number | Amount, FILLERS, UnitName)
def counted_units(count: Number | Amount, name: UnitName) -> Duration | None:
    if count.value is None:
        return duration(None, name.unit) if name.plural else None
    is_year = isinstance(count, Number) and count.digits == 4 and 1900 <= count.value < 2100
    if (is_year and not name.plural) or (isinstance(count, Number) and count.is_padded):
        return None
    if name.unit is Unit.QUARTER and count.value <= 3:  # More often a fraction.
        return Duration(((count.value, name.unit),), doubt=Doubt.WEAK)
    return duration(count.value * name.size, name.unit)


@rule(Number, "-?", "nights|night")
def counted_nights(count: Number) -> Duration | None:
    return duration(count.value, Unit.DAY) if count.value < 1000 else None


@rule(Number, "summers|winters")
def counted_seasons(count: Number) -> Duration | None:
    return duration(count.value, Unit.YEAR) if count.value < 100 else None


@rule("several|multi|many", "-", UnitName)
def several_units(name: UnitName) -> Duration:
    return duration(None, name.unit)


@rule(Number, "-|–|to|or", Duration)
def loose_count(least: Number, most: Duration) -> Duration | None:
    count = most.parts[0][0]
    is_range = count is not None and least.value < count <= least.value * 6 and not most.mod
    return replace(most, mod="APPROX", least=least.value) if is_range else None


@rule("a|an|another|an additional|an extra|a further|a whole|a single", UnitName)
def one_unit(name: UnitName) -> Duration | None:
    if name.plural:
        return None
    doubt = {Unit.QUARTER: Doubt.WEAK, Unit.SECOND: Doubt.NOUN_PHRASE}.get(name.unit)
    return Duration(((name.size, name.unit),), doubt=doubt)


@rule(UnitName)
def bare_unit(name: UnitName) -> Duration:
    is_sure = name.size > 1 or (name.plural and name.unit is not Unit.QUARTER)
    count = None if name.plural else name.size
    if name.plural and name.unit <= Unit.MINUTE:  # The minutes of a meeting.
        return Duration(((None, name.unit),), doubt=Doubt.NOUN_PHRASE)
    return Duration(((count, name.unit),), doubt=None if is_sure else Doubt.WEAK)


@rule(UnitName, "-", "long")
def unit_long(name: UnitName) -> Duration:
    return duration(None if name.plural else name.size, name.unit)


@rule(LONG_WORDS)
def long_word(length: Duration) -> Duration:
    return length


@rule(table({"half a|half an|a half|a half-|half-|half": 0.5}), UnitName)
@rule(table({"a quarter of an|a quarter of a|a quarter|a quarter-|quarter-": 0.25}), UnitName)
@rule({"three quarters of an": 0.75, "three-quarters of an": 0.75}, UnitName)
def fraction_of_unit(fraction: float, name: UnitName) -> Duration | None:
    return None if name.plural else duration(fraction, name.unit)


@rule(Duration, table({"and a half|-and-a-half": 0.5, "and a quarter": 0.25}))
def and_a_fraction(whole: Duration, fraction: float) -> Duration | None:
    count, unit = whole.parts[-1]
    return None if count is None or whole.parts[1:] else duration(count + fraction, unit)


@rule(Duration, ",|and|, and?", Duration)
def compound_duration(coarse: Duration, fine: Duration) -> Duration | None:
    parts = coarse.parts + fine.parts
    if coarse.parts[1:] or coarse.doubt or fine.doubt or coarse.mod or fine.mod:
        return None
    is_next_finer = (coarse.finest, fine.parts[0][1]) in _COMPOUNDS
    if not (is_next_finer and all(count for count, _ in parts)):
        return None
    weeks, days = parts[0][0] or 0, parts[1][0] or 0
    if coarse.finest is Unit.WEEK:  # ISO 8601 lets weeks stand alone only.
        return Duration(((7 * weeks + days, Unit.DAY), *parts[2:]))
    return Duration(parts)


_COMPOUNDS = {
    (Unit.YEAR, Unit.MONTH), (Unit.YEAR, Unit.DAY), (Unit.MONTH, Unit.WEEK),
    (Unit.MONTH, Unit.DAY), (Unit.WEEK, Unit.DAY), (Unit.DAY, Unit.HOUR),
    (Unit.HOUR, Unit.MINUTE), (Unit.MINUTE, Unit.SECOND),
}  # fmt: skip


@rule(Number, "h", Number, "m|min|mins")
def short_hours_and_minutes(hours: Number, minutes: Number) -> Duration:
    return Duration(((hours.value, Unit.HOUR), (minutes.value, Unit.MINUTE)))


@rule(Number, "m|min", Number, "s|sec")
def short_minutes_and_seconds(minutes: Number, seconds: Number) -> Duration:
    return Duration(((minutes.value, Unit.MINUTE), (seconds.value, Unit.SECOND)))


@rule(BOUNDS, Duration)
def bounded_duration(mod: str, length: Duration) -> Duration | None:
    return None if length.mod or length.parts[0][0] is None else replace(length, mod=mod)


@rule(Duration, "or so|or two")
def rough_duration(length: Duration) -> Duration:
    return replace(length, mod="APPROX")


@rule("the?", "past|last|next|previous|coming|following|preceding|first|final|latest", Duration)
@rule("the?", "recent", Duration)
def stretch(length: Duration) -> Stretch | None:
    if length.parts[0][0] == 1 and not length.mod:
        return None  # "Last year" is a date.
    if length.doubt is Doubt.CLIPPED_LENGTH and length.finest <= Unit.MINUTE:
        return None  # the last 100m
    return Stretch(length)


@rule("the past|the last", UnitName)
@rule("the next|the coming", {"decade": UnitName(Unit.DECADE), "century": UnitName(Unit.CENTURY)})
def one_unit_stretch(name: UnitName) -> Stretch | None:
    if name.plural or name.unit in (Unit.SECOND, Unit.MINUTE, Unit.DAY, Unit.QUARTER):
        return None
    return Stretch(duration(name.size, name.unit))


@rule("the", Duration)
def the_stretch(length: Duration) -> Stretch | None:
    is_counted = (length.parts[0][0] or 0) > 1 and not (length.mod or length.doubt)
    return Stretch(length, doubt=Doubt.NOUN_PHRASE) if is_counted else None


@rule("the", UnitName)
def accounting_year(name: UnitName) -> Stretch | None:
    """The "year ended 31 March" is no calendar year."""
    is_year = name == UnitName(Unit.YEAR)
    return Stretch(duration(1, Unit.YEAR), doubt=Doubt.ENDED) if is_year else None


@rule("all", {"day": Unit.DAY, "week": Unit.WEEK, "month": Unit.MONTH, "year": Unit.YEAR})
def whole_unit(unit: Unit) -> Stretch:
    return Stretch(duration(1, unit))


@rule(PERIODIC)
def periodic_word(period: Duration) -> Recurrence:
    return Recurrence(period, doubt=Doubt.NAME)


@rule(QUANTIFIERS, Duration | Named | PartOfDay | OnDay)
def every(quant: str, period: Duration | Point) -> Recurrence | None:
    if isinstance(period, OnDay) and not isinstance(period.day, Weekday):
        return None
    return None if isinstance(period, ClockTime) else Recurrence(period, quant)


@rule("every other|every second|alternate", UnitName | Weekday)
def every_other(period: UnitName | Weekday) -> Recurrence | None:
    if isinstance(period, Weekday):
        return Recurrence(period, "EVERY_OTHER")
    return Recurrence(duration(2, period.unit), "EVERY")


@rule("every", Ordinal, UnitName)
def every_nth(number: Ordinal, name: UnitName) -> Recurrence:
    return Recurrence(duration(number.value, name.unit), "EVERY")


@rule("the", Ordinal, "day?", "of", QUANTIFIERS, "month")
def day_of_every_month(day: Ordinal, quant: str) -> Recurrence | None:
    return Recurrence(DayOfMonth(day.value), quant) if 1 <= day.value <= 31 else None


@rule("the?", Ordinal, Weekday | Weekend, "of|in", Recurrence)
def nth_of_every_period(_: Ordinal, part: Named, period: Recurrence) -> Recurrence | None:
    return last_of_every_period(part, period)


@rule("the?", "last", Weekday | Weekend | UnitName, "of|in", Recurrence)
def last_of_every_period(_: Named | UnitName, period: Recurrence) -> Recurrence | None:
    """TIMEX3 has no value for the last Friday of a month, so it is "once in each"."""
    return replace(period, freq="1X") if period.quant else None


@rule(TIMES, "a|an|per|every|each", Duration)
@rule(TIMES, "-?", PERIODIC)
def times_per_period(count: int, period: Duration) -> Recurrence:
    return Recurrence(period, freq=f"{count}X")


@rule(Number, "times|x", "a|an|per|every|each", Duration)
@rule(Number, "times|x", PERIODIC)
def counted_times_per_period(count: Number, period: Duration) -> Recurrence:
    return times_per_period(count.value, period)


@rule("several|a few|many|multiple", "times", "a|an|per|every|each", Duration)
def several_times_per_period(period: Duration) -> Recurrence:
    return Recurrence(period)


@rule(PLURAL_WEEKDAYS)
def plural_weekday(number: int) -> Recurrence:
    return Recurrence(Weekday(number))


@rule(Weekday, PLURAL_PARTS_OF_DAY)
def weekday_parts(day: Weekday, code: str) -> Recurrence:
    return Recurrence(OnDay(PartOfDay(code), day))


@rule(PLURAL_WEEKDAYS, "at", PARTS_OF_DAY)
def weekdays_at_part(number: int, code: str) -> Recurrence:
    return weekday_parts(Weekday(number), code)


@rule("weekends")
def weekends() -> Recurrence:
    return Recurrence(Weekend())


@rule(PLURAL_PARTS_OF_DAY)
def plural_part_of_day(code: str) -> Recurrence:
    return Recurrence(PartOfDay(code), doubt=Doubt.WEAK)


@rule(PLURAL_SEASONS)
def plural_season(first_month: int) -> Recurrence:
    return Recurrence(Season(first_month), doubt=Doubt.WEAK)
