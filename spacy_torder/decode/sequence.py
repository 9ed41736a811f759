"""One order of all events: the one that agrees best with the pairs, of those that dates allow."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from math import inf, log
from typing import NamedTuple

from ..data.proposals import Proposal
from ..order.axis import Extent
from ..order.days import Days
from ..order.precedence import Precedence

_PASSES = 4
#: How many places an event moves at most in one go.
_REACH = 120
_MOST_CHANCE = 0.995
#: A pair weighs by the importance of its events, and less if either is only a further mention.
_LEAST_WEIGHT, _FURTHER_MENTION = 0.1, 0.3


class Position(NamedTuple):
    """What is settled about when an event began."""

    #: On the axis of `order.axis`: it comes before any event whose `low` is not below its `high`.
    low: float
    high: float
    #: The same two of its likeliest anchor, which gives the order to start from.
    guess: tuple[float, float]
    #: Events with the same key are also ordered by their runs: days since an event, or minutes.
    scales: tuple[tuple[Hashable, Days], ...]


def find_sequence(
    proposals: Sequence[Proposal], leads: Sequence[int], positions: Sequence[Position]
) -> list[int]:
    """Return the events in the order in which they began. Mentions follow their lead."""
    members = defaultdict(list)
    for event, lead in enumerate(leads):
        members[lead].append(event)
    gains = _gains(proposals, leads)

    def must_precede(a: int, b: int) -> bool:
        return positions[a].high <= positions[b].low or any(
            key == other_key and days.last < other.first
            for key, days in positions[a].scales
            for other_key, other in positions[b].scales
        )

    order = _first_order(sorted(members), positions)
    for _ in range(_PASSES):
        if not _improve(order, gains, must_precede):
            break
    return [event for lead in order for event in sorted(members[lead], key=lambda e: e != lead)]


def _gains(proposals: Sequence[Proposal], leads: Sequence[int]) -> dict[int, dict[int, float]]:
    """`gains[a][b]` is what putting a after b is worth, against putting it before."""
    gains: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    weights = [
        (_LEAST_WEIGHT + proposal.importance) * (1 if leads[event] == event else _FURTHER_MENTION)
        for event, proposal in enumerate(proposals)
    ]
    for event, proposal in enumerate(proposals):
        for other, chance in proposal.after:
            chance = min(max(chance, 1 - _MOST_CHANCE), _MOST_CHANCE)
            gain = log(chance / (1 - chance)) * weights[event] * weights[other]
            gains[leads[event]][leads[other]] += gain
            gains[leads[other]][leads[event]] -= gain
    return gains


def _first_order(events: Sequence[int], positions: Sequence[Position]) -> list[int]:
    """Sort by date, and put an event that has none beside the one before it in the text."""
    keys, running = [], next((p.guess[0] for p in positions if -inf < p.guess[0]), 0.0)
    for event in events:
        low, high = positions[event].guess
        keys.append(min(max(running, low), high - 0.5))
        if high - low < inf:
            running = keys[-1]
    places = sorted(range(len(events)), key=keys.__getitem__)
    # Within a scale, the same places go to the same events in the scale's own order.
    scales = defaultdict(list)
    for place, index in enumerate(places):
        for key, days in positions[events[index]].scales[:1]:
            scales[key].append((place, days.first, index))
    for members in scales.values():
        for (place, _, _), (_, _, index) in zip(
            members, sorted(members, key=lambda member: member[1]), strict=True
        ):
            places[place] = index
    priorities = sorted(range(len(places)), key=places.__getitem__)
    extents = [Extent(*positions[event][:2] * 2) for event in events]
    return [events[index] for index in Precedence(extents).in_order(priorities)]


def _improve(
    order: list[int], gains: dict[int, dict[int, float]], must_precede: Callable[[int, int], bool]
) -> bool:
    """Move each event in turn to its best place. Return whether any moved."""
    has_moved = False
    places = {event: place for place, event in enumerate(order)}
    for event in list(order):
        start, own = places[event], gains[event]
        best, best_gain = start, 1e-9
        for step in (-1, 1):
            # Only a partner that lies on the wrong side can make a move worth it.
            wanted = [places[other] for other, gain in own.items() if gain * step > 0]
            reach = max(((place - start) * step for place in wanted), default=0)
            total = 0.0
            for place in range(start + step, start + step * (min(reach, _REACH) + 1), step):
                other = order[place]
                if must_precede(*((event, other) if step > 0 else (other, event))):
                    break
                total += own.get(other, 0) * step
                if total > best_gain:
                    best, best_gain = place, total
        if best != start:
            order.insert(best, order.pop(start))
            for place in range(min(start, best), max(start, best) + 1):
                places[order[place]] = place
            has_moved = True
    return has_moved
