"""The times that a document offers: those it states, and those that follow by arithmetic."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from dateutil.relativedelta import relativedelta
from spacy.tokens import Doc

from ..extensions.groups import mentions_of
from ..extensions.storage import TIMEXES
from ..extensions.values import value_at
from ..timex.periods import period_of

#: The ordinal of a day that is not known.
UNKNOWN = 0
#: How a time follows from a duration.
STATED, BEFORE_CREATION, AFTER_CREATION, BEFORE_BASE, AFTER_BASE = range(5)

_DURATION = re.compile(r"P(\d{1,4})(DE|[YMWD])")
_UNITS = {
    "DE": ("years", 10), "Y": ("years", 1), "M": ("months", 1), "W": ("days", 7), "D": ("days", 1),
}  # fmt: skip


class Time(NamedTuple):
    start: int
    end: int
    type: str
    value: str
    first: int = UNKNOWN
    last: int = UNKNOWN
    derivation: int = STATED
    base: "Time | None" = None


def stated_times(doc: Doc) -> list[Time]:
    times = []
    for place, span in mentions_of(doc, TIMEXES).items():
        timex, anchor = value_at(doc, place, "timex"), value_at(doc, place, "anchor")
        first, last = (anchor.begin.after, anchor.end.before) if anchor else (None, None)
        value = timex.value if timex else ""
        times.append(Time(*place[1:], span.label_, value, ordinal(first), ordinal(last)))
    return times


def anchoring_times(stated: Sequence[Time], dct: date | None) -> list[Time]:
    """Return, in text order, the times that an anchor's bounds may come from.

    A date that has no place on the calendar is one of them. Its events then get no bounds,
    rather than those of some other date.
    """
    dated = [time for time in stated if time.first and time.last]
    starts = [time.start for time in dated]
    times = []
    for time in stated:
        if time.first or (time.type in ("DATE", "TIME") and not time.value.endswith("_REF")):
            times.append(time)
        elif time.type == "DURATION":
            index = bisect_left(starts, time.start)
            around = dated[max(index - 1, 0) : index + 1]
            gaps = [max(other.start - time.end, time.start - other.end) for other in around]
            times.extend(_derive(time, around[gaps.index(min(gaps))] if around else None, dct))
    return times


def ordinal(day: date | None) -> int:
    return day.toordinal() if day else UNKNOWN


def _derive(duration: Time, base: Time | None, dct: date | None) -> Iterator[Time]:
    if not (match := _DURATION.fullmatch(duration.value)):
        return
    unit, factor = _UNITS[match[2]]
    origins: list[tuple[int, int, Time | None, tuple[int, int]]] = []
    if dct:
        origins.append((ordinal(dct), ordinal(dct), None, (BEFORE_CREATION, AFTER_CREATION)))
    if base and (base.first, base.last) != (ordinal(dct), ordinal(dct)):
        origins.append((base.first, base.last, base, (BEFORE_BASE, AFTER_BASE)))
    for first, last, origin, derivations in origins:
        for sign, derivation in zip((-1, 1), derivations, strict=True):
            count = sign * factor * int(match[1])
            low, high = _shift(first, unit, count), _shift(last, unit, count)
            if low and high:
                yield duration._replace(
                    first=ordinal(low[0]), last=ordinal(high[1]), derivation=derivation, base=origin
                )


def _shift(day: int, unit: str, count: int) -> tuple[date, date] | None:
    """Move a day, and widen it to the unit: two years after a day is known only to the year."""
    try:
        moved: date = date.fromordinal(day) + relativedelta(**{unit: count})  # type: ignore[arg-type]
    except (ValueError, OverflowError):
        return None
    return period_of(moved.isoformat()[: {"years": 4, "months": 7, "days": 10}[unit]])
