"""A Doc's segments and markup: what its reader knew, joined to what its text shows."""

from collections.abc import Iterator
from dataclasses import astuple
from datetime import date, time
from typing import Any

from spacy.tokens import Doc

from ..data.segment import Range, Segment, Structure, joined
from ..readers.structure import find_structure
from .dct import creation_time
from .storage import Key, structures, text_end

#: What a reader knew lies on the characters that it describes, with offsets from their start, so
#: that `Doc.from_docs` and `Span.as_doc` keep it. What the text shows is found again.
_GIVEN = "torder.structure.given"
_DAY_FIRST: Key = ("._.", "torder.day_first", None, None)


def structure_of(doc: Doc, text: str | None = None) -> Structure:
    """Pass `doc.text` if it is at hand: spaCy builds it anew each time."""
    if (structure := structures.get(doc)) is None:
        structure = structures[doc] = find_structure(
            doc.text if text is None else text, creation_time(doc), given=given_structure(doc)
        )
    return structure


def set_day_first(doc: Doc) -> None:
    """Read 03/04/2021 as April, unless the text's other dates or the reader's options tell."""
    doc.user_data.setdefault(_DAY_FIRST, True)
    structures.pop(doc, None)


def set_structure(doc: Doc, structure: Structure) -> None:
    """Store what a reader knew. Its `creation` belongs in `doc._.dct`."""
    for stale in _stored_keys(doc):
        del doc.user_data[stale]
    if structure.day_first is not None:
        doc.user_data[_DAY_FIRST] = structure.day_first
    if structure != Structure(day_first=structure.day_first):
        segments = [[_plain(value) for value in astuple(s)] for s in structure.segments]
        stored = segments, structure.masked, structure.literals, structure.headers, structure.breaks
        key: Key = "._.", _GIVEN, 0, text_end(doc)
        doc.user_data[key] = stored
    structures.pop(doc, None)


def given_structure(doc: Doc) -> Structure:
    parts = [(key[2], doc.user_data[key]) for key in sorted(_stored_keys(doc))]
    day_first = doc.user_data.get(_DAY_FIRST)
    if not parts:
        return Structure(day_first=day_first)
    length = text_end(doc) + len(doc[-1].whitespace_) if len(doc) else 0
    segments: list[Segment] = []
    limits = [min(shift, length) for shift, _ in parts[1:]] + [length]
    for (shift, stored), limit in zip(parts, limits, strict=True):
        for start, end, *fields in stored[0]:
            moved = _moved([(start, end)], shift, limit)
            segments += (_segment(extent, *fields) for extent in moved)
    masked, literals, headers = (
        joined(r for shift, stored in parts for r in _moved(stored[field], shift, length))
        for field in (1, 2, 3)
    )
    breaks = {at + shift for shift, stored in parts for at in stored[4]}
    inside = tuple(sorted(at for at in breaks if 0 <= at <= length))
    return Structure(tuple(segments), masked, literals, headers, inside, day_first=day_first)


def _stored_keys(doc: Doc) -> list[Key]:
    keys: list[Key] = [*doc.user_data]
    return [key for key in keys if type(key) is tuple and len(key) == 4 and key[1] == _GIVEN]


def _moved(ranges: list[Range], shift: int, length: int) -> Iterator[Range]:
    for start, end in ranges:
        start, end = max(start + shift, 0), min(end + shift, length)
        if start < end:
            yield start, end


def _plain(value: object) -> object:
    return value.isoformat() if isinstance(value, date | time) else value


def _segment(extent: Range, citation: str, written: Any, at: Any, day: Any, *rest: Any) -> Segment:
    written, day = (text and date.fromisoformat(text) for text in (written, day))
    return Segment(*extent, citation, written, at and time.fromisoformat(at), day, *rest)
