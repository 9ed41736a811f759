"""The last, this or the next occurrence of a named point, and those beyond."""

from dataclasses import replace

from ...lexicon.time_words import PLURAL_SEASONS, PLURAL_WEEKDAYS, WEEKDAYS, table
from ...lexicon.units import Unit
from ..expressions import (
    Adjacent,
    Doubt,
    Holiday,
    Month,
    MonthDay,
    Named,
    Origin,
    Point,
    Season,
    Shift,
    Weekday,
    Weekend,
    Within,
    step,
)
from ..parser import Rules
from .numbers import Number
from .relative import FOCUS, POINTERS

rule = Rules()

PLURAL_NAMES = {
    **{word: Weekday(number) for word, number in PLURAL_WEEKDAYS.items()},
    **{word: Season(first_month) for word, first_month in PLURAL_SEASONS.items()},
    "weekends": Weekend(),
}


@rule(POINTERS, Month | MonthDay | Weekday | Weekend | Season | Holiday)
def neighbouring_named(pointer: tuple[int, Origin], named: Named) -> Point:
    has_weekday = isinstance(named, MonthDay) and named.weekday  # which tells the year better
    return named if has_weekday else Adjacent(named, *pointer)


@rule("last|next|this", Within)
def neighbouring_and_dated(date: Within) -> Within | None:
    """Read "last July 1998"."""
    return date if isinstance(date.named, Month | MonthDay) else None


@rule(Weekday, {"last": -1, "next": 1})
def weekday_then_pointer(day: Weekday, direction: int) -> Adjacent:
    return Adjacent(day, direction, doubt=Doubt.NOUN_PHRASE)


@rule("the", {name: number for name, number in WEEKDAYS.items() if name.endswith("day")})
def weekday_in_focus(number: int) -> Adjacent:
    return Adjacent(Weekday(number), 0, FOCUS, doubt=Doubt.NOUN_PHRASE)


@rule("a week on|a week from|a week next", Weekday)
def week_from_weekday(day: Weekday) -> Shift:
    return step(1, Unit.WEEK, Adjacent(day, 1))


@rule("the", Weekday | Weekend, table({"before": -1, "after": 1}), Point)
def named_beside_point(named: Named, direction: int, point: Point) -> Adjacent | None:
    return Adjacent(named, direction, point) if point.grain is Unit.DAY else None


@rule(Weekday, "week")
def weekday_week(day: Weekday) -> Shift:
    return replace(week_from_weekday(day), doubt=Doubt.NOUN_PHRASE)


@rule("the?", Weekday | Weekend | Season | Holiday, {"before last": -1, "after next": 1})
def named_but_one(named: Named, direction: int) -> Adjacent:
    return Adjacent(named, direction, Adjacent(named, direction))


@rule(Number, PLURAL_NAMES, {"ago": -1, "from now": 1})
def counted_occurrences(count: Number, named: Named, direction: int) -> Shift:
    return step(direction * (count.value - 1), named.cycle, Adjacent(named, direction))


@rule("the?", Holiday, "weekend")
@rule("the weekend of", Point)
def weekend_around_day(day: Point) -> Adjacent | None:
    return Adjacent(Weekend(), 0, day) if day.grain is Unit.DAY else None
