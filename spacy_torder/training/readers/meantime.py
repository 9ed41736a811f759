"""MEANTIME's stand-off XML (Minard et al. 2016)."""

import re
from dataclasses import replace
from pathlib import Path

from lxml import etree

from ...data.event import Event
from ...data.link import Link
from ...data.mention import Mention
from ...data.source import Source
from ...data.timex import Timex
from ...readers.timeml.markup import RELATIONS, parse_xml
from ...timex.periods import anchor_of

_JOINS_LEFT = re.compile(r"[,.;:!?%)\]]+|['’](?:s|re|ve|ll|d|m)|n['’]t")
_JOINS_RIGHT = re.compile(r"[(\[$£€]")
#: Further on, only the mentions of a few chosen events are marked.
_ANNOTATED_SENTENCES = 6


def read_meantime(path: Path) -> Source:
    """Read the annotated opening of an article. The corpus holds tokens, so spacing is ours."""
    root = parse_xml(path)
    text, offsets = _text(root)

    def mentions(tag: str, prefix: str) -> list[tuple[Mention, etree._Element]]:
        found = []
        for element in root.iter(tag):
            ids = (token.get("t_id", "") for token in element)
            tokens = [offsets[t_id] for t_id in ids if t_id in offsets]
            if tokens:
                name = prefix + element.get("m_id", "")
                found.append((Mention(name, min(tokens)[0], max(tokens)[1]), element))
        return sorted(found, key=lambda pair: pair[0].start)

    times = mentions("TIMEX3", "t")
    creation = [pair for pair in times if pair[1].get("functionInDocument") == "CREATION_TIME"]
    record = Source(
        f"meantime-{root.get('doc_id')}",
        text,
        creation[0][1].get("value") if creation else None,
        [_as_event(*pair) for pair in mentions("EVENT_MENTION", "e")],
        [_as_timex(*pair) for pair in times],
        [Mention(m.id, m.start, m.end, "SIGNAL") for m, _ in mentions("SIGNAL", "s")],
        # Its events follow other guidelines than TimeML's, and have no class.
        unlabelled={"events", "class", "tense", "aspect", "modality", "hypothetical"},
    )
    ids: dict[str | None, str | None] = {m.id[1:]: m.id for m in record.mentions()}
    ids |= {mention.id[1:]: None for mention, _ in creation}
    record.other_links["timeml"] = _links(root, ids)
    return record


def _text(root: etree._Element) -> tuple[str, dict[str, tuple[int, int]]]:
    tokens = {token.get("t_id", ""): token for token in root.iter("token")}
    text, offsets, sentence, previous = "", {}, 0, "("
    for t_id, token in tokens.items():
        word, number = (token.text or "").strip(), int(token.get("sentence", 0))
        if number >= _ANNOTATED_SENTENCES:
            break
        if number != sentence:
            text += "\n\n"
        elif not (_JOINS_LEFT.fullmatch(word) or _JOINS_RIGHT.fullmatch(previous)):
            text += " "
        offsets[t_id] = len(text), len(text) + len(word)
        text, sentence, previous = text + word, number, word
    return text, offsets


def _as_event(mention: Mention, element: etree._Element) -> Mention:
    event = Event(polarity="NEG" if element.get("polarity") == "NEG" else "POS")
    return replace(mention, label="OCCURRENCE", event=event)


def _as_timex(mention: Mention, element: etree._Element) -> Mention:
    label, value = element.get("type") or "DATE", element.get("value", "")
    return replace(mention, label=label, timex=Timex(value), anchor=anchor_of(value))


def _links(root: etree._Element, ids: dict[str | None, str | None]) -> list[Link]:
    links = []
    for element in root.iter("TLINK"):
        ends = [end.get("m_id") for end in element]
        label = RELATIONS.get(element.get("reltype", ""))
        if label and len({ids[end] for end in ends if end in ids}) == len(ends) == 2:
            links.append(Link.between(ids[ends[0]], ids[ends[1]], label))
    return links
