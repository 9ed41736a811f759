"""Pair labels that follow from a record's anchors."""

from collections.abc import Iterator

from ..data.link import Link
from ..data.source import Source
from ..order.anchor import Anchor
from ..order.induce import induce
from ..order.labels import IS_INCLUDED, PVAGUE, SAME_DAY, SAME_SPAN, SIMULTANEOUS, VAGUE
from ..order.torders import anchor_on
from ..timex.dct import parse_dct

#: How many later mentions each one is paired with.
_REACH = 6


def induced_torders(record: Source) -> list[Link]:
    """Label each anchored event against the creation date and its neighbours."""
    anchors = _anchors(record)
    return [
        Link(a, b, induce(anchors[a], anchors[b]))
        for a, b in _nearby_pairs(record)
        if anchors[a] and anchors[b]
    ]


def completed_tlinks(record: Source) -> list[Link]:
    """Label all nearby pairs: by the record's own links where it has them, else by anchors."""
    anchors = _anchors(record)
    events = {event.id for event in record.events or ()}
    stated = {(link.source, link.target): link for link in record.links or ()}
    links = []
    for a, b in _nearby_pairs(record):
        label = induce(anchors[a], anchors[b])
        if label == SAME_DAY:
            label = VAGUE if b in events else IS_INCLUDED
        label = {SAME_SPAN: SIMULTANEOUS, PVAGUE: VAGUE}.get(label, label)
        # A clock time holds only some of its day's events, and anchors do not say which.
        if not (label == IS_INCLUDED and b in _clock_times(record)):
            links.append(stated.get((a, b)) or Link(a, b, label))
    return links


def _clock_times(record: Source) -> set[str]:
    return {time.id for time in record.timexes or () if time.label == "TIME"}


def _anchors(record: Source) -> dict[str | None, Anchor | None]:
    creation = anchor_on(parse_dct(record.dct)) if record.dct else None
    return {None: creation, **{mention.id: mention.anchor for mention in record.mentions()}}


def _nearby_pairs(record: Source) -> Iterator[tuple[str, str | None]]:
    events = {event.id for event in record.events or ()}
    ids = [mention.id for mention in record.mentions()]
    for index, first in enumerate(ids):
        if first in events:
            yield first, None
        for second in ids[index + 1 : index + 1 + _REACH]:
            if first in events:
                yield first, second
            elif second in events:
                yield second, first
