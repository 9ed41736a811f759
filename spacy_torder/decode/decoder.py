"""From the heads' proposals and a user's values to one consistent account of a document."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..data.proposals import AnchorGuess, ClockGuess, Proposal
from ..order.axis import Clock, extent_of, in_one_zone
from ..order.days import ANY_DAY, Days
from ..order.gaps import NOT_EARLIER, Gap, Gaps
from ..order.window import Window
from .anchors import best_anchor
from .begins import Begin, find_begins
from .claims import chances_by_days, claim
from .clocks import find_clocks
from .clusters import find_leads
from .sequence import Position, find_sequence

#: An event keeps its order to this many of the events just before it. The rest follows.
_PREDECESSORS = 3
TIE_CONFIDENCE = 0.6
ORDER_CONFIDENCE = 0.8


@dataclass(frozen=True)
class Settings:
    #: The chance with which a window holds.
    confidence: float = 0.9
    #: Fitted on held-out labels, so that windows hold as often as they claim.
    sharpness: float = 1.0


class Decision(NamedTuple):
    window: Window
    anchor: AnchorGuess
    clock: ClockGuess | None
    #: Its place in the order of begins.
    rank: int
    #: The mention that tells its event best, which may be itself.
    lead: int
    importance: float
    #: What is claimed of the days from other events to this one.
    gaps: tuple[Gap, ...]


def decode(proposals: Sequence[Proposal], settings: Settings) -> list[Decision]:
    leads = find_leads(proposals)
    begins, clocks = find_begins(proposals, leads), find_clocks(proposals, leads)
    windows = {lead: _claim(begins[lead], settings) for lead in set(leads)}
    ties = {lead: tie for lead in windows if (tie := _tie(lead, begins[lead], settings))}
    anchors = [
        proposal.anchors[0]
        if proposal.is_given
        else best_anchor(proposal.anchors, begins[event], windows[leads[event]])
        for event, proposal in enumerate(proposals)
    ]
    sequence = find_sequence(proposals, leads, _positions(anchors, clocks, ties))
    ranks = {event: rank for rank, event in enumerate(sequence)}

    network = Gaps([windows[lead] for lead in leads])
    gaps = defaultdict(list)
    for gap in (*ties.values(), *_orderings(proposals, leads, ranks)):
        if network.add(gap):
            gaps[gap.event].append(gap)

    importance: dict[int, float] = defaultdict(float)
    for lead, proposal in zip(leads, proposals, strict=True):
        importance[lead] = max(importance[lead], proposal.importance)
    return [
        Decision(
            Window(*windows[lead].dates, _is_stated(windows[lead], begins[lead])),
            anchors[event],
            clocks[event],
            ranks[event],
            lead,
            importance[lead],
            tuple(gaps[event]),
        )
        for event, lead in enumerate(leads)
    ]


def _claim(begins: Sequence[Begin], settings: Settings) -> Days:
    chances = chances_by_days(((b.days, b.chance) for b in begins), settings.sharpness)
    return claim(chances, settings.confidence)


def _is_stated(window: Days, begins: Sequence[Begin]) -> bool:
    return next((begin.stated for begin in begins if begin.days == window), False)


def _tie(lead: int, begins: Sequence[Begin], settings: Settings) -> Gap | None:
    """Claim the days since the event that this one most likely hangs on."""
    roots: dict[int | None, float] = defaultdict(float)
    for begin in begins:
        roots[begin.root] += begin.chance
    root = max(roots, key=roots.__getitem__)
    if root is None or root == lead:
        return None
    guesses = ((b.since if b.root == root else ANY_DAY, b.chance) for b in begins)
    days = claim(chances_by_days(guesses, settings.sharpness), TIE_CONFIDENCE)
    return None if days == ANY_DAY else Gap(lead, root, days)


def _positions(
    anchors: Sequence[AnchorGuess], guesses: Sequence[ClockGuess | None], ties: dict[int, Gap]
) -> list[Position]:
    clocks = in_one_zone(
        [guess and Clock(*guess.minutes, guess.day, guess.time) for guess in guesses]
    )
    roots = {tie.base for tie in ties.values()}
    positions = []
    for event, (guess, clock) in enumerate(zip(anchors, clocks, strict=True)):
        scales: list[tuple[Hashable, Days]] = []
        if clock and not (guess.anchor and guess.anchor.begin.is_precise):
            scales.append((("minutes", clock.day), Days(clock.first, clock.last)))
        if event in ties:
            scales.append((ties[event].base, ties[event].days))
        if event in roots:
            scales.append((event, Days(0, 0)))
        extent = extent_of(guess.anchor, clock)
        positions.append(Position(extent.begins_from, extent.begins_by, tuple(scales)))
    return positions


def _orderings(
    proposals: Sequence[Proposal], leads: Sequence[int], ranks: dict[int, int]
) -> Iterator[Gap]:
    """Yield the pairs that the head is sure of and the sequence agrees with."""
    earlier = defaultdict(set)
    for event, proposal in enumerate(proposals):
        for other, chance in proposal.after:
            first, second = (other, event) if chance > 0.5 else (event, other)
            first, second = leads[first], leads[second]
            if max(chance, 1 - chance) >= ORDER_CONFIDENCE and ranks[first] < ranks[second]:
                earlier[second].add(first)
    for event in sorted(earlier, key=ranks.__getitem__):
        for other in sorted(earlier[event], key=ranks.__getitem__)[-_PREDECESSORS:]:
            yield Gap(event, other, NOT_EARLIER)
