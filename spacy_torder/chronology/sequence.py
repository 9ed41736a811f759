"""The order of entries: by date, and where dates leave it open, as each document has it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import timedelta
from itertools import accumulate
from math import inf

from .dates import Dating

#: In days: less than a second.
_MOMENT = 1e-6


def usual_offset(datings: Iterable[Dating]) -> timedelta | None:
    """A clock that names no zone is taken to be in the commonest."""
    offsets = Counter(d.clock.utcoffset() for d in datings if d.clock and d.clock.tzinfo)
    return max(offsets, key=offsets.__getitem__, default=None)


def points(
    story: Sequence[tuple[Dating, float | None]], offset: timedelta | None
) -> Sequence[float]:
    """Place one document's events, each with its likeliest day, on the axis of days.

    Each point lies within its own dating, so no sort by points puts a later date first. A story
    with no dates comes last.
    """
    bounds = [_bounds(dating, offset) for dating, _ in story]
    ceilings = [*accumulate((high for _, high in reversed(bounds)), min)][::-1]
    known = (x for (_, guess), pair in zip(story, bounds, strict=True) for x in (guess, *pair))
    running = next((x for x in known if x is not None and abs(x) < inf), inf)
    result = []
    for (_, guess), (low, high), ceiling in zip(story, bounds, ceilings, strict=True):
        wanted = min(max(running, guess or running), ceiling)
        result.append(min(max(wanted, low), high))
        running = result[-1]
    return result


def _bounds(dating: Dating, offset: timedelta | None) -> tuple[float, float]:
    if (instant := dating.instant(offset)) is not None:
        return instant, instant
    return dating.days.first, dating.days.last + 1 - _MOMENT
