"""The order of a document's mentions, from anchors, clock times and links together."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from datetime import date, datetime
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import NamedTuple

from .anchor import Anchor
from .axis import Clock, Extent, extent_of
from .days import ANY_DAY, Days
from .gaps import NOT_EARLIER, Gap, Gaps
from .induce import induce
from .labels import (
    AFTER,
    BEFORE,
    INCLUDES,
    IS_INCLUDED,
    SAME_DAY,
    SAME_SPAN,
    SIMULTANEOUS,
    VAGUE,
    invert,
)
from .precedence import Precedence, sort_key
from .torders import anchor_on

#: A link that is less likely than this orders nothing.
MIN_LINK_SCORE = 0.5


class Item(NamedTuple):
    anchor: Anchor | None
    is_event: bool
    clock: Clock | None = None
    window: Days = ANY_DAY
    #: Sorts the events by begin, as the decoder decided.
    rank: int | None = None


class IndexLink(NamedTuple):
    """A link between the numbers of two items. The target `None` is the creation date."""

    source: int
    target: int | None
    label: str
    score: float


class OrderState(NamedTuple):
    """What orders the pairs that anchors leave open. It grows with items and links, not pairs.

    `a` precedes `b` if `highs[a] <= lows[b]`, or if `links` lead from `a` to `b`.
    """

    lows: list[float]
    highs: list[float]
    links: list[tuple[int, int]]
    overlaps: dict[tuple[int, int], str]


class Chronology:
    """Anchors order what they can. Gaps and links, the most confident first, order the rest."""

    def __init__(
        self,
        items: Sequence[Item],
        links: Iterable[IndexLink],
        gaps: Sequence[Gap] = (),
        *,
        dated: bool,
    ) -> None:
        self.items, self._gaps = items, gaps
        self._is_ranked = any(item.rank is not None for item in items)
        confident = [link for link in links if link.score >= MIN_LINK_SCORE]
        confident.sort(key=lambda link: -link.score)
        extents = [_extent(item) for item in items]
        if not (dated or self._is_ranked):
            _split_at_present(extents, confident)
        self._order = Precedence(extents)
        self._overlaps: dict[tuple[int, int], str] = {}
        self._links: list[tuple[int, int]] = []
        for link in (*_clock_links(items), *_gap_links(items, gaps), *confident):
            self._add(link)

    @cached_property
    def events_in_order(self) -> list[int]:
        order = self._order
        priorities = (
            _ranks(self.items)
            if self._is_ranked
            else map(sort_key, order.lows, order.highs, self.begun_by)
        )
        return [node for node in order.in_order(list(priorities)) if self.items[node].is_event]

    @property
    def begun_by(self) -> list[float]:
        """The point of the axis by which each item has begun."""
        return self._order.begun_by

    def days_between(self, a: int, b: int) -> Days:
        return self._network.between(a, b)

    @cached_property
    def _network(self) -> Gaps:
        network = Gaps([item.window for item in self.items])
        for gap in self._gaps:
            network.add(gap)
        return network

    def state(self) -> OrderState:
        lows, highs = self._order.lows, self._order.highs
        links = [(a, b) for a, b in self._links if highs[a] > lows[b]]
        return OrderState(list(lows), list(highs), links, dict(self._overlaps))

    def relation(self, a: int | date, b: int | date) -> str:
        """Return the TLINK label of two items, given by number, or dates."""
        first, second = self._item(a), self._item(b)
        if a == b:
            return SIMULTANEOUS
        torder = induce(first.anchor, second.anchor)
        if torder in (BEFORE, AFTER, INCLUDES, IS_INCLUDED):
            return torder
        if torder == SAME_SPAN:
            return SIMULTANEOUS
        if self._precedes(a, b):
            return BEFORE
        if self._precedes(b, a):
            return AFTER
        if torder == SAME_DAY and (label := _within_day(first, second)) != VAGUE:
            return label
        if isinstance(a, int) and isinstance(b, int):
            return self._overlaps.get((a, b), VAGUE)
        return VAGUE

    def _add(self, link: IndexLink) -> None:
        a, b, label, _ = link
        if b is None or label == VAGUE:
            return
        first, second = self.items[a].anchor, self.items[b].anchor
        # Between single days the intervals see every conflict, so most links skip induction.
        lasting = first and second and (first.multi_day or second.multi_day)
        if lasting and induce(first, second) in (INCLUDES, IS_INCLUDED, SAME_SPAN):
            return
        if label in (BEFORE, AFTER):
            pair = (a, b) if label == BEFORE else (b, a)
            if self._agrees_with_ranks(*pair) and self._order.link(*pair):
                self._links.append(pair)
        elif label in (INCLUDES, IS_INCLUDED, SIMULTANEOUS) and (a, b) not in self._overlaps:
            self._overlaps[a, b], self._overlaps[b, a] = label, invert(label)

    def _agrees_with_ranks(self, a: int, b: int) -> bool:
        """The decoder has dated its events, so no link to a time or against its order counts."""
        first, second = self.items[a].rank, self.items[b].rank
        if first is None or second is None:
            return first == second
        return first < second

    def _item(self, which: int | date) -> Item:
        if isinstance(which, int):
            return self.items[which]
        if isinstance(which, datetime):
            minute = which.hour * 60 + which.minute
            return Item(anchor_on(which), False, Clock(minute, minute, which.date()))
        return Item(anchor_on(which), False)

    def _precedes(self, a: int | date, b: int | date) -> bool:
        if isinstance(a, int) and isinstance(b, int):
            return self._order.precedes(a, b)
        # A date is compared with what the text says of a mention, never with a stand-in present.
        return _extent(self._item(a)).ends_by <= _extent(self._item(b)).begins_from


def _ranks(items: Sequence[Item]) -> Iterator[float]:
    """What the decoder has not ranked comes as early as its date allows, or stays where it is."""
    previous = -inf
    for item in items:
        previous = previous if item.rank is None else item.rank
        yield -inf if item.rank is None and item.anchor else previous


def _is_on_one_day(item: Item) -> bool:
    return bool(item.anchor and not item.anchor.multi_day and item.anchor.begin.is_precise)


def _extent(item: Item) -> Extent:
    return extent_of(item.anchor, item.clock)


def _split_at_present(extents: list[Extent], links: list[IndexLink]) -> None:
    """With no creation date, still put the undated past before the undated future."""
    past = [link.source for link in links if link.target is None and link.label == BEFORE]
    future = [link.source for link in links if link.target is None and link.label == AFTER]
    ahead = {extents[node] for node in future}
    others = (bound for extent in extents if extent not in ahead for bound in extent)
    present = max((bound for bound in others if abs(bound) < inf), default=0) + 0.5
    for nodes, ends in ((past, (-inf, present)), (future, (present, inf))):
        for node in nodes:
            if extents[node] == Extent():
                extents[node] = Extent(*ends, *ends)


def _gap_links(items: Sequence[Item], gaps: Iterable[Gap]) -> Iterator[IndexLink]:
    """An event that does not last is over before one that begins later."""
    pairs, counted = [], defaultdict(list)
    for event, base, days in gaps:
        if days.last < 0:
            pairs.append((event, base))
        elif days.first > 0 or days == NOT_EARLIER:
            pairs.append((base, event))
        if days.width < inf:
            counted[base].append((days, event))
    # Of the events that count from one base, day 2 is before day 8.
    for events in counted.values():
        for (earlier, a), (later, b) in pairwise(sorted(events)):
            if earlier.last < later.first:
                pairs.append((a, b))
    for a, b in pairs:
        if not ((anchor := items[a].anchor) and anchor.multi_day):
            yield IndexLink(a, b, BEFORE, 1.0)


def _clock_links(items: Sequence[Item]) -> Iterable[IndexLink]:
    """Order the clock times of a day whose date is not known."""
    days: dict[Hashable, list[tuple[int, int, int]]] = defaultdict(list)
    for node, item in enumerate(items):
        if item.clock and item.is_event and not _is_on_one_day(item):
            days[item.clock.day].append((item.clock.first, item.clock.last, node))
    for clocks in days.values():
        for (_, last, a), (first, _, b) in pairwise(sorted(clocks)):
            if last < first:
                yield IndexLink(a, b, BEFORE, 1.0)


def _within_day(a: Item, b: Item) -> str:
    """Relate two items of one day, neither of which precedes the other."""
    if a.is_event and b.is_event:
        at_one_minute = a.clock and b.clock and len({*a.clock[:2], *b.clock[:2]}) == 1
        return SIMULTANEOUS if at_one_minute else VAGUE
    (a_low, *_, a_high), (b_low, *_, b_high) = _extent(a), _extent(b)
    a_holds_b = not a.is_event and a_low <= b_low and b_high <= a_high
    b_holds_a = not b.is_event and b_low <= a_low and a_high <= b_high
    if a_holds_b:
        return SIMULTANEOUS if b_holds_a else INCLUDES
    return IS_INCLUDED if b_holds_a else VAGUE
