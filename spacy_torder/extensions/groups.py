"""Span groups, and whether a user or the pipeline made them."""

import zlib
from collections.abc import Iterable

from spacy.tokens import Doc, Span, SpanGroup

from .alignment import MentionGroup, aligned_spans
from .storage import EVENTS, FOUND, SIGNALS, TIMEXES, Place, erase

_STAMP = "torder"


def set_group(doc: Doc, key: str, spans: Iterable[Span], producer: str) -> None:
    """Store the pipeline's mentions, and forget what an earlier run found for that group."""
    group = MentionGroup(doc, name=key, spans=list(spans))
    group.attrs[_STAMP] = [producer, _fingerprint(group)]
    doc.spans[key] = group
    erase(doc, group=key, origin=FOUND)


def follow_tokens(doc: Doc) -> None:
    """Make the groups that a user gave follow the retokenizer, as the pipeline's own do."""
    for key in (EVENTS, TIMEXES, SIGNALS):
        if type(group := doc.spans.get(key)) is SpanGroup:
            spans = aligned_spans(group)
            doc.spans[key] = MentionGroup(doc, name=key, attrs=group.attrs, spans=spans)


def revision_of(doc: Doc, key: str) -> object:
    """Return something that changes whenever the group does."""
    group = doc.spans.get(key)
    if isinstance(group, MentionGroup):
        return group, len(group), group.edits
    return None if group is None else group.to_bytes()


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
        if key in doc.spans
        for span in aligned_spans(doc.spans[key])
    ]
    return dict(sorted(found, key=lambda item: item[0][1:]))


def _fingerprint(group: SpanGroup) -> int:
    spans = [(span.start_char, span.end_char, span.label) for span in aligned_spans(group)]
    return zlib.crc32(repr(spans).encode())
