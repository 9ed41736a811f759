"""Span groups, and whether a user or the pipeline made them."""

import zlib
from collections.abc import Iterable

from spacy.tokens import Doc, Span, SpanGroup

from .storage import EVENTS, FOUND, TIMEXES, Place, erase

_STAMP = "torder"


def set_group(doc: Doc, key: str, spans: Iterable[Span], producer: str) -> None:
    """Store the pipeline's mentions, and forget what an earlier run found for that group."""
    group = SpanGroup(doc, name=key, spans=list(spans))
    group.attrs[_STAMP] = [producer, _fingerprint(group)]
    doc.spans[key] = group
    erase(doc, group=key, origin=FOUND)


def producer_of(doc: Doc, key: str) -> str | None:
    """Name the component that made a group, unless a user has set or edited it since."""
    group = doc.spans.get(key)
    if group is None or _STAMP not in group.attrs:
        return None
    producer, fingerprint = group.attrs[_STAMP]
    return str(producer) if fingerprint == _fingerprint(group) else None


def user_group(doc: Doc, key: str) -> SpanGroup | None:
    return doc.spans.get(key) if producer_of(doc, key) is None else None


def mentions_of(doc: Doc, *keys: str) -> dict[Place, Span]:
    """Return the mentions of some groups, by default events and times, in text order."""
    found = [
        (Place(key, span.start_char, span.end_char), span)
        for key in keys or (EVENTS, TIMEXES)
        for span in doc.spans.get(key, ())
    ]
    return dict(sorted(found, key=lambda item: item[0][1:]))


def _fingerprint(group: SpanGroup) -> int:
    return zlib.crc32(repr([(s.start_char, s.end_char, s.label) for s in group]).encode())
