"""TLINKs under TimeML's own fourteen types."""

from lxml import etree

from ...data.link import Link
from ...data.source import Source
from .markup import instance_ids, link_ends

_OPPOSITES = (
    ("BEFORE", "AFTER"), ("IBEFORE", "IAFTER"), ("INCLUDES", "IS_INCLUDED"),
    ("DURING", "DURING_INV"), ("BEGINS", "BEGUN_BY"), ("ENDS", "ENDED_BY"),
)  # fmt: skip
INVERSES = dict(_OPPOSITES) | {b: a for a, b in _OPPOSITES}


def event_time_links(root: etree._Element, source: Source) -> list[Link]:
    """Return the TLINKs between a source's events and times, each read from the event."""
    instances = instance_ids(root)
    events, times = ({m.id for m in group or ()} for group in (source.events, source.timexes))
    links = []
    for element in root.iter("TLINK"):
        origin, target = (instances.get(end, end) for end in link_ends(element))
        label = element.get("relType", "").strip().upper()
        if origin in events and target in times:
            links.append(Link(origin, target, label))
        elif origin in times and target in events:
            links.append(Link(target, origin, INVERSES.get(label, label)))
    return links
