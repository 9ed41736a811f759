"""TLINKs under TimeML's own fourteen types."""

from lxml import etree

from .record import Link, Record
from .timeml import instance_ids, link_ends

_OPPOSITES = (
    ("BEFORE", "AFTER"), ("IBEFORE", "IAFTER"), ("INCLUDES", "IS_INCLUDED"),
    ("DURING", "DURING_INV"), ("BEGINS", "BEGUN_BY"), ("ENDS", "ENDED_BY"),
)  # fmt: skip
INVERSES = dict(_OPPOSITES) | {b: a for a, b in _OPPOSITES}


def event_time_links(root: etree._Element, record: Record) -> list[Link]:
    """Return the TLINKs between a record's events and times, each read from the event."""
    instances = instance_ids(root)
    events, times = ({m.id for m in group or ()} for group in (record.events, record.timexes))
    links = []
    for element in root.iter("TLINK"):
        source, target = (instances.get(end, end) for end in link_ends(element))
        label = element.get("relType", "").strip().upper()
        if source in events and target in times:
            links.append(Link(source, target, label))
        elif source in times and target in events:
            links.append(Link(target, source, INVERSES.get(label, label)))
    return links
