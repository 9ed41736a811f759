"""The normalised value of a time expression."""

from dataclasses import dataclass, field

from ..data.offset import Offset

TIMEX_TYPES = ("DATE", "TIME", "DURATION", "SET")


@dataclass(frozen=True)
class Timex:
    """The TIMEX3 attributes of a time expression, such as `Timex("1998-01", mod="START")`."""

    value: str
    mod: str | None = None
    quant: str | None = None
    freq: str | None = None
    #: The distance from an event, if it counts from one. It is no TIMEX3 attribute, so two
    #: values that differ only here are equal.
    offset: Offset | None = field(default=None, compare=False)


def type_of(timex: Timex | None) -> str:
    """Return the TIMEX3 type that the attributes imply. It is `DATE` if they imply no other."""
    if timex is None or timex.value.endswith("_REF"):
        return "DATE"
    if timex.quant or timex.freq:
        return "SET"
    if timex.value.startswith("P"):
        return "DURATION"
    return "TIME" if "T" in timex.value else "DATE"
