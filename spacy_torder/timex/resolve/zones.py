"""The offset from UTC that a zone's name stands for on a given day."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from ...data.segment import Structure
from ..grammar.expressions import ClockTime, OnDay
from ..lexicon.units import Unit
from ..select.finder import Found
from .moment import Known, Moment
from .viewpoint import Viewpoint


def offsets_used(found: list[Found], structure: Structure) -> frozenset[str]:
    """Return the zones that a text names without ambiguity."""
    times = (e.time if isinstance(e := item.expression, OnDay) else e for item in found)
    zones = [time.zone for time in times if isinstance(time, ClockTime) and time.zone]
    stated = {segment.zone for segment in structure.segments if segment.zone}
    return frozenset(stated | {zone[0] for zone in zones if len(zone) == 1})


def in_zone(moment: Moment, view: Viewpoint) -> Moment:
    """Leave a clock with the one offset that it is known to have, or with none."""
    clock = moment.time
    if not isinstance(clock, ClockTime):
        return moment
    if (zones := clock.zone) is None:
        if view.zone is None:
            return moment
        zones = (view.zone,)
    if zones[1:]:  # CST is Chicago's in a text that also has EST or -0600.
        zones = tuple(z for z in zones if any(_are_near(z, other) for other in view.offsets))
    offset = _offset(zones[0], moment, clock) if len(zones) == 1 else None
    return moment._replace(time=replace(clock, zone=(offset,) if offset else ()))


def seen_from(clock: ClockTime, moment: Moment) -> Moment:
    """Return a moment as it reads in a clock's zone: 03:00 UTC is the day before in New York."""
    other = moment.time
    if not (isinstance(other, ClockTime) and other.zone and clock.zone and not clock.zone[1:]):
        return moment
    offset = _offset(clock.zone[0], moment, clock)
    if offset is None or offset == other.zone[0]:
        return moment
    return moment.plus(_minutes(offset) - _minutes(other.zone[0]), Unit.MINUTE)


def _minutes(offset: str) -> int:
    return 0 if offset == "Z" else int(offset[:3]) * 60 + int(offset[0] + offset[4:])


def _are_near(offset: str, other: str) -> bool:
    """Tell whether two offsets are of one continent. UTC is used on all."""
    if other[0] not in "+-":
        return other.startswith("America/") and offset[0] == "-"
    return offset == other or (offset[0] == other[0] == "-" and other >= "-04")


def _offset(zone: str, moment: Moment, clock: ClockTime) -> str | None:
    if "/" not in zone:
        return zone
    if moment.known not in (Known.ALL, Known.ALL_BUT_YEAR):
        return None  # Summer time may or may not be in force.
    local = datetime(*moment.day.timetuple()[:3], min(clock.hour, 23), tzinfo=ZoneInfo(zone))
    offset = local.isoformat()[19:25]
    return "Z" if offset == "+00:00" else offset
