"""Read TimeML, with exact character offsets into the content of `TEXT`."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from lxml import etree

from ..order.anchor import Anchor
from ..order.event import Event
from ..order.labels import AFTER, BEFORE, INCLUDES, IS_INCLUDED, SIMULTANEOUS, TLINK_LABELS, VAGUE
from ..timex.periods import anchor_of
from ..timex.value import Timex
from .reading import MAX_PIECE, check_size
from .record import Link, Mention, Record

#: TimeML's finer relations, as the nearest of the pipeline's six.
RELATIONS = {
    **{label: label for label in TLINK_LABELS},
    "IBEFORE": BEFORE, "IAFTER": AFTER, "IDENTITY": SIMULTANEOUS, "NONE": VAGUE,
    "BEGINS": IS_INCLUDED, "ENDS": IS_INCLUDED, "DURING": IS_INCLUDED,
    "BEGUN_BY": INCLUDES, "ENDED_BY": INCLUDES, "DURING_INV": INCLUDES,
}  # fmt: skip
#: The value of a creation date that is not known.
UNKNOWN_DATE = "XXXX-XX-XX"


def read_timeml(path: Path) -> Record:
    return record_of(parse_xml(path), path.stem)


def read_timeml_document(stream: BinaryIO, name: str, encoding: str | None = None) -> Record:
    """Read a user's file, which need not be a complete annotation as a corpus file is.

    A kind of tag that the file never uses counts as not annotated. `name` stands in for a
    missing `DOCID`, and `encoding` overrides the one that the file declares.
    """
    data = stream.read(MAX_PIECE + 1)
    check_size(len(data), MAX_PIECE, "The file")
    root = _parse(data, "The file", encoding)
    if root.tag != "TimeML":
        raise ValueError(f"This is not TimeML: its root is <{root.tag}>.")
    record = record_of(root, (root.findtext("DOCID") or "").strip() or name)
    ids = Counter(mention.id for mention in record.mentions())
    if "" in ids or len(ids) != ids.total():
        raise ValueError("Each EVENT needs an eid of its own, and each TIMEX3 a tid.")
    _add_our_attributes(root, record)
    record.events, record.timexes = record.events or None, record.timexes or None
    record.signals, record.links = record.signals or None, record.links or None
    return replace(record, dct=None) if record.dct in ("", UNKNOWN_DATE) else record


def parse_xml(path: Path) -> etree._Element:
    return _parse(path.read_bytes(), str(path))


def _parse(data: bytes, name: str, encoding: str | None = None) -> etree._Element:
    parser = etree.XMLParser(
        encoding=encoding, resolve_entities="internal", remove_comments=True, remove_pis=True
    )
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise ValueError(f"{name} is not well-formed XML: {error.msg}") from None


def record_of(root: etree._Element, name: str) -> Record:
    creation = root.find(".//TIMEX3[@functionInDocument='CREATION_TIME']")
    body = root.find(".//TEXT")
    record = Record(name, "", None if creation is None else creation.get("value"), [], [], [])
    instances = {e.get("eventID"): e for e in reversed(root.findall(".//MAKEINSTANCE"))}
    pieces, length = [], 0
    for action, element in etree.iterwalk(root if body is None else body, ("start", "end")):
        if action == "start":
            piece = element.text or ""
        else:
            words = "".join(element.itertext())
            if element is not creation and words.strip():
                offsets = length - len(words.lstrip()), length - len(words) + len(words.rstrip())
                _add_mention(record, element, offsets, instances.get(element.get("eid")))
            piece = "" if element is body else element.tail or ""
        pieces.append(piece)
        length += len(piece)
    record.text = "".join(pieces)
    record.links = _links(root, record, None if creation is None else creation.get("tid"))
    return record


def instance_ids(root: etree._Element) -> dict[str, str]:
    """Map the id of each event instance to that of its event."""
    return {e.get("eiid", ""): e.get("eventID", "") for e in root.iter("MAKEINSTANCE")}


def _add_mention(
    record: Record,
    element: etree._Element,
    offsets: tuple[int, int],
    instance: etree._Element | None,
) -> None:
    get = element.get
    if element.tag == "EVENT" and record.events is not None:
        event = _event(element if instance is None else instance)
        anchor = _anchor(get("tanchor"), record)
        label = get("class", "OCCURRENCE")
        record.events.append(Mention(get("eid", ""), *offsets, label, event, anchor=anchor))
    elif element.tag == "TIMEX3" and record.timexes is not None:
        value, label = get("value", ""), get("type", "DATE")
        timex = Timex(value, get("mod") or None, get("quant") or None, get("freq") or None)
        anchor = anchor_of(value) if label in ("DATE", "TIME") else None
        record.timexes.append(Mention(get("tid", ""), *offsets, label, timex=timex, anchor=anchor))
    elif element.tag == "SIGNAL" and record.signals is not None:
        record.signals.append(Mention(get("sid", ""), *offsets, "SIGNAL"))


def _add_our_attributes(root: etree._Element, record: Record) -> None:
    """Read what `timeml_writer` adds to the standard."""
    times = {time.id: time for time in record.timexes or ()}
    events = {event.id: event for event in record.events or ()}
    for element in root.iter("EVENT", "TIMEX3"):
        get = element.get
        if time := times.get(get("tid")):
            time.anchor = _anchor(get("tanchor"), record) or time.anchor
        elif event := events.get(get("eid")):
            event.anchor_score = float(get("score")) if get("score") else None
            event.anchor_evidence = tuple(i for i in get("evidence", "").split() if i in times)
            if get("clock") in times:
                event.clock = get("clock"), int(get("clockDay", 0))


def _event(element: etree._Element) -> Event:
    modality = element.get("modality", "").strip().lower()
    return Event(
        element.get("tense") or "NONE",
        element.get("aspect") or "NONE",
        element.get("polarity") or "POS",
        None if modality in ("", "none") else modality,
    )


def _anchor(text: str | None, record: Record) -> Anchor | None:
    try:
        return Anchor.parse(text) if text else None
    except ValueError as error:
        record.skipped.append(("anchor", str(error)))
        return None


def _links(root: etree._Element, record: Record, creation_id: str | None) -> list[Link]:
    ids: dict[str | None, str | None] = {m.id: m.id for m in record.mentions()}
    ids |= {instance: event for instance, event in instance_ids(root).items() if event in ids}
    if creation_id:
        ids[creation_id] = None
    links = []
    for element in root.iter("TLINK"):
        get = element.get
        source = get("eventInstanceID") or get("timeID")
        target = get("relatedToEventInstance") or get("relatedToTime")
        label = RELATIONS.get(get("relType", ""), get("relType"))
        if label and source in ids and target in ids and ids[source] != ids[target]:
            link = Link.between(ids[source], ids[target], label)
            links.append(replace(link, score=float(get("score", 1))))
        else:
            record.skipped.append(("link", f"{get('lid')} does not join two mentions of the text."))
    return links
