"""Chronologies whose mentions are spans."""

from dataclasses import replace
from typing import Any

from spacy.tokens import Doc, Span

from ..chronology.entry import Entry
from ..chronology.merging import merge_reports
from ..chronology.selection import Selection
from .groups import mentions_of
from .report import to_report
from .storage import EVENTS


def get_chronology(doc: Doc) -> list[Entry[Span]]:
    spans = {place[1:]: span for place, span in mentions_of(doc, EVENTS).items()}
    entries: list[Any] = merge_reports([to_report(doc)], Selection())
    return [replace(e, mentions=tuple(spans[m[1:]] for m in e.mentions)) for e in entries]
