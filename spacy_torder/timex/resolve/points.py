"""A point and its context to a moment on the calendar."""

from datetime import date, timedelta

from ..grammar.expressions import (
    Adjacent,
    ClockTime,
    DayOfMonth,
    FromEvent,
    Month,
    MonthDay,
    Named,
    Nth,
    NumericDay,
    OnDay,
    Origin,
    PartOfDay,
    Point,
    Quarter,
    Season,
    Shift,
    Weekday,
    Within,
    Year,
    in_whole_units,
)
from ..grammar.verb_forms import Tense
from ..lexicon.units import Unit
from .daytime import bare_time, on_day
from .moment import UNKNOWN_DAY, Known, Moment
from .occurrences import nth_in, occurrence_in, occurrence_near
from .viewpoint import Viewpoint
from .zones import in_zone

_DIRECTIONS = {
    Tense.EARLIER_PAST: -1,
    Tense.PAST: -1,
    Tense.PLANNED: 1,
    Tense.TIMETABLED: 1,
    Tense.FUTURE: 1,
}
#: These can reach past the clause's own time.
_LIMITS = frozenset({"until", "till", "through", "by", "for", "before"})
#: A story moves forward, but it steps back by this much more readily than it skips a year,
#: or a month.
_STEP_BACK, _DAYS_BACK = timedelta(100), timedelta(6)
_NEAR_DAYS_AHEAD, _NEAR_DAYS_AGO, _NEAR_DAYS_BESIDE_VERB = 90, 45, 7
_NEAR_LIMIT_DAYS = 70


class NoSuchTime(ValueError):
    """The words name a day that the calendar does not have."""


def resolve(point: Point, view: Viewpoint) -> Moment | None:
    """Return the moment that a point stands for, or `None` if there is no such time."""
    try:
        return _on_calendar(in_zone(_resolve(point, view), view))
    except (ValueError, OverflowError):
        return None


def resolve_beside(
    named: Named, other_end: Moment | None, direction: int, view: Viewpoint
) -> Moment | None:
    """Resolve one end of a range from the other."""
    if other_end is None or other_end.grain > named.cycle:
        return resolve(named, view)
    try:
        moment = occurrence_near(in_order(named, view), other_end, direction)
        return moment and _on_calendar(moment)
    except (ValueError, OverflowError):
        return None


def _on_calendar(moment: Moment) -> Moment | None:
    """Raise here, not in a caller, if a period runs off the end of the year 9999."""
    return moment if moment.first_day <= moment.last_day else None


def _resolve(point: Point, view: Viewpoint) -> Moment:
    moment: Moment | None = None
    match point:
        case Named():
            moment = _bare_name(in_order(point, view), view)
        case Year():
            moment = _year(point, view)
        case Shift():
            moment = _shift(point, view)
        case FromEvent():
            moment = _from_event(point, view.event)
        case Within(named, period):
            moment = occurrence_in(in_order(named, view), _resolve(period, view))
        case Adjacent():
            moment = _adjacent(point, view)
        case Nth(number, part, period):
            moment = nth_in(number, part, _resolve(period, view))
        case OnDay(time, day):
            moment = on_day(time, _resolve(day, view._replace(preposition="")))
        case ClockTime() | PartOfDay():
            moment = bare_time(point, view)
    if moment is None:
        raise NoSuchTime
    return moment


def in_order(named: Named, view: Viewpoint) -> Named:
    if not isinstance(named, NumericDay):
        return named
    if named.first > 12 or ((view.day_first or named.is_dotted) and named.second <= 12):
        return MonthDay(named.second, named.first)
    return MonthDay(named.first, named.second)


def _year(year: Year, view: Viewpoint) -> Moment:
    number = year.number
    if year.lacks_century:
        latest = _latest_year_meant(year, view)
        number = latest - (latest - number) % 100
    return Moment(date(max(number, 1), 1, 1), year.unit, before_christ=year.before_christ)


def _latest_year_meant(year: Year, view: Viewpoint) -> int:
    is_decade = year.unit > Unit.YEAR
    if view.in_story and view.focus.known is Known.ALL and view.focus.grain < Unit.CENTURY:
        latest = view.focus.day.year + 50
        return min(latest, view.creation.day.year) if view.creation.known is Known.ALL else latest
    if view.creation.known is not Known.ALL:
        return 2019 if is_decade else 2068  # POSIX's pivot: 69 is 1969.
    is_ahead = view.tense is Tense.FUTURE or (view.tense is Tense.TIMETABLED and not is_decade)
    ahead = 50 if is_ahead else 0 if is_decade else 10
    return view.creation.day.year + ahead


def _origin(origin: Origin | Point, unit: Unit, view: Viewpoint) -> Moment:
    if isinstance(origin, Point):
        return _resolve(origin, view)
    if origin is Origin.CREATION or (origin is Origin.TOPIC and not view.in_story):
        return view.creation
    if view.focus.grain <= max(unit, Unit.DAY) or unit > Unit.WEEK:
        return view.focus
    return view.day_in_focus


def _shift(shift: Shift, view: Viewpoint) -> Moment:
    unit = shift.distance.finest
    if view.quarter and shift.distance.parts == ((1, Unit.YEAR),) and shift.direction < 0:
        return view.quarter.plus(-1, Unit.YEAR)
    is_ahead = view.tense in (Tense.FUTURE, Tense.TIMETABLED) and not view.quarter
    if unit is Unit.QUARTER and shift.origin is Origin.TOPIC and not is_ahead:
        return view.quarter or view.creation.at_grain(unit).plus(-1, unit)
    parts = in_whole_units(shift.distance)
    if unit <= Unit.YEAR:
        unit = parts[-1][1]
    origin = _origin(shift.origin, unit, view)
    if unit < Unit.DAY:
        moment = origin if origin.grain is Unit.DAY else UNKNOWN_DAY
    else:
        moment = origin.at_grain(_grain_after(shift, unit, origin))
    for count, part in parts:
        moment = moment.plus(round(count or 0) * shift.direction, part)
    return moment


def _from_event(count: FromEvent, event: Moment) -> Moment:
    parts = in_whole_units(count.distance)
    unit = parts[-1][1]
    is_to_the_day = unit <= Unit.WEEK and not (count.is_running and unit is Unit.WEEK)
    is_to_the_day |= count.event == ("birth",) and not (count.is_running or count.is_length)
    if event.grain > max(unit, Unit.DAY) or (unit < Unit.DAY and event.time is None):
        event = UNKNOWN_DAY
    moment = event if unit < Unit.DAY else event.at_grain(event.grain if is_to_the_day else unit)
    for number, part in parts:
        moment = moment.plus(round(number or 0) * count.direction, part)
    return moment


def _grain_after(shift: Shift, unit: Unit, origin: Moment) -> Unit:
    """Let "two weeks later" keep the day that it counts from, unlike "the next week"."""
    keeps_day = shift.is_measured and unit is Unit.WEEK and shift.origin is Origin.FOCUS
    return min(origin.grain, unit) if keeps_day or isinstance(shift.origin, Point) else unit


def _adjacent(point: Adjacent, view: Viewpoint) -> Moment | None:
    named, direction = point.named, point.direction
    origin = _origin(point.origin, named.cycle, view)
    if direction < 0 and point.origin is Origin.CREATION and _has_just_passed(named, origin):
        origin = origin.plus(-1, named.grain)
    if direction:
        return occurrence_near(named, origin, direction, strict=True)
    is_winter = isinstance(named, Season) and named.first_month == 12
    if isinstance(point.origin, Point):
        return occurrence_near(named, origin, 0)
    if point.origin is Origin.FOCUS:
        if isinstance(named, Weekday) and origin.day.isoweekday() < 6:
            is_earlier = view.tense is Tense.EARLIER_PAST
            return (
                occurrence_near(named, origin, -1) if is_earlier else occurrence_in(named, origin)
            )
        if named.cycle is Unit.YEAR and not is_winter and named.grain is not Unit.DAY:
            return occurrence_in(named, origin)
        return occurrence_near(named, origin, 0)
    direction = _DIRECTIONS.get(view.tense or Tense.PRESENT, 0)
    if named.cycle is Unit.WEEK:
        return occurrence_near(named, origin, direction or 1)
    if is_winter or named.grain is Unit.DAY or view.tense is Tense.FUTURE:
        return occurrence_near(named, origin, direction)
    return occurrence_in(named, origin)


def _has_just_passed(named: Named, today: Moment) -> bool:
    """Nobody calls yesterday "last Thursday", or last month "last May"."""
    if isinstance(named, Weekday):
        return named.number == today.day.isoweekday() - 1
    return isinstance(named, Month) and named.number == today.day.month - 1


def _bare_name(named: Named, view: Viewpoint) -> Moment | None:
    if view.year and named.cycle is Unit.YEAR and (moment := occurrence_in(named, view.year)):
        return moment
    if isinstance(named, MonthDay | DayOfMonth) and (moment := _by_weekday(named, view)):
        return moment
    if view.in_story:
        return _in_story(named, view)
    creation, tense = view.creation, view.tense
    direction = _DIRECTIONS.get(tense or Tense.PRESENT, 0)
    if isinstance(named, DayOfMonth) and view.follows_date and named.number > view.focus.day.day:
        return occurrence_near(named, view.focus, 1)
    if named.cycle is not Unit.YEAR:
        is_strict = view.preposition == "since" and isinstance(named, Weekday)
        return occurrence_near(named, creation, direction or 1, strict=is_strict)
    nearest = occurrence_near(named, creation, 0)
    if nearest is None or nearest.known is not Known.ALL:
        return nearest
    # Tense is the weaker witness against a day that is only weeks away.
    days = (nearest.day - creation.day).days
    reach = _NEAR_DAYS_AHEAD if days > 0 else _NEAR_DAYS_AGO
    reach = _NEAR_DAYS_BESIDE_VERB if view.is_tense_sure else reach
    if named.grain is Unit.DAY and abs(days) < reach:
        return nearest
    is_just_passed = tense is Tense.PLANNED and -_NEAR_LIMIT_DAYS < days < 0
    if is_just_passed or (view.preposition in _LIMITS and 0 < days < _NEAR_LIMIT_DAYS):
        return nearest
    if isinstance(named, Quarter) and direction >= 0:
        return nearest  # "It expects to report a third-quarter loss" comes after that quarter.
    if tense is Tense.PRESENT and days < -_STEP_BACK.days:
        direction = 1
    return occurrence_near(named, creation, direction)


def _by_weekday(named: MonthDay | DayOfMonth, view: Viewpoint) -> Moment | None:
    """Let "Friday, 3 May" choose between the nearest two third days of May."""
    reference = view.focus if view.in_story else view.creation
    if named.weekday is None:
        return None
    is_past = view.tense in (Tense.PAST, Tense.EARLIER_PAST) and not view.in_story
    for direction in (-1, 1) if is_past else (1, -1):
        moment = occurrence_near(named, reference, direction)
        if moment and moment.known is Known.ALL and moment.day.isoweekday() == named.weekday:
            return moment
    return None


def _in_story(named: Named, view: Viewpoint) -> Moment | None:
    focus = view.focus
    earlier, later = (occurrence_near(named, focus, direction) for direction in (-1, 1))
    if not (earlier and later):
        return earlier or later
    if view.tense is Tense.EARLIER_PAST:
        is_at_hand = named.cycle is Unit.MONTH and later.first_day - focus.last_day <= _DAYS_BACK
        return later if is_at_hand and focus.grain is Unit.DAY else earlier
    is_past = view.tense is Tense.PAST and view.creation.known is Known.ALL
    if is_past and later.known is Known.ALL and later.first_day > view.creation.day:
        return earlier
    if view.tense is Tense.PLANNED:
        return later
    limit = {Unit.YEAR: _STEP_BACK, Unit.MONTH: _DAYS_BACK}.get(named.cycle, timedelta(0))
    is_same_year = named.cycle is not Unit.YEAR or earlier.day.year == focus.day.year
    return earlier if is_same_year and focus.first_day - earlier.last_day <= limit else later
