"""Keep mentions on their characters when tokens are merged or split afterwards.

spaCy's retokenizer leaves `doc.spans` alone, so a span keeps token numbers that now name other
words. Its character offsets still hold, and everything that we store is keyed by those.
"""

import struct
from bisect import bisect_left
from contextlib import suppress

import srsly
from spacy.tokens import Doc, Span, SpanGroup

from ..data.segment import Range

#: A span in `SpanGroup.to_bytes`: id, kb_id, label, start, end, start_char and end_char.
_STORED_SPAN = struct.Struct(">QQQllll")


class MentionGroup(SpanGroup):
    """A span group that follows the retokenizer, and counts the edits that `len` does not show."""

    edits = 0
    #: The sorted extents, with the length and the number of edits for which they hold.
    _sorted: tuple[tuple[int, int], list[Range]] = (0, 0), []

    def extents(self) -> list[Range]:
        if self._sorted[0] != (revision := (len(self), self.edits)):
            self._sorted = revision, _extents(self)
        return self._sorted[1]

    def __getitem__(self, i: int) -> Span:
        return aligned_span(self, i)

    def __setitem__(self, i: int, span: Span) -> None:
        super().__setitem__(i, span)  # type: ignore[misc]
        self.edits += 1

    def __delitem__(self, i: int) -> None:
        super().__delitem__(i)  # type: ignore[misc]
        self.edits += 1

    def to_bytes(self) -> bytes:
        aligned_spans(self)
        return super().to_bytes()

    def copy(self, doc: Doc | None = None) -> SpanGroup:
        return MentionGroup(self.doc if doc is None else doc).from_bytes(self.to_bytes())


def span_at(doc: Doc, start: int, end: int, label: int | str) -> Span:
    """Return the tokens that hold some characters. The span keeps exactly those offsets."""
    span = doc.char_span(start, end, label=label, alignment_mode="expand")
    assert span is not None
    span.start_char, span.end_char = start, end
    return span


def extent_on(group: SpanGroup, span: Span) -> Range | None:
    """Return the characters of a mention that has just the tokens of a span, its own if any."""
    if not len(span):
        return None
    extents = group.extents() if isinstance(group, MentionGroup) else _extents(group)
    first, last = span[0], span[-1]
    low, high = (bisect_left(extents, (at,)) for at in (first.idx, first.idx + len(first)))
    found = [x for x in extents[low:high] if last.idx < x[1] <= last.idx + len(last)]
    own = span.start_char, span.end_char
    return own if own in found else next(iter(found), None)


def _extents(group: SpanGroup) -> list[Range]:
    return sorted((span.start_char, span.end_char) for span in aligned_spans(group))


def aligned_spans(group: SpanGroup) -> list[Span]:
    """Read any group, also a plain one from a DocBin, and mend it if tokens have moved."""
    return [aligned_span(group, i) for i in range(len(group))]


def aligned_span(group: SpanGroup, i: int) -> Span:
    with suppress(IndexError):  # The Doc may no longer have so many tokens.
        if _is_aligned(span := SpanGroup.__getitem__(group, i)):
            return span
    _realign(group)
    return SpanGroup.__getitem__(group, i)


def _is_aligned(span: Span) -> bool:
    if span.start_char == span.end_char:
        return True
    first, last = span.doc[span.start], span.doc[span.end - 1]
    return first.idx <= span.start_char < first.idx + len(
        first
    ) and last.idx < span.end_char <= last.idx + len(last)


def _realign(group: SpanGroup) -> None:
    # Only its bytes give a span whose tokens lie past the end of the Doc.
    for i, stored in enumerate(srsly.msgpack_loads(SpanGroup.to_bytes(group))["spans"]):
        id_, kb_id, label, _, _, start, end = _STORED_SPAN.unpack(stored)
        span = span_at(group.doc, start, end, label)
        span.id, span.kb_id = id_, kb_id
        SpanGroup.__setitem__(group, i, span)  # type: ignore[index]
