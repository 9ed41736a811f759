"""From the heads' proposals and a user's values to one consistent account of a document."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ..data.proposals import AnchorGuess, ClockGuess, Proposal
from ..order.axis import Clock, extent_of, in_one_zone, span_of
from ..order.days import Days
from ..order.gaps import Gap, Gaps
from ..order.precedence import Precedence
from ..order.window import Window
from .anchors import anchors_in_sequence, rated_anchors
from .begins import Begin, find_begins
from .claims import claim
from .clocks import find_clocks
from .clusters import find_leads
from .sequence import Position, find_sequence
from .ties import direct_counts, orderings, tie_to_root

#: Dates that are this likely outrank whatever the head says of a pair's order.
_PLACE_CONFIDENCE = 0.7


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


def decode(proposals: Sequence[Proposal], confidence: float) -> list[Decision]:
    """`confidence` is the chance with which a window holds."""
    leads = find_leads(proposals)
    begins, clocks = find_begins(proposals, leads), find_clocks(proposals, leads)
    windows = [_claim(accounts, confidence) for accounts in begins]
    ties = {lead: tie for lead in sorted({*leads}) if (tie := tie_to_root(lead, begins[lead]))}
    choices = [
        p.anchors[:1] if p.is_given else rated_anchors(p.anchors, accounts, window)
        for p, accounts, window in zip(proposals, begins, windows, strict=True)
    ]
    minutes = in_one_zone([c and Clock(*c.minutes, c.day, c.time) for c in clocks])
    likely = (_claim(b, _PLACE_CONFIDENCE).shared(w) for b, w in zip(begins, windows, strict=True))
    sequence = find_sequence(proposals, leads, list(_positions(likely, choices, minutes, ties)))
    anchors, ranks = _anchors_and_ranks(sequence, choices, minutes)

    network, gaps = Gaps(windows), defaultdict(list)
    counts = dict.fromkeys((*ties.values(), *direct_counts(proposals, leads)))
    for gap in (*counts, *orderings(proposals, leads, ranks)):
        if network.add(gap):
            gaps[gap.event].append(gap)

    importance: dict[int, float] = defaultdict(float)
    for lead, proposal in zip(leads, proposals, strict=True):
        importance[lead] = max(importance[lead], proposal.importance)
    return [
        Decision(
            _window(windows[event], begins[event]),
            anchors[event],
            clocks[event],
            ranks[event],
            lead,
            importance[lead],
            tuple(gaps[event]),
        )
        for event, lead in enumerate(leads)
    ]


def _claim(begins: Sequence[Begin], confidence: float) -> Days:
    return claim(((begin.days, begin.chance) for begin in begins), confidence)


def _window(days: Days, begins: Sequence[Begin]) -> Window:
    is_stated = next((begin.stated for begin in begins if begin.days == days), False)
    return Window(*days.dates, is_stated)


def _positions(
    likely: Iterable[Days],
    choices: Sequence[Sequence[AnchorGuess]],
    clocks: Sequence[Clock | None],
    ties: dict[int, Gap],
) -> Iterator[Position]:
    roots = {tie.base for tie in ties.values()}
    for event, (days, guesses, clock) in enumerate(zip(likely, choices, clocks, strict=True)):
        scales: list[tuple[Hashable, Days]] = []
        if clock and days.width > 1:
            scales.append((("minutes", clock.day), Days(clock.first, clock.last)))
        if event in ties:
            scales.append((ties[event].base, ties[event].days))
        if event in roots:
            scales.append((event, Days(0, 0)))
        yield Position(
            *span_of(days, clock), extent_of(guesses[0].anchor, clock)[:2], tuple(scales)
        )


def _anchors_and_ranks(
    sequence: Sequence[int],
    choices: Sequence[Sequence[AnchorGuess]],
    clocks: Sequence[Clock | None],
) -> tuple[dict[int, AnchorGuess], dict[int, int]]:
    """Where an anchor is worth going against the sequence, the sequence gives way."""
    chosen = anchors_in_sequence([(choices[event], clocks[event]) for event in sequence])
    anchors = dict(zip(sequence, chosen, strict=True))
    order = Precedence([extent_of(anchors[event].anchor, clocks[event]) for event in sequence])
    places = order.in_order(range(len(sequence)))
    return anchors, {sequence[place]: rank for rank, place in enumerate(places)}
