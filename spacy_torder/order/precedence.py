"""A strict partial order, built from extents on a time axis and from single links."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import Any

from .axis import Extent


def sort_key(low: float, high: float, begun_by: float) -> tuple[float, float]:
    """Place an interval among those that nothing orders it against."""
    return low if low > -inf else min(high, begun_by), high


class Precedence:
    """Nodes are numbered from 0. Each lies between a lower and a higher point of an axis.

    A node precedes another if it ends where or before the other begins, or if links lead there.
    Extents order all pairs without an edge for any: a link tightens the extents along its chain,
    so one comparison finds any cycle that runs through the axis.
    """

    def __init__(self, extents: Sequence[Extent]) -> None:
        self.lows, self.begun_by, self._ends_from, self.highs = (
            [extent[side] for extent in extents] for side in range(4)
        )
        self._later: list[list[int]] = [[] for _ in extents]
        self._earlier: list[list[int]] = [[] for _ in extents]
        # A topological order of the links, which keeps every search local (Pearce and Kelly).
        self._ranks = list(range(len(extents)))

    def precedes(self, a: int, b: int) -> bool:
        if self.highs[a] <= self.lows[b]:
            return True
        return self._ranks[a] < self._ranks[b] and b in self._reach(a, b, self._later)

    def link(self, a: int, b: int) -> bool:
        """Let `a` end before `b` begins, unless that cannot be. Return whether it holds now."""
        if self.highs[a] <= self.lows[b]:
            return True
        if a == b or self.begun_by[b] <= self._ends_from[a]:
            return False
        if self._ranks[a] > self._ranks[b]:
            followers = self._reach(b, a, self._later)
            if a in followers:
                return False
            self._rerank(self._reach(a, b, self._earlier), followers)
        self._later[a].append(b)
        self._earlier[b].append(a)
        _spread(self.lows, self._ends_from, b, self._ends_from[a], self._later, max)
        _spread(self.highs, self.begun_by, a, self.begun_by[b], self._earlier, min)
        return True

    def in_order(self, priorities: Sequence[Any]) -> Iterator[int]:
        """Yield all nodes, each after those that must begin before it, and else by priority."""
        nodes = range(len(self.lows))
        unopened = sorted(nodes, key=self.lows.__getitem__, reverse=True)
        due = sorted(nodes, key=self.begun_by.__getitem__, reverse=True)
        # A node waits for each link that leads to it, and for the axis to reach its low end.
        waiting, done = [len(earlier) + 1 for earlier in self._earlier], set()
        ready: list[tuple[Any, int]] = []

        def release(node: int) -> None:
            waiting[node] -= 1
            if not waiting[node]:
                heapq.heappush(ready, (priorities[node], node))

        while due:
            while unopened and self.lows[unopened[-1]] < self.begun_by[due[-1]]:
                release(unopened.pop())
            _, node = heapq.heappop(ready)
            yield node
            done.add(node)
            for follower in self._later[node]:
                release(follower)
            while due and due[-1] in done:
                due.pop()

    def _reach(self, start: int, stop: int, edges: list[list[int]]) -> set[int]:
        ranks = self._ranks
        first, last = sorted((ranks[start], ranks[stop]))
        seen, stack = {start}, [start]
        while stack and stop not in seen:
            for node in edges[stack.pop()]:
                if node not in seen and first <= ranks[node] <= last:
                    seen.add(node)
                    stack.append(node)
        return seen

    def _rerank(self, leaders: set[int], followers: set[int]) -> None:
        rank = self._ranks.__getitem__
        nodes = sorted(leaders, key=rank) + sorted(followers, key=rank)
        for node, new_rank in zip(nodes, sorted(map(rank, nodes)), strict=True):
            self._ranks[node] = new_rank


def _spread(
    near: list[float],
    far: list[float],
    start: int,
    bound: float,
    edges: list[list[int]],
    tighter: Callable[[float, float], float],
) -> None:
    """Tighten the end of each node that faces the link, and with it the node's other end."""
    stack = [(start, bound)]
    while stack:
        node, bound = stack.pop()
        near[node] = tighter(near[node], bound)
        if tighter(far[node], bound) != far[node]:
            far[node] = bound
            stack.extend((other, bound) for other in edges[node])
