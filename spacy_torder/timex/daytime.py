"""The day on which a time of day falls."""

from dataclasses import replace

from .context import Context
from .expressions import Clock, Overnight, PartOfDay, Unit
from .moment import Moment
from .verb_forms import Tense

_USUAL_HOURS = {"MO": 8, "AF": 15, "EV": 19, "NI": 23}
#: A clock that goes back by this many hours has passed midnight. It takes more within a
#: sentence, which may list a day's doings in any order.
_ROLLOVER_HOURS, _ROLLOVER_HOURS_IN_SENTENCE = 9, 14


def on_day(time: Clock | PartOfDay, day: Moment) -> Moment:
    if isinstance(time, Clock):
        if time.hour > 24 or (time.hour == 24 and time.minute):
            day, time = day.plus(1, Unit.DAY), replace(time, hour=time.hour - 24)
        elif time.half_day_unknown and time.hour < 7:
            time = replace(time, hour=time.hour + 12)  # Few things are planned for 3 a.m.
        time = Clock(time.hour, time.minute, time.second)
    return day._replace(time=time)


def bare_time(time: Clock | PartOfDay, context: Context) -> Moment:
    day = context.day_in_focus
    if isinstance(time, Overnight) and context.tense in (Tense.PAST, Tense.EARLIER_PAST):
        is_today = day.day == context.creation.day
        if is_today or context.tense is Tense.EARLIER_PAST:
            return on_day(time, day.plus(-1, Unit.DAY))
    if day.time is None or day is context.creation or (last := _hour_of(day.time)) is None:
        return on_day(time, day)
    if isinstance(time, Clock) and time.half_day_unknown:
        hours = (time.hour % 12, time.hour % 12 + 12)
        hour = min(hours, key=lambda hour: (hour - last + 2) % 24)
        time = Clock(hour, time.minute, time.second)
    hours_back = last - (_hour_of(time) or 0)
    is_next_day = hours_back >= (
        _ROLLOVER_HOURS_IN_SENTENCE if context.is_listed else _ROLLOVER_HOURS
    )
    if is_next_day and context.tense is not Tense.EARLIER_PAST:
        day = day.plus(1, Unit.DAY)
    return on_day(time, day)


def _hour_of(time: Clock | PartOfDay) -> int | None:
    return time.hour if isinstance(time, Clock) else _USUAL_HOURS.get(time.code)
