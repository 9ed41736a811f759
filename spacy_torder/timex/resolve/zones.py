"""The offset from UTC that a zone's name stands for on a given day."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from ..grammar.expressions import ClockTime
from .moment import Known, Moment


def in_zone(moment: Moment) -> Moment:
    """Leave a clock with the one offset that it is known to have, or with none."""
    clock = moment.time
    if not isinstance(clock, ClockTime) or not clock.zone:
        return moment
    offset = None if clock.zone[1:] else _offset(clock.zone[0], moment, clock)
    return moment._replace(time=replace(clock, zone=(offset,) if offset else ()))


def _offset(zone: str, moment: Moment, clock: ClockTime) -> str | None:
    if "/" not in zone:
        return zone
    if moment.known not in (Known.ALL, Known.ALL_BUT_YEAR):
        return None  # Summer time may or may not be in force.
    local = datetime(*moment.day.timetuple()[:3], min(clock.hour, 23), tzinfo=ZoneInfo(zone))
    offset = local.isoformat()[19:25]
    return "Z" if offset == "+00:00" else offset
