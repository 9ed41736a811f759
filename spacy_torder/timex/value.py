"""The normalised value of a time expression."""

from dataclasses import dataclass

TIMEX_TYPES = ("DATE", "TIME", "DURATION", "SET")


@dataclass(frozen=True)
class Timex:
    """The TIMEX3 attributes of a time expression, such as `Timex("1998-01", mod="START")`."""

    value: str
    mod: str | None = None
    quant: str | None = None
    freq: str | None = None
