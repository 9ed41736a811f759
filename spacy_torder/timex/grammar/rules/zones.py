"""Time zones, which mean something only after a time of day."""

from typing import NamedTuple

from ...lexicon.time_words import table
from ...lexicon.zones import UTC, ZONES, Zone
from ..expressions import ClockTime, Doubt
from ..parser import Rules
from .numbers import Number

rule = Rules()

SIGNS = table({"+": "+", "-|–": "-"})
_LARGEST_HOURS = {"+": 14, "-": 12}


class ZoneName(NamedTuple):
    zone: Zone


class SignedOffset(NamedTuple):
    zone: Zone
    may_end_range: bool


def iso_offset(text: str) -> Zone:
    """Read "z", "+02", "-0500" or "+05:30". An impossible offset stands for no zone."""
    digits = text[1:].replace(":", "").ljust(4, "0")
    if text == "z" or digits == "0000":
        return UTC
    is_possible = int(digits[:2]) <= _LARGEST_HOURS[text[0]] and digits[2:] in ("00", "30", "45")
    return (f"{text[0]}{digits[:2]}:{digits[2:]}",) if is_possible else ()


def _written_offset(sign: str, amount: Number | ClockTime) -> Zone:
    if isinstance(amount, ClockTime):
        is_bare = amount.doubt is Doubt.CLOCK and amount.second is None
        return iso_offset(f"{sign}{amount.hour:02}{amount.minute:02}") if is_bare else ()
    width = {1: 2, 2: 2, 4: 4}.get(amount.digits)
    return iso_offset(f"{sign}{amount.value:0{width}}") if width else ()


@rule(ZONES)
def zone_name(zone: Zone) -> ZoneName:
    return ZoneName(zone)


@rule("utc|gmt", SIGNS, Number | ClockTime)
def offset_from_utc(sign: str, amount: Number | ClockTime) -> ZoneName | None:
    """In "09:00 UTC - 10:00 UTC", the second time is no offset."""
    is_range = sign == "-" and isinstance(amount, ClockTime)
    zone = _written_offset(sign, amount)
    return ZoneName(zone) if zone and not is_range else None


@rule("(", "utc|gmt", SIGNS, ClockTime, ")")
def bracketed_offset_from_utc(sign: str, amount: ClockTime) -> ZoneName | None:
    return ZoneName(zone) if (zone := _written_offset(sign, amount)) else None


@rule(SIGNS, Number | ClockTime)
def signed_offset(sign: str, amount: Number | ClockTime) -> SignedOffset | None:
    if isinstance(amount, Number) and (
        amount.digits < 2 or (amount.digits == 2 and not amount.is_padded)
    ):
        return None
    zone = _written_offset(sign, amount)
    is_range = sign == "-" and isinstance(amount, ClockTime)
    return SignedOffset(zone, is_range) if zone else None
