"""Times of day."""

import re
from dataclasses import replace

from ...lexicon.time_words import MONTHS, PARTS_OF_DAY, table
from ...lexicon.units import Unit
from ...lexicon.zones import UTC
from ..expressions import (
    ClockTime,
    DayOfMonth,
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
from .relative import POINTERS, named_in_relative_period
from .zones import SignedOffset, ZoneName, iso_offset

rule = Rules()

IS_AFTERNOON = table({"am|a.m.|a.m": False, "pm|p.m.|p.m": True})
NAMED_HOURS = table({"noon|noonish|midday|lunchtime": 12, "midnight": 24})
NAMED_PARTS = table({"dawn|daybreak|sunrise": "MO", "dusk|sunset|nightfall": "EV"})
BEFORE_HOUR = {"quarter to": -15, "a quarter to": -15}


def in_half_of_day(clock: ClockTime, afternoon: bool) -> ClockTime:
    return _sure(clock, clock.hour % 12 + 12 * afternoon)


def in_part_of_day(clock: ClockTime, part: PartOfDay) -> ClockTime:
    """Read "9" as 21:00 at night, and "2" as 26:00, which is on the next calendar day."""
    if part.code == "NI" and (clock.hour < 6 or (clock.hour == 12 and clock.half_day_unknown)):
        return _sure(clock, clock.hour % 12 + 24)
    if clock.half_day_unknown:
        return in_half_of_day(clock, part.code != "MO")
    return replace(clock, doubt=None)


def _sure(clock: ClockTime, hour: int) -> ClockTime:
    return ClockTime(hour, clock.minute, clock.second, zone=clock.zone)


def _clock(hour: str, minute: str, second: str | None, doubt: Doubt | None) -> ClockTime:
    is_ambiguous = not hour.startswith("0") and int(hour) <= 12 and second is None
    return ClockTime(
        int(hour), int(minute), int(second) if second else None, is_ambiguous, doubt=doubt
    )


@rule(re.compile(r"([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)(?::([0-5]\d)(?:[.,]\d+|:\d{3})?)?"))
def clock_digits(hour: str, minute: str, second: str | None) -> ClockTime:
    return _clock(hour, minute, second, Doubt.CLOCK)


@rule(re.compile(r"([01]?\d|2[0-3])\.([0-5]\d)"))
def dotted_clock(hour: str, minute: str) -> ClockTime:
    return _clock(hour, minute, None, Doubt.HOUR)


@rule(re.compile(r"([01]\d|2[0-3])([0-5]\d)"))
def military_clock(hour: str, minute: str) -> ClockTime:
    return ClockTime(int(hour), int(minute), doubt=Doubt.HOUR)


@rule(re.compile(r"([01]\d|2[0-3])([0-5]\d):([0-5]\d)(?:\.\d+)?"))
def military_clock_with_seconds(hour: str, minute: str, second: str) -> ClockTime:
    return ClockTime(int(hour), int(minute), int(second), doubt=Doubt.CLOCK)


@rule(
    re.compile(
        r"(\d{4})-(\d\d)-(\d\d)t([01]\d|2[0-4]):([0-5]\d)(?::([0-5]\d))?(?:[.,]\d+)?(z|[+-].*)?"
    )
)
def iso_timestamp(
    year: str, month: str, day: str, hour: str, minute: str, second: str | None, zone: str | None
) -> OnDay:
    clock = ClockTime(int(hour), int(minute), int(second) if second else None)
    date = Within(MonthDay(int(month), int(day)), Year(int(year)))
    return OnDay(replace(clock, zone=iso_offset(zone)) if zone else clock, date)


@rule(Within, "t", Number)
def compact_timestamp(day: Within, time: Number) -> OnDay | None:
    if day.grain is not Unit.DAY or time.digits not in (4, 6):
        return None
    hour, minute, *second = (
        int(f"{time.value:0{time.digits}}"[n : n + 2]) for n in range(0, time.digits, 2)
    )
    is_time = hour < 24 and max([minute, *second]) < 60
    return OnDay(ClockTime(hour, minute, second[0] if second else None), day) if is_time else None


@rule(Number, "z", MONTHS, Number)
def date_time_group(stamp: Number, month: int, year: Number) -> OnDay | None:
    """Read the military "031415Z MAY 23": day, time, zone, month and year."""
    day, (hour, minute) = stamp.value // 10000, divmod(stamp.value % 10000, 100)
    if stamp.digits != 6 or year.digits not in (2, 4) or hour > 23 or minute > 59:
        return None
    date = Within(MonthDay(month, day), Year(year.value, lacks_century=year.digits == 2))
    return OnDay(ClockTime(hour, minute, zone=UTC), date)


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


@rule(ClockTime, {"a": False, "p": True})
def clock_with_letter(clock: ClockTime, afternoon: bool) -> ClockTime | None:
    if not clock.doubt or clock.hour > 12:
        return None
    return replace(in_half_of_day(clock, afternoon), doubt=clock.doubt)


@rule(ClockTime, ZoneName)
@rule(ClockTime, "(", ZoneName, ")")
def clock_with_zone(clock: ClockTime, name: ZoneName) -> ClockTime | None:
    if clock.doubt is Doubt.HOUR and clock.half_day_unknown:
        return None
    is_unknown = clock.half_day_unknown and name.zone != UTC and clock.hour < 7
    # The offset of "16:39 -0700 (PDT)" is surer than the name.
    zone = clock.zone if clock.zone and not clock.zone[1:] else name.zone
    return replace(clock, doubt=None, half_day_unknown=is_unknown, zone=zone)


@rule(ClockTime, SignedOffset)
def clock_with_offset(clock: ClockTime, offset: SignedOffset) -> ClockTime | None:
    """Without seconds, "09:00-10:00" is a range."""
    if clock.doubt is Doubt.HOUR or clock.zone or (offset.may_end_range and clock.second is None):
        return None
    return replace(clock, doubt=None, half_day_unknown=False, zone=offset.zone)


@rule(OnDay, ZoneName)
def timestamp_with_zone(time: OnDay, name: ZoneName) -> OnDay | None:
    if not isinstance(time.time, ClockTime) or time.time.zone is not None or not name.zone:
        return None
    return replace(time, time=replace(time.time, zone=name.zone))


@rule(table({"half past": 30, "quarter past|a quarter past|quarter after": 15}), ClockTime)
@rule(BEFORE_HOUR, ClockTime)
def minutes_from_hour(minutes: int, clock: ClockTime) -> ClockTime | None:
    if clock.minute:
        return None
    hour, minute = divmod((clock.hour * 60 + minutes) % (24 * 60), 60)
    return ClockTime(hour, minute, half_day_unknown=clock.half_day_unknown, zone=clock.zone)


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


@rule("this", table({"am|a.m.": "MO", "pm|p.m.": "AF"}))
def this_half_of_day(code: str) -> OnDay:
    return OnDay(PartOfDay(code), step(0, Unit.DAY), doubt=Doubt.NOUN_PHRASE)


@rule(POINTERS, PARTS_OF_DAY)
def neighbouring_part_of_day(pointer: tuple[int, Origin], code: str) -> OnDay:
    days, origin = pointer
    return OnDay(PartOfDay(code), step(days, Unit.DAY, Origin.FOCUS if days > 0 else origin))


@rule("the", PARTS_OF_DAY, {"before": -1, "after": 1})
def part_of_day_beside_focus(code: str, days: int) -> OnDay:
    return OnDay(PartOfDay(code), step(days, Unit.DAY, Origin.FOCUS))


@rule(Point, PARTS_OF_DAY)
def day_then_part(day: Point, code: str) -> OnDay | None:
    if isinstance(day, DayOfMonth) and day.doubt is Doubt.WEAK:
        return None  # "The third night" is a count.
    return OnDay(PartOfDay(code), day, mod=day.mod) if day.grain is Unit.DAY else None


@rule(PartOfDay, "of", Point)
def part_then_day(part: PartOfDay, day: Point) -> OnDay | None:
    return OnDay(part, day, mod=part.mod) if day.grain is Unit.DAY else None


@rule("the early hours|the small hours|the early morning hours")
def early_hours_alone() -> PartOfDay:
    return PartOfDay("MO", mod="START", doubt=Doubt.NOUN_PHRASE)


@rule("the early hours of|the small hours of|the early morning hours of", Point)
def early_hours(day: Point) -> OnDay | None:
    return part_then_day(PartOfDay("MO", mod="START"), day)


@rule(ClockTime, "in the|at", PARTS_OF_DAY)
def clock_in_part_of_day(clock: ClockTime, code: str) -> ClockTime:
    time = in_part_of_day(clock, PartOfDay(code))
    return replace(time, hour=time.hour % 24) if time.hour > 24 else time


@rule(ClockTime, "in|on", "the", PARTS_OF_DAY, "of", Point)
def clock_in_part_of_named_day(clock: ClockTime, code: str, day: Point) -> OnDay | None:
    time = in_part_of_day(clock, PartOfDay(code))
    return OnDay(time, day, mod=clock.mod) if isinstance(day, DayOfMonth) else None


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
    if day.grain is not Unit.DAY or day.doubt is Doubt.WEAK:
        return None
    if clock.doubt is Doubt.HOUR:  # Apr 11, 2023, 2210
        is_stamp = isinstance(day, Within) and not (day.doubt or clock.half_day_unknown)
        return OnDay(clock, day, doubt=Doubt.NUMBERS) if is_stamp else None
    if isinstance(day, Within):  # A timestamp is on the 24-hour clock.
        clock = replace(clock, half_day_unknown=clock.half_day_unknown and clock.hour < 10)
    return OnDay(clock, day)


@rule(OnDay, Year)
def unix_timestamp(time: OnDay, year: Year) -> OnDay | None:
    return OnDay(time.time, Within(time.day, year)) if isinstance(time.day, MonthDay) else None


@rule(OnDay, "of?", Shift)
def time_in_relative_week(time: OnDay, week: Shift) -> OnDay | None:
    day = named_in_relative_period(time.day, week) if isinstance(time.day, Weekday) else None
    return replace(time, day=day) if day else None
