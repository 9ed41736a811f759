"""Chronologies whose mentions are spans."""

from dataclasses import replace
from typing import Any

from spacy.tokens import Doc, Span

from ..chronology.entries import entries_of
from ..chronology.entry import MIN_IMPORTANCE, Entry
from .groups import mentions_of
from .report import to_report
from .storage import EVENTS


def get_chronology(doc: Doc) -> list[Entry[Span]]:
    spans = {place[1:]: span for place, span in mentions_of(doc, EVENTS).items()}
    entries: list[Any] = [e for e in entries_of(to_report(doc)) if e.importance >= MIN_IMPORTANCE]
    return [replace(e, mentions=tuple(spans[m[1:]] for m in e.mentions)) for e in entries]
