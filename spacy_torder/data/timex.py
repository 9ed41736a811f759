"""The normalised value of a time expression."""

from dataclasses import dataclass, field

from .offset import Offset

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
