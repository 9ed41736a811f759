"""Write TimeML as TempEval-3's toolkit takes it: the standard's attributes, and no more."""

import re
from dataclasses import replace

from lxml import etree

from ..data.mention import Mention
from ..data.report import Report
from ..data.source import UNKNOWN_DATE, Source
from ..order.labels import TLINK_LABELS, VAGUE
from .timeml import serialised, timeml_tree

_STANDARD = {
    "TIMEX3": ("tid", "type", "value", "mod", "quant", "freq", "functionInDocument"),
    "EVENT": ("eid", "class"),
    "SIGNAL": ("sid",),
    "MAKEINSTANCE": ("eiid", "eventID", "pos", "tense", "aspect", "polarity", "modality"),
    "TLINK": (
        "lid", "relType", "eventInstanceID", "timeID", "relatedToEventInstance", "relatedToTime",
    ),
}  # fmt: skip
_PAST_SECONDS = re.compile(r"(?<=T)(\d\d(?::\d\d){0,2})[.Z+-].*")


def render_strict_timeml(report: Report) -> str:
    root = timeml_tree(replace(report, source=_flat(report.source)))
    for element in root.iter(*_STANDARD):
        for name in set(element.keys()).difference(_STANDARD[element.tag]):
            del element.attrib[name]
        if element.get("value") == "":
            element.set("value", "PXX" if element.get("type") == "DURATION" else UNKNOWN_DATE)
        elif element.get("type") == "TIME":
            element.set("value", _PAST_SECONDS.sub(r"\1", element.get("value", "")))
    creation, wrapper = root[1], etree.Element("DCT")
    root.replace(creation, wrapper)
    wrapper.append(creation)
    return serialised(root)


def _flat(source: Source) -> Source:
    """Tags may not nest: a time is kept before an event, and an event before a signal."""
    taken, ids = bytearray(len(source.text)), set[str | None]([None])

    def apart(mentions: list[Mention] | None) -> list[Mention]:
        kept = []
        for mention in sorted(mentions or (), key=lambda mention: (mention.start, -mention.end)):
            if not any(taken[mention.start : mention.end]):
                taken[mention.start : mention.end] = b"\1" * (mention.end - mention.start)
                kept.append(mention)
                ids.add(mention.id)
        return kept

    timexes, events, signals = map(apart, (source.timexes, source.events, source.signals))
    links = [
        link
        for link in source.links or ()
        if link.label in TLINK_LABELS and link.label != VAGUE and {link.source, link.target} <= ids
    ]
    return replace(source, events=events, timexes=timexes, signals=signals, links=links)
