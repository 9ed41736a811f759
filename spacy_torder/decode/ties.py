"""What can be claimed of the days between events, whether or not there is a calendar."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..data.proposals import Proposal
from ..order.days import ANY_DAY
from ..order.gaps import NOT_EARLIER, Gap
from .arithmetic import days_of
from .begins import Begin
from .claims import claim

_COUNT_CONFIDENCE, _ORDER_CONFIDENCE = 0.9, 0.8
#: An event keeps its order to this many of the events just before it. The rest follows.
_PREDECESSORS = 3


def tie_to_root(lead: int, begins: Sequence[Begin]) -> Gap | None:
    """Claim the days since the event that this one most likely hangs on in the end."""
    roots: dict[int | None, float] = defaultdict(float)
    for begin in begins:
        roots[begin.root] += begin.chance
    root = max(roots, key=roots.__getitem__)
    if root is None or root == lead:
        return None
    guesses = ((begin.since if begin.root == root else ANY_DAY, begin.chance) for begin in begins)
    days = claim(guesses, _COUNT_CONFIDENCE)
    return None if days == ANY_DAY else Gap(lead, root, days)


def direct_counts(proposals: Sequence[Proposal], leads: Sequence[int]) -> list[Gap]:
    """Return the likely counts from one event to the next, the surest first.

    Any event of a scene may be the base, so the chances of one count add up over its bases.
    """
    counts = []
    for lead, proposal in zip(leads, proposals, strict=True):
        by_days = defaultdict(list)
        for guess in () if proposal.is_given else proposal.begins:
            if guess.base is not None and leads[guess.base] != lead:
                by_days[days_of(guess.offset)].append((guess.chance, leads[guess.base]))
        for days, bases in by_days.items():
            if (chance := sum(chance for chance, _ in bases)) >= _COUNT_CONFIDENCE:
                counts.append((chance, Gap(lead, max(bases)[1], days)))
    return [gap for _, gap in sorted(counts, reverse=True)]


def orderings(
    proposals: Sequence[Proposal], leads: Sequence[int], ranks: dict[int, int]
) -> Iterator[Gap]:
    """Yield the pairs that the head is sure of and the sequence agrees with."""
    earlier = defaultdict(set)
    for event, proposal in enumerate(proposals):
        for other, chance in proposal.after:
            first, second = (other, event) if chance > 0.5 else (event, other)
            first, second = leads[first], leads[second]
            if max(chance, 1 - chance) >= _ORDER_CONFIDENCE and ranks[first] < ranks[second]:
                earlier[second].add(first)
    for event in sorted(earlier, key=ranks.__getitem__):
        for other in sorted(earlier[event], key=ranks.__getitem__)[-_PREDECESSORS:]:
            yield Gap(event, other, NOT_EARLIER)
