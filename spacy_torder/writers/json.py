"""Write a document as one line of JSON that follows `document.schema.json`."""

import json
from collections.abc import Iterable
from datetime import date, time

from ..data.json_keys import LABELS, RANGE_KEYS, VERSION, VERSION_KEY, Json, checksum
from ..data.link import Link
from ..data.mention import Mention
from ..data.report import Report, TimelineEvent
from ..data.segment import Structure
from ..data.source import Source
from ..timex.periods import anchor_of
from .settled import Settled, window_json

# Valid inside a JSON string, but `str.splitlines` and some editors end a line there.
_LINE_ENDS = {ord(char): f"\\u{ord(char):04x}" for char in "\x85\u2028\u2029"}


def render_json(report: Report) -> str:
    source, settled = report.source, Settled(report)
    data = stored_json(source, settled)
    data["timeline"] = [_entry(event, source.text, settled) for event in report.timeline]
    return json.dumps(data, ensure_ascii=False).translate(_LINE_ENDS) + "\n"


def stored_json(source: Source, settled: Settled) -> Json:
    """Return all of a document that is read back."""
    data = _document(source)
    for event, item in zip(source.events or (), data.get("events", ()), strict=True):
        item |= settled.stored(event)
    return data


def _document(source: Source) -> Json:
    data: Json = {VERSION_KEY: VERSION, "id": source.name, "dct": source.dct, "text": source.text}
    for key in LABELS:
        if (mentions := getattr(source, key)) is not None:
            data[key] = [_mention(mention, key, source.text) for mention in mentions]
    if source.links is not None:
        data["tlinks"] = _links(source.links)
    if source.other_links:
        data["other_links"] = {name: _links(links) for name, links in source.other_links.items()}
    if source.unlabelled:
        data["unlabelled"] = sorted(source.unlabelled)
    if source.structure != Structure():
        data["structure"] = _structure(source.structure, source.text)
    return data


def _structure(structure: Structure, text: str) -> Json:
    segments = [
        {name: _plain(value) for name, value in vars(segment).items() if value not in (None, "")}
        for segment in structure.segments
    ]
    ranges = {key: getattr(structure, key) for key in (*RANGE_KEYS, "breaks")}
    parts = {key: part for key, part in {"segments": segments, **ranges}.items() if part}
    order = {} if structure.day_first is None else {"day_first": structure.day_first}
    return {"text_crc32": checksum(text), **parts, **order}


def _plain(value: object) -> object:
    return value.isoformat() if isinstance(value, date | time) else value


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
    if mention.is_clock_given:
        item["clock"] = {"time": _plain(mention.counted_clock)}
    elif mention.clock:
        item["clock"] = dict(zip(("timex", "day"), mention.clock, strict=True))
        if mention.counted_clock:
            item["clock"]["time"] = mention.counted_clock.isoformat()
    return item


def _links(links: Iterable[Link]) -> list[Json]:
    return [vars(link) for link in links]


def _entry(event: TimelineEvent, text: str, settled: Settled) -> Json:
    anchor = event.mention.anchor
    return {
        "event": event.mention.id,
        "when": settled.when(event),
        "bounds": [day and day.isoformat() for day in (anchor.bounds if anchor else [None] * 4)],
        "clause": " ".join(text[slice(*event.clause)].split()),
        "window": window_json(event.window),
        "clock": _plain(event.clock),
        "statement": settled.statement(event),
        "citation": settled.citation(event.mention),
    }
