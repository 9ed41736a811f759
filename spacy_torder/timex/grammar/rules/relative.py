"""Points that are given by their relation to another, and the three vague references."""

from dataclasses import replace

from ...lexicon.time_words import DAYS_FROM_TODAY, table
from ...lexicon.units import Unit
from ..expressions import (
    Adjacent,
    DayOfMonth,
    Doubt,
    Duration,
    Holiday,
    Named,
    Nth,
    Origin,
    Point,
    Quarter,
    Shift,
    Vague,
    Weekday,
    Weekend,
    Within,
    Year,
    in_whole_units,
    step,
)
from ..parser import Rules
from .numbers import Number, Ordinal, UnitName

rule = Rules()

CREATION, FOCUS = Origin.CREATION, Origin.FOCUS
#: The direction and the origin of each word that picks a neighbouring period.
POINTERS = table({
    "last|this past|this last": (-1, CREATION),
    "this|the current|current|the present": (0, CREATION),
    "next|this coming|the coming|the upcoming": (1, CREATION),
    "the previous|the preceding|the prior|previous|prior": (-1, FOCUS),
    "that|that same|the same|that very|same": (0, FOCUS),
    "the next|the following|the very next|the subsequent|the ensuing|following": (1, FOCUS),
})  # fmt: skip
OFFSETS = table({
    "ago|back": (-1, CREATION), "from now|hence": (1, CREATION),
    "earlier|previously|beforehand|before that": (-1, FOCUS),
    "later|afterwards|afterward|after that|thereafter": (1, FOCUS),
})  # fmt: skip
DIRECTIONS = table({"before|prior to": -1, "after|from|following": 1})
#: More than two years ago is before that year, and more than two years later is after it.
_BOUNDS_BY_DIRECTION = {
    -1: {
        "MORE_THAN": "BEFORE",
        "LESS_THAN": "AFTER",
        "EQUAL_OR_MORE": "ON_OR_BEFORE",
        "EQUAL_OR_LESS": "ON_OR_AFTER",
    },
    1: {
        "MORE_THAN": "AFTER",
        "LESS_THAN": "BEFORE",
        "EQUAL_OR_MORE": "ON_OR_AFTER",
        "EQUAL_OR_LESS": "ON_OR_BEFORE",
    },
}
SAME = "the same|the corresponding|the comparable"
PARTS = table({
    "early|the early|the beginning of|the start of|early in|early on": "START",
    "mid|the mid|the middle of": "MID",
    "late|the late|the end of|end of|late in|late on|the close of": "END",
    "earlier|later|earlier in|later in|sometime|sometime in": None,
})  # fmt: skip
PERIOD_ENDS = table({
    "year-end|year end|yearend|year's end|eoy": Unit.YEAR,
    "quarter-end|quarter end|eoq": Unit.QUARTER,
    "month-end|month end|month's end|eom": Unit.MONTH, "week's end|eow": Unit.WEEK,
    "eod|eob|close of business|end of business|close of play": Unit.DAY,
})  # fmt: skip
REFERENCES = table({
    "now|right now|currently|nowadays|these days|presently|current": "PRESENT_REF",
    "recently|more recently|most recently|lately|recent years|the recent past|long ago": "PAST_REF",
    "soon|the near future|the foreseeable future|someday|a later date": "FUTURE_REF",
})  # fmt: skip
#: Each of these holds a trigger already.
LOOSE_REFERENCES = table({
    "a while ago|a long time ago|some time ago|ages ago|not long ago": "PAST_REF",
    "the other day|the old days|recent times|the distant past": "PAST_REF",
    "the present day|the present time|present-day|modern-day|modern day": "PRESENT_REF",
    "the distant future": "FUTURE_REF",
})  # fmt: skip
NOUN_REFERENCES = table({
    "the past": "PAST_REF", "the present|the moment|the time being": "PRESENT_REF",
    "the future": "FUTURE_REF",
})  # fmt: skip
WEAK_REFERENCES = table({
    "recent|earlier|previously|formerly|once|past|then": "PAST_REF",
    "the time|that time|that period|this period": "PAST_REF",
    "present|to date|this time|this moment|this point": "PRESENT_REF",
    "future|later|shortly|one day|the near term|the short term|the long term": "FUTURE_REF",
})  # fmt: skip


@rule(DAYS_FROM_TODAY)
def day_from_today(days: int) -> Shift:
    return step(days, Unit.DAY)


@rule("the?", "weekend|week-end")
def weekend() -> Weekend:
    return Weekend()


@rule(POINTERS, UnitName)
def neighbouring_unit(pointer: tuple[int, Origin], name: UnitName) -> Shift | None:
    direction, origin = pointer
    if name.plural or name.unit < Unit.DAY:
        return None
    if name.unit > Unit.YEAR and direction > 0 and origin is FOCUS:
        return None  # "The next decade" is ten years from now on.
    if name.unit is Unit.DAY and origin is CREATION:
        return step(1, Unit.DAY, FOCUS) if direction > 0 else None  # Not "his last day".
    return step(direction * name.size, name.unit, origin)


@rule("the", UnitName)
def unit_in_focus(name: UnitName) -> Shift | None:
    if name.plural or name.unit < Unit.DAY:
        return None
    doubt = Doubt.WEAK if name.unit is Unit.DAY else Doubt.NOUN_PHRASE
    return replace(step(0, name.unit, Origin.TOPIC), doubt=doubt)


@rule("the latest", "quarter|period")
def latest_quarter() -> Shift:
    return step(0, Unit.QUARTER, Origin.TOPIC)


@rule(PERIOD_ENDS)
def end_of_unit(unit: Unit) -> Shift:
    return replace(step(0, unit, Origin.TOPIC if unit is not Unit.QUARTER else CREATION), mod="END")


@rule("the?", "end of|close of", UnitName)
def end_of_bare_unit(name: UnitName) -> Shift | None:
    return None if name.plural or not Unit.DAY <= name.unit <= Unit.YEAR else end_of_unit(name.unit)


@rule("eod|eob|cob|close of business|end of business|close of play|end of day", "on|,?", Point)
@rule("the?", "end of the day|close of business|end of day", "on?", Point)
def end_of_named_day(day: Point) -> Point | None:
    is_day = day.grain is Unit.DAY and day.doubt in (None, Doubt.NAME)
    return replace(day, mod="END", doubt=None) if is_day else None


@rule("the", Ordinal, table({"inst|instant": 0, "ult|ultimo": -1, "prox|proximo": 1}))
def day_in_old_letter(day: Ordinal, months: int) -> Within | None:
    return Within(DayOfMonth(day.value), step(months, Unit.MONTH, Origin.TOPIC))


@rule("the new year")
def the_new_year() -> Nth:
    return Nth(1, Unit.YEAR, Holiday("New Year's Day"), doubt=Doubt.NOUN_PHRASE)


@rule({"last season": -1, "this season": 0, "next season": 1})
def neighbouring_season(count: int) -> Shift:
    """A sport's season comes once a year. Its months are not known."""
    return step(count, Unit.YEAR)


def bound_of(distance: Duration, direction: int) -> str | None:
    """Return the `mod` of the point that lies at a bounded distance."""
    return _BOUNDS_BY_DIRECTION[direction].get(distance.mod or "", distance.mod)


@rule(Duration, OFFSETS)
def offset(distance: Duration, way: tuple[int, Origin]) -> Shift | None:
    direction, origin = way
    count, unit = distance.parts[0]
    if count is None and origin is FOCUS:
        return None  # "Days later" has no value but its duration's.
    if count and unit > Unit.YEAR:
        distance = replace(distance, parts=tuple(in_whole_units(distance)))
    mod = bound_of(distance, direction)
    return Shift(distance, direction, origin, is_measured=True, mod=mod, doubt=distance.doubt)


@rule(Duration, "'s time|' time|time")
def delay(distance: Duration) -> Shift | None:
    """Read "in two weeks' time" to the day, like "in two weeks"."""
    if distance.doubt:
        return None
    origin = step(0, Unit.DAY) if distance.finest is Unit.WEEK else CREATION
    return Shift(distance, 1, origin, mod=bound_of(distance, 1), doubt=Doubt.DELAY)


@rule(Duration, table({"before|prior": -1, "after|on": 1}))
def offset_by_preposition(distance: Duration, direction: int) -> Shift | None:
    shift = None if distance.doubt else offset(distance, (direction, FOCUS))
    return shift and replace(shift, doubt=Doubt.PREPOSITION)


@rule(
    "the",
    UnitName,
    table({"before|before that|prior|prior to": -1, "after|after that|following": 1}),
)
def unit_beside_focus(name: UnitName, direction: int) -> Shift | None:
    if name.plural or name.unit < Unit.DAY:
        return None
    return replace(step(direction * name.size, name.unit, FOCUS), doubt=Doubt.PREPOSITION)


@rule("the?", UnitName, table({"before last": -2, "after next": 2}))
def unit_but_one(name: UnitName, count: int) -> Shift | None:
    return None if name.plural else step(count, name.unit)


@rule("the?", UnitName, table({"before": -1, "after": 1}), Point)
def unit_beside_point(name: UnitName, direction: int, point: Point) -> Point | None:
    if name == UnitName(Unit.WEEK) and isinstance(point, Holiday):
        return Nth(1, Unit.WEEK, step(direction, Unit.WEEK, point))
    if name.plural or name.unit is not point.grain or point.mod:
        return None
    return step(direction, name.unit, point)


@rule(Duration, DIRECTIONS, Point)
def offset_from_point(distance: Duration, direction: int, point: Point) -> Shift | None:
    # "Six months from January" is a duration and its start.
    is_exact = distance.parts[0][0] is not None and not (distance.mod or distance.doubt)
    longest = Unit.YEAR if point == step(0, Unit.DAY) else Unit.WEEK
    is_short = Unit.DAY <= distance.finest <= longest
    day = point.named if isinstance(point, Within) and isinstance(point.named, Holiday) else point
    is_near = isinstance(day, Shift | Weekday | Adjacent | Holiday) and day.grain is Unit.DAY
    return Shift(distance, direction, point) if is_exact and is_short and is_near else None


@rule({"a week": 1, "a fortnight": 2}, {"today": 0, "tomorrow": 1})
def weeks_from_near_day(weeks: int, days: int) -> Shift:
    return step(weeks, Unit.WEEK, step(days, Unit.DAY))


@rule(Number, {"m": Unit.MINUTE, "h": Unit.HOUR, "d": Unit.DAY, "w": Unit.WEEK}, "ago")
def clipped_offset(count: Number, unit: Unit) -> Shift:
    return step(-count.value, unit)


@rule("earlier in the day|later in the day|the same date|that date|that same date")
def within_day_in_focus() -> Shift:
    return step(0, Unit.DAY, FOCUS)


@rule(Duration, "ago", DAYS_FROM_TODAY)
def offset_to_the_day(distance: Duration, days: int) -> Shift:
    return Shift(distance, -1, step(days, Unit.DAY))


@rule("year-ago|year-earlier")
@rule("the?", "comparable?", "year-ago|year-earlier|prior-year", "quarter|period")
def year_before_period() -> Shift:
    return step(-1, Unit.YEAR, FOCUS)


@rule(SAME, "quarter|period|time", "of?", "last year|a year ago|a year earlier")
def same_period_last_year() -> Shift:
    return step(-1, Unit.YEAR)


@rule("the", "year-ago|year-earlier", Quarter)
def quarter_of_last_year(quarter: Quarter) -> Within:
    return Within(quarter, step(-1, Unit.YEAR))


@rule(Named, "of?", Shift)
def named_in_relative_period(named: Named, period: Shift) -> Within | None:
    is_neighbour = period.distance.parts[0][0] in (0, 1) and not period.mod
    if period.grain is not named.cycle or not is_neighbour:
        return None
    return Within(named, period, mod=named.mod)


@rule("the week of|the week ending|the week ended|the week beginning|week of|week ending", Point)
@rule("the?", "week commencing|week starting|week beginning|w/c|w/e|wc", Point)
def week_around_day(day: Point) -> Nth | None:
    return Nth(1, Unit.WEEK, day) if day.grain is Unit.DAY else None


@rule("the month of", Point)
def the_month_of(month: Point) -> Point | None:
    return replace(month, doubt=None) if month.grain is Unit.MONTH else None


@rule("the?", Ordinal, "of", Shift)
def day_of_relative_month(day: Ordinal, month: Shift) -> Within | None:
    return named_in_relative_period(DayOfMonth(day.value), month) if day.value <= 31 else None


@rule("the?", Ordinal, Weekday | Weekend | UnitName, "of|in", Point)
def nth_part(number: Ordinal, part: Weekday | Weekend | UnitName, period: Point) -> Nth | None:
    if isinstance(part, UnitName) and (part.plural or part.unit < Unit.DAY):
        return None
    counted = part if isinstance(part, Weekday) else part.unit
    point = Nth(number.value, counted, period)
    return point if point.grain < period.grain and not period.mod else None


@rule("the?", "last|final", Weekday | Weekend | UnitName, "of", Point)
@rule("the", "last|final", Weekday | Weekend | UnitName, "in", Point)
def last_part(part: Weekday | Weekend | UnitName, period: Point) -> Nth | None:
    return nth_part(Ordinal(-1), part, period)


@rule("the?", "second-to-last|second last|penultimate", Weekday | UnitName, "of|in", Point)
def last_part_but_one(part: Weekday | UnitName, period: Point) -> Shift | None:
    last = last_part(part, period)
    unit = Unit.WEEK if isinstance(part, Weekday) else part.unit
    return step(-1, unit, last) if last else None


@rule(PARTS, "-?", Point)
def part_of_point(mod: str | None, point: Point) -> Point | None:
    if point.mod or point.grain < Unit.HOUR:
        return None
    if point.doubt is Doubt.WEAK:
        return replace(point, mod=mod)
    if isinstance(point, Year) and point.doubt and mod is None:
        return None
    return replace(point, mod=mod, doubt=None)


@rule("the", table({"early": "START", "mid": "MID", "late": "END"}), "-?", Year)
def part_of_decade(mod: str, decade: Year) -> Year | None:
    return replace(decade, mod=mod, doubt=None) if decade.unit > Unit.YEAR else None


@rule(REFERENCES | LOOSE_REFERENCES)
def reference(value: str) -> Vague:
    return Vague(value)


@rule(NOUN_REFERENCES)
def noun_reference(value: str) -> Vague:
    return Vague(value, doubt=Doubt.NOUN_PHRASE)


@rule(WEAK_REFERENCES)
def weak_reference(value: str) -> Vague:
    return Vague(value, doubt=Doubt.WEAK)
