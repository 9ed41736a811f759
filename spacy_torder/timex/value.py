"""The normalised value of a time expression."""

from ..data.timex import TIMEX_TYPES, Timex

__all__ = ["TIMEX_TYPES", "Timex", "type_of"]


def type_of(timex: Timex | None) -> str:
    """Return the TIMEX3 type that the attributes imply. It is `DATE` if they imply no other."""
    if timex is None or timex.value.endswith("_REF"):
        return "DATE"
    if timex.quant or timex.freq:
        return "SET"
    if timex.value.startswith("P"):
        return "DURATION"
    return "TIME" if "T" in timex.value else "DATE"
