"""A chronology as JSON. `formats/chronology.schema.json` describes it."""

import json
from datetime import time

from ...chronology.entry import Entry, Passage
from ...data.json_keys import Json
from ..phrases import describe_entry_date
from ..settled import window_json
from .rows import Chronology

_VERSION = 1


def render_json(chronology: Chronology) -> str:
    entries = list(map(_entry, chronology.entries))
    whole = {"torder_chronology": _VERSION, "documents": chronology.names, "entries": entries}
    return json.dumps(whole, ensure_ascii=False, indent=1) + "\n"


def _entry(entry: Entry[Passage]) -> Json:
    return {
        "date": describe_entry_date(entry),
        "text": entry.text,
        "window": window_json(entry.window),
        "clock": _clock(entry.clock),
        "end": entry.end and window_json(entry.end),
        "day": entry.day,
        "importance": entry.importance,
        "dissents": [
            {"window": window_json(window), "clock": _clock(clock), "citation": str(citation)}
            for window, clock, citation in entry.dissents
        ],
        "mentions": [
            mention._asdict() | {"citation": str(citation)}
            for mention, citation in zip(entry.mentions, entry.citations, strict=True)
        ],
    }


def _clock(clock: time | None) -> str | None:
    return clock.isoformat() if clock else None
