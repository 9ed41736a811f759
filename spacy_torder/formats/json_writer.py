"""Write a document as one line of JSON that follows `document.schema.json`."""

import json
from collections.abc import Iterable

from spacy.tokens import Doc, Span

from ..timex.periods import anchor_of
from .clauses import clause_of
from .docs import to_record
from .json import LABELS, VERSION, VERSION_KEY, Json
from .phrases import describe_anchor
from .record import Link, Mention, Record

# Valid inside a JSON string, but `str.splitlines` and some editors end a line there.
_LINE_ENDS = {ord(char): f"\\u{ord(char):04x}" for char in "\x85\u2028\u2029"}


def render_json(doc: Doc, events: Iterable[Span]) -> str:
    """Write all of a document's annotation, and a timeline of `events`."""
    record = to_record(doc)
    data = _document(record)
    ids = {(event.start, event.end): event.id for event in record.events or ()}
    data["timeline"] = [_entry(event, ids[event.start_char, event.end_char]) for event in events]
    return json.dumps(data, ensure_ascii=False).translate(_LINE_ENDS) + "\n"


def _document(record: Record) -> Json:
    data: Json = {VERSION_KEY: VERSION, "id": record.name, "dct": record.dct, "text": record.text}
    for key in LABELS:
        if (mentions := getattr(record, key)) is not None:
            data[key] = [_mention(mention, key, record.text) for mention in mentions]
    if record.links is not None:
        data["tlinks"] = _links(record.links)
    if record.other_links:
        data["other_links"] = {name: _links(links) for name, links in record.other_links.items()}
    if record.unlabelled:
        data["unlabelled"] = sorted(record.unlabelled)
    return data


def _mention(mention: Mention, key: str, text: str) -> Json:
    start, end, anchor = mention.start, mention.end, mention.anchor
    item: Json = {"id": mention.id, "text": text[start:end], "start": start, "end": end}
    label_key, default = LABELS[key]
    item[label_key] = mention.label or default
    if mention.event:
        item |= vars(mention.event)
    if mention.timex:
        item |= {name: value for name, value in vars(mention.timex).items() if value is not None}
        if mention.timex.offset:
            item["offset"] = vars(mention.timex.offset)
    # An anchor that follows from a value is left out, so that correcting the value is enough.
    implied = mention.timex and anchor_of(mention.timex.value)
    if key == "events" or anchor not in (None, implied):
        item["anchor"] = anchor and str(anchor)
    if mention.anchor_score is not None:
        item["score"] = mention.anchor_score
    if mention.anchor_evidence:
        item["evidence"] = mention.anchor_evidence
    if mention.clock:
        item["clock"] = dict(zip(("timex", "day"), mention.clock, strict=True))
    return item


def _links(links: Iterable[Link]) -> list[Json]:
    return [vars(link) for link in links]


def _entry(event: Span, event_id: str) -> Json:
    anchor = event._.anchor
    return {
        "event": event_id,
        "when": describe_anchor(anchor),
        "bounds": [day and day.isoformat() for day in (anchor.bounds if anchor else [None] * 4)],
        "clause": " ".join(clause_of(event).text.split()),
    }
