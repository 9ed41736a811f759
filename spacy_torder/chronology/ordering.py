"""The order of events across documents."""

from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import repeat
from math import inf

from ..data.report import Report, TimelineEvent
from ..order.chronology import Chronology
from ..order.precedence import sort_key


def sort_keys(chronology: Chronology) -> dict[int, tuple[float, float]]:
    """Place a document's events, by their numbers, among those of other documents."""
    nodes = chronology.events_in_order
    anchors = (chronology.items[node].anchor for node in nodes)
    if not any(anchor and any(anchor.bounds) for anchor in anchors):
        # Such a document's "present" is a stand-in, which is no place on a shared axis.
        return dict.fromkeys(nodes, (inf, inf))
    state = chronology.state()
    return {n: sort_key(state.lows[n], state.highs[n], chronology.begun_by[n]) for n in nodes}


def merged_timeline(reports: Iterable[Report]) -> Iterator[tuple[int, TimelineEvent]]:
    """Yield all events in time order, each with the number of its document."""
    timelines = (zip(repeat(number), report.timeline) for number, report in enumerate(reports))
    # A merge, unlike a sort, keeps the order of each document's own timeline.
    return merge(*timelines, key=lambda pair: pair[1].sort_key)
