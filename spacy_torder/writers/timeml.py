"""Write TimeML 1.2.1, with anchors as `tanchor`.

tieval reads no plain TimeML: it needs `offsets`, `sent_idx`, `from`, `to`, and `eid` on an
instance. They are written beside the standard attributes, which other readers use.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple

from lxml import etree

from ..data.event import Event
from ..data.json_keys import OPEN_END, Json
from ..data.mention import Mention
from ..data.report import Report
from ..data.source import UNKNOWN_DATE, Source
from ..data.timex import Timex
from ..order.labels import VAGUE
from ..timex.periods import anchor_of
from .settled import Settled

_CREATION_ID = "t0"
# XML cannot hold these even as references. A space in their place keeps every offset.
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Attributes = Mapping[str, object]


def render_timeml(report: Report) -> str:
    return serialised(timeml_tree(report))


def timeml_tree(report: Report) -> etree._Element:
    source, root = report.source, etree.Element("TimeML")
    _add(root, "DOCID", {}).text = _NOT_XML.sub(" ", source.name)
    _add_creation_time(root, source.dct or UNKNOWN_DATE)
    _add_text(root, source, report.sentences, Settled(report))
    instances = {event.id: f"ei{event.id[1:]}" for event in source.events or ()}
    for event in source.events or ():
        ids = {"eiid": instances[event.id], "eventID": event.id, "eid": event.id}
        _add(root, "MAKEINSTANCE", {**ids, "pos": "OTHER", **vars(event.event or Event())})
    _add_links(root, source, instances)
    return root


def serialised(root: etree._Element) -> str:
    root.text = "\n"
    for child in root:
        child.tail = "\n"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{etree.tostring(root, encoding="unicode")}\n'


def _add(parent: etree._Element, tag: str, attributes: Attributes) -> etree._Element:
    given = {name: str(value) for name, value in attributes.items() if value is not None}
    return etree.SubElement(parent, tag, given)


def _add_creation_time(root: etree._Element, value: str) -> None:
    attributes: Attributes = {
        "tid": _CREATION_ID,
        "type": "TIME" if "T" in value else "DATE",
        "value": value,
        "functionInDocument": "CREATION_TIME",
    }
    _add(root, "TIMEX3", attributes).text = value


def _add_text(
    root: etree._Element, source: Source, sentences: Sequence[int], settled: Settled
) -> None:
    text = _NOT_XML.sub(" ", source.text)
    tagged: list[tuple[Mention, str, Attributes]] = [
        *((m, "TIMEX3", _time_attributes(m)) for m in source.timexes or ()),
        *((m, "EVENT", _event_attributes(m, settled)) for m in source.events or ()),
        *((m, "SIGNAL", {"sid": m.id}) for m in source.signals or ()),
    ]
    tagged.sort(key=lambda item: (item[0].start, -item[0].end))
    unclosed, position = [(_add(root, "TEXT", {}), len(text))], 0

    def write_until(end: int) -> None:
        nonlocal position
        element = unclosed[-1][0]
        if (last := next(element.iterchildren(reversed=True), None)) is None:
            element.text = text[position:end]
        else:
            last.tail = text[position:end]
        position = end

    for mention, tag, attributes in tagged:
        while unclosed[-1][1] <= mention.start:
            write_until(unclosed[-1][1])
            unclosed.pop()
        if mention.end > unclosed[-1][1]:
            words = text[mention.start : mention.end]
            raise ValueError(f"{words!r} partly overlaps another mention, which XML cannot show.")
        write_until(mention.start)
        if tag != "SIGNAL":
            offsets, sentence = f"{mention.start} {mention.end}", bisect_right(sentences, position)
            attributes = {**attributes, "offsets": offsets, "sent_idx": max(sentence - 1, 0)}
        unclosed.append((_add(unclosed[-1][0], tag, attributes), mention.end))
    while unclosed:
        write_until(unclosed[-1][1])
        unclosed.pop()


def _event_attributes(event: Mention, settled: Settled) -> Attributes:
    clock, day = event.clock or (None, None)
    return {
        "eid": event.id,
        "class": event.label or "OCCURRENCE",
        "tanchor": event.anchor,
        "score": event.anchor_score,
        "evidence": " ".join(event.anchor_evidence) or None,
        "clock": clock,
        "clockDay": day,
        "clockTime": event.counted_clock or ("" if event.is_clock_given else None),
        **_settled_attributes(settled.stored(event)),
    }


def _settled_attributes(item: Json) -> Attributes:
    attributes = {"rank": item.get("rank")}
    if window := item.get("window"):
        attributes |= {
            "window": "/".join(window[end] or OPEN_END for end in ("first", "last")),
            "stated": str(window["stated"]).lower(),
            "windowFor": window["for_anchor"] or "",
        }
    if role := item.get("role"):
        gaps = ((gap["event"], *gap["days"]) for gap in role["gaps"])
        attributes |= role | {"statement": _rows(role["statement"]), "gaps": _rows(gaps)}
    return attributes


def _rows(rows: Iterable[Iterable[object]]) -> str | None:
    cells = ((OPEN_END if cell is None else str(cell) for cell in row) for row in rows)
    return ", ".join(map(" ".join, cells)) or None


def _time_attributes(time: Mention) -> Attributes:
    timex = time.timex or Timex("")
    standard = {name: getattr(timex, name) for name in ("value", "mod", "quant", "freq")}
    anchor = None if time.anchor == anchor_of(timex.value) else time.anchor
    offset = timex.offset and " ".join(map(str, astuple(timex.offset)))
    ours = {"tanchor": anchor, "fromEvent": offset}
    return {"tid": time.id, "type": time.label or "DATE", **standard, **ours}


def _add_links(root: etree._Element, source: Source, instances: dict[str, str]) -> None:
    for number, link in enumerate(source.links or (), 1):
        target_id = link.target or _CREATION_ID
        origin, target = (instances.get(name, name) for name in (link.source, target_id))
        attributes: Attributes = {
            "lid": f"l{number}",
            # TimeML has no label for an unknown order; TempEval-3 added this one.
            "relType": "NONE" if link.label == VAGUE else link.label,
            "eventInstanceID" if link.source in instances else "timeID": origin,
            "relatedToEventInstance" if target_id in instances else "relatedToTime": target,
            "score": link.score,
            "from": origin,
            "to": target,
        }
        _add(root, "TLINK", attributes)
