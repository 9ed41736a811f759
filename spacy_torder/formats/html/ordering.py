"""A `Chronology`'s state, from which static/relations.js orders any pair as it does.

That state grows with the mentions and links, where a table of relations would grow with the pairs.
"""

from math import inf, isfinite
from typing import Any

from ...order.chronology import Chronology, Clock, _high


def order_data(chronology: Chronology) -> dict[str, Any]:
    order = chronology._order
    return {
        "lows": [low if isfinite(low) else None for low in order.lows],
        "highs": [high if isfinite(high) else None for high in order.highs],
        "links": [(a, b) for a, followers in enumerate(order._later) for b in followers],
        "overlaps": [(a, b, label) for (a, b), label in chronology._overlaps.items()],
    }


def clock_of(chronology: Chronology, node: int) -> Clock | None:
    return chronology._items[node].clock


def sort_keys(chronology: Chronology) -> list[tuple[float, float]]:
    """Place the events of a timeline among those of other documents, as `in_order` would."""
    nodes, order = chronology.events_in_order, chronology._order
    anchors = [chronology._items[node].anchor for node in nodes]
    if not any(anchor and any(anchor.bounds) for anchor in anchors):
        # Such a document's "present" is a stand-in, which is no place on a shared axis.
        return [(inf, inf)] * len(nodes)
    keys = []
    for node, anchor in zip(nodes, anchors, strict=True):
        low, high = order.lows[node], order.highs[node]
        begun_by = _high(anchor.begin) if anchor else inf
        keys.append((low if low > -inf else min(high, begun_by), high))
    return keys
