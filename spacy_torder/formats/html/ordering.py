"""A `Chronology`'s state, from which static/relations.js orders any pair as it does.

That state grows with the mentions and links, where a table of relations would grow with the pairs.
"""

from math import inf, isfinite
from typing import Any

from ...order.chronology import Chronology


def order_data(chronology: Chronology) -> dict[str, Any]:
    lows, highs, links, overlaps = chronology.state()
    return {
        "lows": [low if isfinite(low) else None for low in lows],
        "highs": [high if isfinite(high) else None for high in highs],
        "links": links,
        "overlaps": [(a, b, label) for (a, b), label in overlaps.items()],
    }


def sort_keys(chronology: Chronology) -> list[tuple[float, float]]:
    """Place the events of a timeline among those of other documents, as `in_order` would."""
    nodes = chronology.events_in_order
    anchors = (chronology.items[node].anchor for node in nodes)
    if not any(anchor and any(anchor.bounds) for anchor in anchors):
        # Such a document's "present" is a stand-in, which is no place on a shared axis.
        return [(inf, inf)] * len(nodes)
    state = chronology.state()
    places = ((state.lows[n], state.highs[n], chronology.begun_by[n]) for n in nodes)
    return [(low if low > -inf else min(high, begun_by), high) for low, high, begun_by in places]
