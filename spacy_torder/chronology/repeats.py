"""Two event words in one clause, as in "made his debut", must not give the same line twice."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..data.segment import Range, covers
from .dates import Dating
from .entry import MIN_IMPORTANCE

#: What is left of the importance of an event that another entry tells. It is another event all
#: the same, so it is not merged.
REPEATED = 0.25 * MIN_IMPORTANCE


class Telling(NamedTuple):
    event: Range
    sentence: Range
    pieces: Sequence[Range]
    dating: Dating
    importance: float
    is_verb: bool


def importances(tellings: Sequence[Telling]) -> list[float]:
    result = [telling.importance for telling in tellings]
    sentences = defaultdict(list)
    for number, telling in enumerate(tellings):
        if telling.importance > REPEATED:
            sentences[telling.sentence].append(number)
    for numbers in sentences.values():
        kept: list[int] = []
        for number in sorted(numbers, key=lambda n: -_merit(tellings[n])):
            own = tellings[number]
            if (teller := next((n for n in kept if _repeats(own, tellings[n])), None)) is not None:
                repeats = [number]
            else:
                is_entry = own.importance >= MIN_IMPORTANCE
                teller, repeats = (
                    number,
                    [n for n in kept if is_entry and _repeats(tellings[n], own)],
                )
                kept = [n for n in (*kept, number) if n not in repeats]
            for repeat in repeats:
                result[teller] = max(result[teller], result[repeat])
                result[repeat] = demoted(result[repeat])
    return result


def demoted(importance: float) -> float:
    return round(min(importance, 0.99) * REPEATED, 3)


def _merit(telling: Telling) -> float:
    return telling.importance + 0.2 * telling.dating.stated + 0.1 * telling.is_verb


def _repeats(telling: Telling, other: Telling) -> bool:
    """An event that has a date of its own keeps its line."""
    own, theirs = telling.dating, other.dating
    has_own_date = own.stated and (own.distance(theirs) or own.days.width < theirs.days.width)
    has_own_clock = own.clock and not theirs.clock
    return covers(other.pieces, *telling.event) and not (has_own_date or has_own_clock)
