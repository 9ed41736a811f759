"""The days between events, as a simple temporal network (Dechter, Meiri and Pearl 1991)."""

from collections import defaultdict, deque
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from .days import Days

#: The days from an event to one that began after it, perhaps on the same day.
NOT_EARLIER = Days(first=0)

_Edges = dict[int, list[tuple[int, float]]]


class Gap(NamedTuple):
    """`event` began this many days after `base` did."""

    event: int
    base: int
    days: Days


class Gaps:
    """Events are numbered from 0. An edge from a to b of length n says that b - a <= n."""

    def __init__(self, windows: Sequence[Days]) -> None:
        self._latest = dict(enumerate(window.last for window in windows))
        #: Negated, so that both bounds spread as shortest paths do.
        self._earliest = dict(enumerate(-window.first for window in windows))
        #: One way to satisfy all edges. Where none is left, an edge has closed a negative cycle.
        self._solution: dict[int, float] = dict.fromkeys(range(len(windows)), 0)
        self._forward: _Edges = defaultdict(list)
        self._backward: _Edges = defaultdict(list)

    def window(self, event: int) -> Days:
        return Days(-self._earliest[event], self._latest[event])

    def add(self, gap: Gap) -> bool:
        """Add a gap, unless it contradicts what is there. Return whether it was added."""
        event, base, days = gap
        if not days.meets(self.window(event).minus(self.window(base))):
            return False
        edges = [
            edge for edge in ((base, event, days.last), (event, base, -days.first)) if edge[2] < inf
        ]
        # At most one of the two can be violated by the present solution.
        for source, target, length in edges:
            moved = _relaxed(self._solution, target, self._solution[source] + length, self._forward)
            if source in moved:
                return False
            self._solution.update(moved)
        for source, target, length in edges:
            self._forward[source].append((target, length))
            self._backward[target].append((source, length))
            latest, earliest = self._latest, self._earliest
            latest.update(_relaxed(latest, target, latest[source] + length, self._forward))
            earliest.update(_relaxed(earliest, source, earliest[target] + length, self._backward))
        return True

    def between(self, a: int, b: int) -> Days:
        """Return the least and most days from the begin of `a` to that of `b`."""
        most, least = (_relaxed({}, a, 0, e).get(b, inf) for e in (self._forward, self._backward))
        return Days(-least, most).shared(self.window(b).minus(self.window(a)))


def _relaxed(known: dict[int, float], start: int, bound: float, edges: _Edges) -> dict[int, float]:
    """Lower one node's bound, and return all the bounds that fall with it."""
    lowered: dict[int, float] = {}
    waiting = deque([(start, bound)])
    while waiting:
        node, bound = waiting.popleft()
        if bound < lowered.get(node, known.get(node, inf)):
            lowered[node] = bound
            waiting.extend((target, bound + length) for target, length in edges.get(node, ()))
    return lowered
