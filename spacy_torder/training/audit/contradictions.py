"""TLINKs that cannot hold together with earlier ones, or with the anchors and time values."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterator
from itertools import pairwise
from typing import NamedTuple

from lxml import etree

from ...order.anchor import Anchor
from ...readers.timeml.links import INVERSES
from ...readers.timeml.markup import instance_ids, link_ends
from ...timex.periods import anchor_of
from .source import Fault, MarkedFile, attribute

# How a relation orders the start (0) and end (1) of its source (a) and its target (b).
_ENDPOINTS = {
    "BEFORE": "a1<b0",
    "IBEFORE": "a1=b0",
    "IS_INCLUDED": "b0<a0 a1<b1",
    # Corpora use it both for SIMULTANEOUS and for IS_INCLUDED.
    "DURING": "b0≤a0 a1≤b1",
    "BEGINS": "a0=b0 a1<b1",
    "ENDS": "b0<a0 a1=b1",
    "SIMULTANEOUS": "a0=b0 a1=b1",
    "IDENTITY": "a0=b0 a1=b1",
    "OVERLAP": "a0<b1 b0<a1",
    "BEFORE-OR-OVERLAP": "a0<b1",
    "OVERLAP-OR-AFTER": "b0<a1",
    **dict.fromkeys(("VAGUE", "NONE", "UNKNOWN"), ""),
}


class _Edge(NamedTuple):
    earlier: Hashable
    later: Hashable
    is_strict: bool
    reason: str = ""


class _PointOrder:
    def __init__(self) -> None:
        self._edges: dict[Hashable, list[_Edge]] = defaultdict(list)

    def assume(self, *edges: _Edge) -> None:
        for edge in edges:
            self._edges[edge.earlier].append(edge)

    def add(self, edges: list[_Edge]) -> list[_Edge]:
        """Add all edges, or else none and return a cycle that puts a point before itself."""
        self.assume(*edges)
        if cycle := next(filter(None, map(self._strict_cycle, edges)), []):
            for edge in edges:
                self._edges[edge.earlier].pop()
        return cycle

    def _strict_cycle(self, first: _Edge) -> list[_Edge]:
        paths = {(first.later, first.is_strict): [first]}
        queue = deque(paths)
        while queue and (first.earlier, True) not in paths:
            point, is_strict = state = queue.popleft()
            for edge in self._edges[point]:
                if (reached := (edge.later, is_strict or edge.is_strict)) not in paths:
                    paths[reached] = [*paths[state], edge]
                    queue.append(reached)
        return paths.get((first.earlier, True), [])


def link_faults(source: MarkedFile) -> Iterator[Fault]:
    """Take the links in file order. One that is reported has no say about later ones."""
    order, root = _PointOrder(), source.root
    events = instance_ids(root) | {
        e.get("eiid"): e.get("eid") for e in root.iterfind(".//EVENT[@eiid]")
    }
    # An event's instances may happen at different times, so only a sole one is the event itself.
    instances = Counter(events.values())
    sole = {instance: event for instance, event in events.items() if instances[event] == 1}
    links = [(link, [sole.get(end, end) for end in link_ends(link)]) for link in root.iter("TLINK")]
    for name in {end for _, ends in links for end in ends}:
        order.assume(_Edge((name, "0"), (name, "1"), True))
    yield from _assume_anchors(source, order)
    for link, (a, b) in links:
        label, name = attribute(link, "relType"), link.get("lid", "TLINK")
        if not (a and b):
            yield source.fault(link, "bad-link", f"{name} lacks a source or a target")
        elif label not in _ENDPOINTS and label not in INVERSES:
            yield source.fault(link, "bad-link", f"{name} has the unknown relType {label!r}")
        elif cycle := order.add(_link_edges(a, b, label, link)):
            own = _reason(link)
            reasons = [r for r in dict.fromkeys(edge.reason for edge in cycle) if r and r != own]
            on_calendar = any(isinstance(edge.earlier, int) for edge in cycle)
            kind = "link-against-anchors" if on_calendar else "contradictory-links"
            message = f"{name} ({a} {label} {b}) contradicts {', '.join(reasons) or 'itself'}"
            yield source.fault(link, kind, message)


def _link_edges(a: str, b: str, label: str, link: etree._Element) -> list[_Edge]:
    if label not in _ENDPOINTS:
        a, b, label = b, a, INVERSES[label]
    names, edges = {"a": a, "b": b}, []
    for rule in _ENDPOINTS[label].split():
        x, sign, y = (names[rule[0]], rule[1]), rule[2], (names[rule[3]], rule[4])
        edges.append(_Edge(x, y, sign == "<", _reason(link)))
        if sign == "=":
            edges.append(_Edge(y, x, False, _reason(link)))
    return edges


def _reason(link: etree._Element) -> str:
    return f"{link.get('lid', 'TLINK')} (line {link.sourceline})"


def _assume_anchors(source: MarkedFile, order: _PointOrder) -> Iterator[Fault]:
    """Put each start and end between midnights, which leaves the order within a day open."""
    edges, seen = [], set()
    for element in source.root.iter("EVENT", "TIMEX3"):
        name = element.get("eid") or element.get("tid")
        try:
            anchor = _anchor(element)
        except ValueError as error:
            yield source.fault(element, "unreadable-anchor", str(error))
            continue
        if anchor and name not in seen:
            seen.add(name)
            reason = f"{name} = {element.get('tanchor') or element.get('value')}"
            for side, (after, before) in (("0", anchor.begin), ("1", anchor.end)):
                if after:
                    edges.append(_Edge(after.toordinal(), (name, side), side == "1", reason))
                if before:
                    edges.append(_Edge((name, side), before.toordinal() + 1, side == "0", reason))
    midnights = sorted({point for edge in edges for point in edge[:2] if isinstance(point, int)})
    order.assume(*edges, *(_Edge(a, b, True) for a, b in pairwise(midnights)))


def _anchor(element: etree._Element) -> Anchor | None:
    if element.tag == "EVENT":
        return Anchor.parse(text) if (text := element.get("tanchor")) else None
    if attribute(element, "type") not in ("DATE", "TIME"):
        return None
    anchor, modifier = anchor_of(attribute(element, "value")), attribute(element, "mod")
    if anchor and modifier in ("START", "MID", "END"):
        return Anchor((anchor.begin.after, anchor.end.before) * 2, multi_day=True)
    return None if modifier else anchor
