"""Read TimeML, with exact character offsets into the content of `TEXT`."""

from dataclasses import replace
from pathlib import Path

from lxml import etree

from ...data.event import Event
from ...data.link import Link
from ...data.mention import Mention
from ...data.source import UNKNOWN_DATE, Source
from ...data.timex import Timex
from ...order.anchor import Anchor
from ...order.labels import AFTER, BEFORE, INCLUDES, IS_INCLUDED, SIMULTANEOUS, TLINK_LABELS, VAGUE
from ...timex.periods import anchor_of

#: TimeML's finer relations, as the nearest of the pipeline's six.
RELATIONS = {
    **{label: label for label in TLINK_LABELS},
    "IBEFORE": BEFORE, "IAFTER": AFTER, "IDENTITY": SIMULTANEOUS, "NONE": VAGUE,
    "BEGINS": IS_INCLUDED, "ENDS": IS_INCLUDED, "DURING": IS_INCLUDED,
    "BEGUN_BY": INCLUDES, "ENDED_BY": INCLUDES, "DURING_INV": INCLUDES,
}  # fmt: skip


def read_timeml(path: Path) -> Source:
    return record_of(parse_xml(path), path.stem)


def parse_xml(path: Path) -> etree._Element:
    return parse_bytes(path.read_bytes(), str(path))


def parse_bytes(data: bytes, name: str, encoding: str | None = None) -> etree._Element:
    parser = etree.XMLParser(
        encoding=encoding, resolve_entities="internal", remove_comments=True, remove_pis=True
    )
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise ValueError(f"{name} is not well-formed XML: {error.msg}") from None


def record_of(root: etree._Element, name: str) -> Source:
    creation = root.find(".//TIMEX3[@functionInDocument='CREATION_TIME']")
    body = root.find(".//TEXT")
    dct = None if creation is None else creation.get("value")
    source = Source(name, "", None if dct in ("", UNKNOWN_DATE) else dct, [], [], [])
    instances = {e.get("eventID"): e for e in reversed(root.findall(".//MAKEINSTANCE"))}
    pieces, length = [], 0
    for action, element in etree.iterwalk(root if body is None else body, ("start", "end")):
        if action == "start":
            piece = element.text or ""
        else:
            words = "".join(element.itertext())
            if element is not creation and words.strip():
                offsets = length - len(words.lstrip()), length - len(words) + len(words.rstrip())
                _add_mention(source, element, offsets, instances.get(element.get("eid")))
            piece = "" if element is body else element.tail or ""
        pieces.append(piece)
        length += len(piece)
    links = _links(root, source, None if creation is None else creation.get("tid"))
    return replace(source, text="".join(pieces), links=links)


def instance_ids(root: etree._Element) -> dict[str, str]:
    """Map the id of each event instance to that of its event."""
    return {e.get("eiid", ""): e.get("eventID", "") for e in root.iter("MAKEINSTANCE")}


def link_ends(element: etree._Element) -> tuple[str, str]:
    """Return the ids of a TLINK's source and target as written, or empty strings."""
    get = element.get
    return (
        get("eventInstanceID") or get("eventID") or get("timeID") or "",
        get("relatedToEventInstance") or get("relatedToEvent") or get("relatedToTime") or "",
    )


def _add_mention(
    source: Source,
    element: etree._Element,
    offsets: tuple[int, int],
    instance: etree._Element | None,
) -> None:
    get = element.get
    if element.tag == "EVENT" and source.events is not None:
        event = _event(element if instance is None else instance)
        anchor = written_anchor(element, source)
        label = get("class", "OCCURRENCE")
        source.events.append(Mention(get("eid", ""), *offsets, label, event, anchor=anchor))
    elif element.tag == "TIMEX3" and source.timexes is not None:
        value, label = get("value", ""), get("type", "DATE")
        timex = Timex(value, get("mod") or None, get("quant") or None, get("freq") or None)
        anchor = anchor_of(value) if label in ("DATE", "TIME") else None
        source.timexes.append(Mention(get("tid", ""), *offsets, label, timex=timex, anchor=anchor))
    elif element.tag == "SIGNAL" and source.signals is not None:
        source.signals.append(Mention(get("sid", ""), *offsets, "SIGNAL"))


def _event(element: etree._Element) -> Event:
    modality = element.get("modality", "").strip().lower()
    return Event(
        element.get("tense") or "NONE",
        element.get("aspect") or "NONE",
        element.get("polarity") or "POS",
        None if modality in ("", "none") else modality,
    )


def written_anchor(element: etree._Element, source: Source) -> Anchor | None:
    try:
        return Anchor.parse(text) if (text := element.get("tanchor")) else None
    except ValueError as error:
        source.skipped.append(("anchor", str(error)))
        return None


def _links(root: etree._Element, source: Source, creation_id: str | None) -> list[Link]:
    ids: dict[str | None, str | None] = {m.id: m.id for m in source.mentions()}
    ids |= {instance: event for instance, event in instance_ids(root).items() if event in ids}
    if creation_id:
        ids[creation_id] = None
    links = []
    for element in root.iter("TLINK"):
        get = element.get
        origin, target = link_ends(element)
        label = RELATIONS.get(get("relType", ""), get("relType"))
        if label and origin in ids and target in ids and ids[origin] != ids[target]:
            link = Link.between(ids[origin], ids[target], label)
            links.append(replace(link, score=float(get("score", 1))))
        else:
            source.skipped.append(("link", f"{get('lid')} does not join two mentions of the text."))
    return links
