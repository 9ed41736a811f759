"""From the heads' proposals and a user's values to one consistent account of a document."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..data.proposals import AnchorGuess, ClockGuess, Proposal
from ..order.axis import Clock, extent_of, in_one_zone, span_of
from ..order.days import ANY_DAY, Days
from ..order.gaps import NOT_EARLIER, Gap, Gaps
from ..order.precedence import Precedence
from ..order.window import Window
from .anchors import anchors_in_sequence, rated_anchors
from .arithmetic import days_of
from .begins import Begin, find_begins
from .claims import chances_by_days, claim
from .clocks import find_clocks
from .clusters import find_leads
from .sequence import Position, find_sequence

#: An event keeps its order to this many of the events just before it. The rest follows.
_PREDECESSORS = 3
TIE_CONFIDENCE = 0.6
ORDER_CONFIDENCE = 0.8
STEP = 1.0
PLACE = 0.7
DIRECT = 0.6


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
    begins, clocks = find_begins(proposals, leads, STEP), find_clocks(proposals, leads)
    windows = {lead: _claim(begins[lead], settings) for lead in set(leads)}
    ties = {lead: tie for lead in windows if (tie := _tie(lead, begins[lead], settings))}
    minutes = in_one_zone(
        [guess and Clock(*guess.minutes, guess.day, guess.time) for guess in clocks]
    )
    likely = {
        lead: _claim(begins[lead], replace(settings, confidence=PLACE)).shared(window)
        for lead, window in windows.items()
    }
    choices = [
        proposal.anchors[:1]
        if proposal.is_given
        else rated_anchors(proposal.anchors, begins[event], windows[leads[event]])
        for event, proposal in enumerate(proposals)
    ]
    positions = _positions([likely[lead] for lead in leads], [c[0] for c in choices], minutes, ties)
    sequence = find_sequence(proposals, leads, positions)
    chosen = anchors_in_sequence([(choices[event], minutes[event]) for event in sequence])
    anchors = dict(zip(sequence, chosen, strict=True))
    # Where an anchor was worth going against the sequence, the sequence gives way.
    order = Precedence([extent_of(anchors[event].anchor, minutes[event]) for event in sequence])
    ranks = {sequence[n]: rank for rank, n in enumerate(order.in_order(range(len(sequence))))}

    network = Gaps([windows[lead] for lead in leads])
    gaps = defaultdict(list)
    for gap in (*ties.values(), *_counts(proposals, leads), *_orderings(proposals, leads, ranks)):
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


def _counts(proposals: Sequence[Proposal], leads: Sequence[int]) -> Iterator[Gap]:
    """Yield the likely counts from one event to the next, the surest first."""
    counts = []
    for event, proposal in enumerate(proposals):
        by_days = defaultdict(list)
        for guess in proposal.begins if not proposal.is_given else ():
            if guess.base is not None and leads[guess.base] != leads[event]:
                by_days[days_of(guess.offset)].append((guess.chance, leads[guess.base]))
        for days, bases in by_days.items():
            if (chance := sum(chance for chance, _ in bases)) >= DIRECT:
                counts.append((chance, Gap(leads[event], max(bases)[1], days)))
    return (gap for _, gap in sorted(counts, reverse=True))


def _positions(
    days: Sequence[Days],
    anchors: Sequence[AnchorGuess],
    clocks: Sequence[Clock | None],
    ties: dict[int, Gap],
) -> list[Position]:
    roots = {tie.base for tie in ties.values()}
    positions = []
    for event, (run, guess, clock) in enumerate(zip(days, anchors, clocks, strict=True)):
        scales: list[tuple[Hashable, Days]] = []
        if clock and run.width > 1:
            scales.append((("minutes", clock.day), Days(clock.first, clock.last)))
        if event in ties:
            scales.append((ties[event].base, ties[event].days))
        if event in roots:
            scales.append((event, Days(0, 0)))
        positions.append(
            Position(*span_of(run, clock), extent_of(guess.anchor, clock)[:2], tuple(scales))
        )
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
