"""Chronologies whose mentions are spans."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, tzinfo
from typing import Any

from spacy.tokens import Doc, Span

from ..chronology.accounts import Digest, digest, is_settled, settled
from ..chronology.entry import Entry
from ..chronology.merging import merge_digests
from ..chronology.selection import Selection
from ..data.source import Source
from ..readers.structure import find_structure
from .groups import mentions_of
from .report import to_report
from .source import to_source
from .storage import EVENTS
from .structure import structure_of


def merge(
    docs: Iterable[Doc],
    min_importance: float | None = None,
    *,
    top: int | None = None,
    first: date | None = None,
    last: date | None = None,
    possibly: bool = False,
    dated: bool = False,
    about: str | Sequence[str] = (),
    zone: tzinfo | None = None,
) -> list[Entry[Span]]:
    """Return one chronology of annotated documents, with one entry for each event.

    min_importance: leave out what matters less. With 0, all that really happened is in some entry.
    top: keep only this many entries, those that matter most.
    first, last: keep what lies in this period, or with `possibly`, what may.
    dated: leave out the entries that have no date.
    about: keep what is told of this name or phrase, or of any of several.
    zone: show in it every clock time that names its own zone.
    """
    selection = Selection(
        min_importance=min_importance,
        top=top,
        first=first,
        last=last,
        possibly=possibly,
        dated=dated,
        about=(about,) if isinstance(about, str) else tuple(about),
        zone=zone,
    )
    docs = [docs] if isinstance(docs, Doc) else list(docs)
    for number, doc in enumerate(docs, 1):
        if not isinstance(doc, Doc):
            raise TypeError(f"Expected Docs, as from nlp.pipe(texts), not {type(doc).__name__}.")
        if EVENTS not in doc.spans:
            raise ValueError(f"Document {number} is not annotated: pass it through the pipeline.")
    return _chronology(docs, selection)


def get_chronology(doc: Doc) -> list[Entry[Span]]:
    return _chronology([doc], Selection())


def digest_of(doc: Doc, selection: Selection) -> Digest:
    source = to_source(doc)
    source = source if is_settled(source) else settled(to_report(doc, source=source))
    return digest(source, structure_of(doc), selection)


def stored_digest(source: Source, selection: Selection) -> Digest:
    """Do the same for a source that `is_settled`, without the cost of a Doc."""
    structure = find_structure(source.text, source.creation_day, given=source.structure)
    return digest(source, structure, selection)


def _chronology(docs: Sequence[Doc], selection: Selection) -> list[Entry[Span]]:
    entries: list[Any] = merge_digests([digest_of(doc, selection) for doc in docs], selection)
    spans = {
        (number, *place[1:]): span
        for number, doc in enumerate(docs)
        for place, span in mentions_of(doc, EVENTS).items()
    }
    return [replace(e, mentions=tuple(spans[m] for m in e.mentions)) for e in entries]
