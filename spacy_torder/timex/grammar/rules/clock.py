"""Times of day."""

import re
from dataclasses import replace

from ...lexicon.time_words import PARTS_OF_DAY, table
from ...lexicon.units import Unit
from ..expressions import (
    ClockTime,
    Doubt,
    MonthDay,
    OnDay,
    Origin,
    Overnight,
    PartOfDay,
    Point,
    Shift,
    Weekday,
    Within,
    Year,
    step,
)
from ..parser import Rules
from .numbers import Number
from .relative import POINTERS

rule = Rules()

IS_AFTERNOON = table({"am|a.m.|a.m": False, "pm|p.m.|p.m": True})
NAMED_HOURS = table({"noon|midday|lunchtime": 12, "midnight": 24})
NAMED_PARTS = table({"dawn|daybreak|sunrise": "MO", "dusk|sunset|nightfall": "EV"})
ZONES = (
    "utc|gmt|z|bst|cet|cest|eet|eest|msk|ist|jst|kst|sgt|hkt|aest|aedt|nzst|nzdt|et|est|edt|ct|cst|"
    "cdt|mt|mst|mdt|pt|pst|pdt|local time|eastern|pacific|eastern time|central time|pacific time|"
    "mountain time|eastern standard time|eastern daylight time|pacific standard time"
)


def in_half_of_day(clock: ClockTime, afternoon: bool) -> ClockTime:
    return ClockTime(clock.hour % 12 + 12 * afternoon, clock.minute, clock.second)


def in_part_of_day(clock: ClockTime, part: PartOfDay) -> ClockTime:
    """Read "9" as 21:00 at night, and "2" as 26:00, which is on the next calendar day."""
    if part.code == "NI" and (clock.hour < 6 or (clock.hour == 12 and clock.half_day_unknown)):
        return ClockTime(clock.hour % 12 + 24, clock.minute, clock.second)
    if clock.half_day_unknown:
        return in_half_of_day(clock, part.code != "MO")
    return replace(clock, doubt=None)


def _clock(hour: str, minute: str, second: str | None, doubt: Doubt | None) -> ClockTime:
    is_ambiguous = not hour.startswith("0") and int(hour) <= 12 and second is None
    return ClockTime(
        int(hour), int(minute), int(second) if second else None, is_ambiguous, doubt=doubt
    )


@rule(re.compile(r"([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)(?::([0-5]\d)(?:[.,]\d+)?)?"))
def clock_digits(hour: str, minute: str, second: str | None) -> ClockTime:
    return _clock(hour, minute, second, Doubt.CLOCK)


@rule(re.compile(r"([01]?\d|2[0-3])\.([0-5]\d)"))
def dotted_clock(hour: str, minute: str) -> ClockTime:
    return _clock(hour, minute, None, Doubt.HOUR)


@rule(re.compile(r"([01]\d|2[0-3])([0-5]\d)"))
def military_clock(hour: str, minute: str) -> ClockTime:
    return ClockTime(int(hour), int(minute), doubt=Doubt.HOUR)


@rule(re.compile(r"(\d{4})-(\d\d)-(\d\d)t([01]\d|2[0-4]):([0-5]\d)(?::([0-5]\d))?.*"))
def iso_timestamp(
    year: str, month: str, day: str, hour: str, minute: str, second: str | None
) -> OnDay:
    date = Within(MonthDay(int(month), int(day)), Year(int(year)))
    return OnDay(ClockTime(int(hour), int(minute), int(second) if second else None), date)


@rule(Within, "t", Number, "z?")
def compact_timestamp(day: Within, time: Number) -> OnDay | None:
    if day.grain is not Unit.DAY or time.digits != 6:
        return None
    hour, minute, second = time.value // 10000, time.value // 100 % 100, time.value % 100
    return (
        OnDay(ClockTime(hour, minute, second), day)
        if hour < 24 and max(minute, second) < 60
        else None
    )


@rule(Number, "h", Number)
def continental_clock(hour: Number, minute: Number) -> ClockTime | None:
    is_time = hour.digits in (1, 2) and hour.value < 24 and minute.digits == 2 and minute.value < 60
    return ClockTime(hour.value, minute.value, doubt=Doubt.CLOCK) if is_time else None


@rule(Number, IS_AFTERNOON)
def clock_without_colon(time: Number, afternoon: bool) -> ClockTime | None:
    hour, minute = divmod(time.value, 100)
    is_time = time.digits == 3 and hour > 0 and minute < 60
    return in_half_of_day(ClockTime(hour, minute), afternoon) if is_time else None


@rule(Number)
def bare_hour(hour: Number) -> ClockTime | None:
    if not 1 <= hour.value <= 12 or hour.digits > 2:
        return None
    return ClockTime(hour.value, half_day_unknown=True, doubt=Doubt.HOUR)


@rule(Number, "-?", {"fifteen": 15, "thirty": 30, "forty-five": 45})
def spelled_clock(hour: Number, minute: int) -> ClockTime | None:
    clock = None if hour.digits else bare_hour(hour)
    return clock and replace(clock, minute=minute)


@rule(Number, "o'clock|oclock")
def on_the_hour(hour: Number) -> ClockTime | None:
    clock = bare_hour(hour)
    return clock and replace(clock, doubt=None)


@rule("12|twelve|12:00?", NAMED_HOURS)
def named_hour(hour: int) -> ClockTime:
    return ClockTime(hour)


@rule(ClockTime, IS_AFTERNOON)
def clock_with_half_day(clock: ClockTime, afternoon: bool) -> ClockTime | None:
    if clock.hour > 12:
        return replace(clock, doubt=None) if afternoon and clock.doubt else None
    return in_half_of_day(clock, afternoon)


@rule(ClockTime, "hours|hrs|h")
def clock_with_hours(clock: ClockTime) -> ClockTime | None:
    if clock.doubt is Doubt.CLOCK:
        return replace(clock, doubt=None, half_day_unknown=False)
    return replace(clock, doubt=Doubt.CLOCK) if clock.doubt and not clock.half_day_unknown else None


@rule(ClockTime, ZONES)
@rule(ClockTime, "(", ZONES, ")")
def clock_with_zone(clock: ClockTime) -> ClockTime | None:
    if clock.doubt is Doubt.HOUR and clock.half_day_unknown:
        return None
    return replace(clock, doubt=None, half_day_unknown=False)


@rule(ClockTime, "+|–|-", Number)
def clock_with_offset(clock: ClockTime, offset: Number) -> ClockTime | None:
    is_offset = offset.digits == 4 and offset.value <= 1400 and clock.second is not None
    return replace(clock, doubt=None) if is_offset else None


@rule(ClockTime, "+|–|-", ClockTime)
def clock_with_colon_offset(clock: ClockTime, offset: ClockTime) -> ClockTime | None:
    is_offset = offset.second is None and offset.hour <= 14 and offset.minute in (0, 30, 45)
    is_bare = offset.doubt is Doubt.CLOCK and clock.second is not None
    return replace(clock, doubt=None) if is_offset and is_bare else None


@rule(table({"half past": 30, "quarter past|a quarter past|quarter after": 15}), ClockTime)
@rule(table({"quarter to|a quarter to": -15}), ClockTime)
def minutes_from_hour(minutes: int, clock: ClockTime) -> ClockTime | None:
    if clock.minute:
        return None
    hour, minute = divmod((clock.hour * 60 + minutes) % (24 * 60), 60)
    return ClockTime(hour, minute, half_day_unknown=clock.half_day_unknown)


@rule(Number, table({"past|minutes past": 1, "minutes to": -1}), ClockTime)
def counted_minutes_from_hour(
    minutes: Number, direction: int, clock: ClockTime
) -> ClockTime | None:
    return minutes_from_hour(direction * minutes.value, clock) if minutes.value < 30 else None


@rule("half", Number)
def half_after_hour(hour: Number) -> ClockTime | None:
    clock = None if hour.digits else bare_hour(hour)
    time = clock and minutes_from_hour(30, clock)
    return time and replace(time, doubt=Doubt.HOUR)


@rule("about|around|approximately|roughly", ClockTime)
def approximate_clock(clock: ClockTime) -> ClockTime | None:
    return None if clock.mod or clock.doubt is Doubt.HOUR else replace(clock, mod="APPROX")


@rule("the?", PARTS_OF_DAY)
def part_of_day(code: str) -> PartOfDay:
    return PartOfDay(code, doubt=Doubt.NOUN_PHRASE)


@rule(NAMED_PARTS)
def named_part_of_day(code: str) -> PartOfDay:
    return PartOfDay(code, doubt=Doubt.NOUN_PHRASE)


@rule("overnight")
def overnight() -> Overnight:
    return Overnight("NI", doubt=Doubt.NOUN_PHRASE)


@rule("the night before last")
def night_before_last() -> OnDay:
    return OnDay(PartOfDay("NI"), step(-2, Unit.DAY))


@rule("tonight|tonite")
def tonight() -> OnDay:
    return OnDay(PartOfDay("NI"), step(0, Unit.DAY))


@rule(POINTERS, PARTS_OF_DAY)
def neighbouring_part_of_day(pointer: tuple[int, Origin], code: str) -> OnDay:
    days, origin = pointer
    return OnDay(PartOfDay(code), step(days, Unit.DAY, Origin.FOCUS if days > 0 else origin))


@rule("the", PARTS_OF_DAY, {"before": -1, "after": 1})
def part_of_day_beside_focus(code: str, days: int) -> OnDay:
    return OnDay(PartOfDay(code), step(days, Unit.DAY, Origin.FOCUS))


@rule(Point, PARTS_OF_DAY)
def day_then_part(day: Point, code: str) -> OnDay | None:
    return OnDay(PartOfDay(code), day, mod=day.mod) if day.grain is Unit.DAY else None


@rule(PartOfDay, "of", Point)
def part_then_day(part: PartOfDay, day: Point) -> OnDay | None:
    return OnDay(part, day, mod=part.mod) if day.grain is Unit.DAY else None


@rule("the early hours of|the small hours of", Point)
def early_hours(day: Point) -> OnDay | None:
    return part_then_day(PartOfDay("MO", mod="START"), day)


@rule(ClockTime, "in the|at", PARTS_OF_DAY)
def clock_in_part_of_day(clock: ClockTime, code: str) -> ClockTime:
    time = in_part_of_day(clock, PartOfDay(code))
    return replace(time, hour=time.hour % 24) if time.hour > 24 else time


@rule(ClockTime, ",?", Point)
def clock_then_day(clock: ClockTime, day: Point) -> OnDay | None:
    if isinstance(day, OnDay) and isinstance(day.time, PartOfDay):
        doubt = Doubt.HOUR if clock.doubt is Doubt.HOUR else None
        return OnDay(in_part_of_day(clock, day.time), day.day, mod=clock.mod, doubt=doubt)
    if day.grain is not Unit.DAY or day.doubt not in (None, Doubt.NAME) or day.mod:
        return None
    if clock.doubt is Doubt.HOUR:
        is_near = isinstance(day, Shift | Weekday)
        return OnDay(clock, day, doubt=Doubt.HOUR) if is_near else None
    return OnDay(clock, day, mod=clock.mod)


@rule(Point, ",|t|:?", ClockTime)
def day_then_clock(day: Point, clock: ClockTime) -> OnDay | None:
    if day.grain is not Unit.DAY or day.doubt is Doubt.WEAK or clock.doubt is Doubt.HOUR:
        return None
    if isinstance(day, Within):  # A timestamp is on the 24-hour clock.
        clock = replace(clock, half_day_unknown=clock.half_day_unknown and clock.hour < 10)
    return OnDay(clock, day)


@rule(OnDay, Year)
def unix_timestamp(time: OnDay, year: Year) -> OnDay | None:
    return OnDay(time.time, Within(time.day, year)) if isinstance(time.day, MonthDay) else None
