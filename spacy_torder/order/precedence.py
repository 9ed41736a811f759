"""A strict partial order, built from intervals on a time axis and from single links."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from math import inf


def sort_key(low: float, high: float, begun_by: float) -> tuple[float, float]:
    """Place an interval among those that nothing orders it against."""
    return low if low > -inf else min(high, begun_by), high


class Precedence:
    """Nodes are numbered from 0. Each lies between a lower and a higher point of an axis.

    A node precedes another if its interval ends where or before the other's starts, or if links
    lead there. Intervals order all pairs without an edge for any: a link tightens the intervals
    along its chain, so one comparison finds any cycle that runs through the axis.
    """

    def __init__(self, lows: Sequence[float], highs: Sequence[float]) -> None:
        self.lows, self.highs = list(lows), list(highs)
        self._later: list[list[int]] = [[] for _ in lows]
        self._earlier: list[list[int]] = [[] for _ in lows]
        # A topological order of the links, which keeps every search local (Pearce and Kelly).
        self._ranks = list(range(len(lows)))

    def precedes(self, a: int, b: int) -> bool:
        if self.highs[a] <= self.lows[b]:
            return True
        return self._ranks[a] < self._ranks[b] and b in self._reach(a, b, self._later)

    def link(self, a: int, b: int) -> bool:
        """Put `a` before `b`, unless that would close a cycle. Return whether it holds now."""
        if self.highs[a] <= self.lows[b]:
            return True
        if a == b or self.highs[b] <= self.lows[a]:
            return False
        if self._ranks[a] > self._ranks[b]:
            followers = self._reach(b, a, self._later)
            if a in followers:
                return False
            self._rerank(self._reach(a, b, self._earlier), followers)
        self._later[a].append(b)
        self._earlier[b].append(a)
        _spread(self.lows, b, self.lows[a], self._later, max)
        _spread(self.highs, a, self.highs[b], self._earlier, min)
        return True

    def in_order(self, begun_by: Sequence[float]) -> Iterator[int]:
        """Yield all nodes, each after those that precede it, and otherwise by their start.

        `begun_by` places a node whose interval has no lower end.
        """

        def entry(node: int) -> tuple[float, float, int]:
            return *sort_key(self.lows[node], self.highs[node], begun_by[node]), node

        waiting = [len(earlier) for earlier in self._earlier]
        ready = sorted(entry(node) for node, count in enumerate(waiting) if not count)
        while ready:
            node = heapq.heappop(ready)[-1]
            yield node
            for follower in self._later[node]:
                waiting[follower] -= 1
                if not waiting[follower]:
                    heapq.heappush(ready, entry(follower))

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
    bounds: list[float],
    start: int,
    bound: float,
    edges: list[list[int]],
    tighter: Callable[[float, float], float],
) -> None:
    stack = [start]
    while stack:
        node = stack.pop()
        if tighter(bounds[node], bound) != bounds[node]:
            bounds[node] = bound
            stack.extend(edges[node])
