"""Where a named point, such as "March" or "Friday", falls on the calendar."""

from datetime import date, timedelta

from ..grammar.expressions import (
    DayOfMonth,
    Half,
    Holiday,
    IsoWeek,
    Month,
    MonthDay,
    Named,
    Quarter,
    Season,
    Weekday,
    Weekend,
)
from ..lexicon.units import Unit
from . import holidays
from .moment import UNKNOWN_DAY, Known, Moment

_KNOWN_FROM_NAME = {
    Unit.WEEK: Known.WEEKDAY, Unit.MONTH: Known.DAY_OF_MONTH, Unit.YEAR: Known.ALL_BUT_YEAR,
}  # fmt: skip


def occurrence_in(named: Named, period: Moment) -> Moment | None:
    """Return the occurrence in the year, month or week of `period`, if there is one."""
    is_placed = period.grain <= named.cycle and (
        period.known is Known.ALL
        or (period.known is Known.ALL_BUT_YEAR and named.cycle is Unit.MONTH)
    )
    if (day := _day_of(named, period.day if is_placed else UNKNOWN_DAY.day)) is None:
        is_possible = isinstance(named, Holiday)  # The library does not know every year.
        return UNKNOWN_DAY if is_possible else None
    if is_placed:
        return Moment(day, named.grain, period.known, None, period.before_christ)
    if isinstance(named, Holiday) and not holidays.is_fixed(named):
        return UNKNOWN_DAY
    return Moment(day, named.grain, _KNOWN_FROM_NAME[named.cycle])


def occurrence_near(
    named: Named, reference: Moment, direction: int, *, strict: bool = False
) -> Moment | None:
    """Return the closest occurrence before (-1), around (0) or after (1) the reference.

    One that holds the reference counts, unless `strict`.
    """
    if reference.known is not Known.ALL or reference.before_christ:
        return occurrence_in(named, reference)
    if reference.grain >= named.cycle:
        return occurrence_in(named, reference.plus(direction * strict, named.cycle))
    if isinstance(named, Weekday) and reference.grain is Unit.DAY and direction:
        days = ((named.number - reference.day.isoweekday()) * direction - strict) % 7 + strict
        return Moment(reference.day + timedelta(days * direction))
    first, last = reference.first_day, reference.last_day

    def distance(moment: Moment) -> int:
        return max((moment.first_day - last).days, 0) + min((moment.last_day - first).days, 0)

    if named.grain is Unit.MONTH or isinstance(named, MonthDay):
        moment = occurrence_in(named, reference)
        if moment and (days := distance(moment)) * direction >= strict and (direction or not days):
            return moment  # No other year's can be closer on that side.
    for steps in ((0, -1, 1), (-2, 2, -3, 3, -4, 4)):  # 29 February is years away.
        around = (occurrence_in(named, reference.plus(step, named.cycle)) for step in steps)
        candidates = [
            (abs(days), days, moment)
            for moment in around
            if moment and moment.known is Known.ALL
            if (days := distance(moment)) * direction >= strict
        ]
        if candidates:
            return min(candidates)[2]
    return occurrence_in(named, UNKNOWN_DAY)


def nth_in(number: int, part: Weekday | Unit, period: Moment) -> Moment | None:
    """Return a counted part of a period. Number -1 is the last."""
    grain = part if isinstance(part, Unit) else Unit.DAY
    if grain >= period.grain:
        return period.at_grain(grain)
    if period.known is not Known.ALL:
        return period.at_grain(grain)
    weekday = (
        part.number if isinstance(part, Weekday) else {Unit.WEEKEND: 6, Unit.WEEK: 4}.get(part)
    )
    if number < 0:
        day = period.last_day
        day -= timedelta((day.isoweekday() - weekday) % 7 if weekday else 0)
    else:
        day = period.first_day
        day += timedelta((weekday - day.isoweekday()) % 7 if weekday else 0)
        day = Moment(day).plus(number - 1, Unit.WEEK if weekday else grain).day
    return Moment(day, grain) if period.first_day <= day <= period.last_day else None


def _day_of(named: Named, near: date) -> date | None:
    try:
        match named:
            case Weekday(number):
                return near + timedelta(number - near.isoweekday())
            case MonthDay(month, day):
                return date(near.year, month, day)
            case Month(month) | Season(month):
                return date(near.year, month, 1)
            case Quarter(number):
                return date(near.year, number * 3 - 2, 1)
            case Half(number):
                return date(near.year, number * 6 - 5, 1)
            case Weekend():
                return near + timedelta(6 - near.isoweekday())
            case DayOfMonth(number):
                return near.replace(day=number)
            case IsoWeek(number):
                return date.fromisocalendar(near.year, number, 4)
            case Holiday():
                return holidays.date_of(named, near.year)
    except (ValueError, OverflowError):
        pass
    return None
