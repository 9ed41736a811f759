"""The day on which a time of day falls."""

from dataclasses import replace

from ..grammar.expressions import ClockTime, Overnight, PartOfDay
from ..grammar.verb_forms import Tense
from ..lexicon.units import Unit
from .moment import Moment
from .viewpoint import Viewpoint
from .zones import seen_from

DAWN, DUSK = 5, 18
_USUAL_HOURS = {"MO": 8, "AF": 15, "EV": 19, "NI": 23}
#: A clock that goes back by this many hours has passed midnight. It takes more within a
#: sentence, which may list a day's doings in any order.
_ROLLOVER_HOURS, _ROLLOVER_HOURS_IN_SENTENCE = 9, 14


def on_day(time: ClockTime | PartOfDay, day: Moment) -> Moment:
    if isinstance(time, ClockTime):
        if time.hour > 24 or (time.hour == 24 and time.minute):
            day, time = day.plus(1, Unit.DAY), replace(time, hour=time.hour - 24)
        elif time.half_day_unknown and time.hour < 7:
            time = replace(time, hour=time.hour + 12)  # Few things are planned for 3 a.m.
        time = ClockTime(time.hour, time.minute, time.second, zone=time.zone)
    return day._replace(time=time)


def bare_time(time: ClockTime | PartOfDay, view: Viewpoint) -> Moment:
    day = view.day_in_focus
    if isinstance(time, ClockTime):
        day = seen_from(time, day)
    if isinstance(time, Overnight) and view.tense in (Tense.PAST, Tense.EARLIER_PAST):
        is_today = day.day == view.creation.day
        if is_today or view.tense is Tense.EARLIER_PAST:
            return on_day(time, day.plus(-1, Unit.DAY))
    if day.time is None or day is view.creation or (last := _hour_of(day.time)) is None:
        return on_day(time, day)
    if isinstance(time, ClockTime) and time.half_day_unknown:
        hours = (time.hour % 12, time.hour % 12 + 12)
        hour = min(hours, key=lambda hour: (hour - last + 2) % 24)
        time = ClockTime(hour, time.minute, time.second, zone=time.zone)
    if (
        isinstance(time, ClockTime)
        and view.opening
        and (eve := _around_midnight(time, day, view.opening))
    ):
        return eve
    hours_back = last - (_hour_of(time) or 0)
    is_next_day = hours_back >= (_ROLLOVER_HOURS_IN_SENTENCE if view.is_listed else _ROLLOVER_HOURS)
    if is_next_day and view.is_in_sequence and view.tense is not Tense.EARLIER_PAST:
        day = day.plus(1, Unit.DAY)
    return on_day(time, day)


def _around_midnight(time: ClockTime, day: Moment, opening: Moment) -> Moment | None:
    """A report of what happened at 00:06 tells of the evening before, not of the one after."""
    eve = opening.plus(-1, Unit.DAY)
    if (_hour_of(opening.time or time) or 0) >= DAWN or day.day not in (eve.day, opening.day):
        return None
    if time.hour >= DUSK:
        return on_day(time, eve)
    return on_day(time, opening) if time.hour < DAWN else None


def _hour_of(time: ClockTime | PartOfDay) -> int | None:
    return time.hour if isinstance(time, ClockTime) else _USUAL_HOURS.get(time.code)
