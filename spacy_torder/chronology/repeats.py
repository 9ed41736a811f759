"""Two event words in one clause, as in "made his debut", must not give the same line twice."""

from collections import defaultdict
from collections.abc import Sequence

from ..data.segment import covers
from .entry import MIN_IMPORTANCE, REPEATED, demoted
from .tellings import Telling


def without_repeats(tellings: Sequence[Telling]) -> list[Telling]:
    """A repeat is another event all the same, so it is not merged, but loses its importance."""
    if any(t.importance >= MIN_IMPORTANCE and not t.is_aside for t in tellings):
        tellings = [
            t._replace(importance=demoted(t.importance)) if t.is_aside else t for t in tellings
        ]
    pairs = zip(tellings, _importances(tellings), strict=True)
    return [t if t.importance == new else t._replace(importance=new) for t, new in pairs]


def _importances(tellings: Sequence[Telling]) -> list[float]:
    result = [telling.importance for telling in tellings]
    sentences = defaultdict(list)
    for number, telling in enumerate(tellings):
        if telling.importance > REPEATED and not telling.label:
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


def _merit(telling: Telling) -> float:
    return telling.importance + 0.2 * telling.dating.stated + 0.1 * telling.is_verb


def _repeats(telling: Telling, other: Telling) -> bool:
    """An event that has a date of its own keeps its line."""
    own, theirs = telling.dating, other.dating
    has_own_date = own.stated and (own.distance(theirs) or own.days.width < theirs.days.width)
    has_own_clock = own.clock and not theirs.clock
    return covers(other.pieces, *telling.event) and not (has_own_date or has_own_clock)
