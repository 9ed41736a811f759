"""The creation date of a document.

It is stored on the characters that it dates, because `Doc.from_docs` and `Span.as_doc` drop what
is stored on a Doc as a whole.
"""

from datetime import date, datetime
from typing import NamedTuple

from spacy.tokens import Doc

from ..timex.dct import parse_dct
from .storage import FOUND, GIVEN, Key, derived, structures, text_end

_NAMES = {GIVEN: "torder.dct.given", FOUND: "torder.dct.found"}


class DatedPart(NamedTuple):
    """Text that came from another Doc, with that Doc's creation date."""

    start: int
    end: int
    written: date | datetime


def creation_time(doc: Doc) -> date | datetime | None:
    """Return the creation date, with its time of day if that is known."""
    if given := _own(doc, GIVEN):
        return given
    if parts := dated_parts(doc):
        return _shared_by(parts, doc.text)
    return _own(doc, FOUND)


def creation_date(doc: Doc) -> date | None:
    time = creation_time(doc)
    return time.date() if isinstance(time, datetime) else time


def set_dct(doc: Doc, value: date | str | None) -> None:
    # pandas' NaT is a datetime, but equals nothing.
    if value is not None and (not isinstance(value, date | str) or value != value):
        raise TypeError(f"doc._.dct takes a date, a datetime, a string or None, not {value!r}.")
    parsed = None if value is None else parse_dct(value)
    for key in _stored_keys(doc):
        del doc.user_data[key]
    _store(doc, GIVEN, parsed)


def fill_dct(doc: Doc, value: date | None) -> None:
    """Store a date that was found in the text. One that the user set takes precedence."""
    before, structure = creation_time(doc), structures.get(doc)
    _store(doc, FOUND, value)
    if structure is not None and creation_time(doc) == before:
        structures[doc] = structure


def dated_parts(doc: Doc) -> list[DatedPart]:
    """Return, in text order, the dates that a joined or cut Doc has inherited."""
    end, parts = text_end(doc), {}
    for key in _stored_keys(doc):
        _, name, first, last = key
        is_inherited = first is not None and (first, last) != (0, end) and first < end and last > 0
        if is_inherited and (name == _NAMES[GIVEN] or (first, last) not in parts):
            written = _parsed(doc.user_data[key])
            parts[first, last] = DatedPart(max(first, 0), min(last, end), written)
    return [parts[extent] for extent in sorted(parts)]


def _shared_by(parts: list[DatedPart], text: str) -> date | datetime | None:
    """Return the date that all of the text was written on, if there is one."""
    edges = [0, *(edge for part in parts for edge in part[:2]), len(text)]
    if any(text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)):
        return None
    times = {part.written for part in parts}
    days = {date.fromordinal(time.toordinal()) for time in times}
    return times.pop() if len(times) == 1 else days.pop() if len(days) == 1 else None


def _own(doc: Doc, origin: str) -> date | datetime | None:
    text = next(filter(None, map(doc.user_data.get, _own_keys(doc, origin))), None)
    return _parsed(text) if text else None


def _own_keys(doc: Doc, origin: str) -> tuple[Key, Key]:
    """Return the key that we write, and the one that release 0.1.0 wrote."""
    return ("._.", _NAMES[origin], 0, text_end(doc)), ("._.", _NAMES[origin], None, None)


def _stored_keys(doc: Doc) -> list[Key]:
    keys: list[Key] = [*doc.user_data]
    names = set(_NAMES.values())
    return [key for key in keys if type(key) is tuple and len(key) == 4 and key[1] in names]


def _store(doc: Doc, origin: str, value: date | None) -> None:
    keys = _own_keys(doc, origin)
    for key in keys:
        doc.user_data.pop(key, None)
    if value is not None:
        doc.user_data[keys[0]] = value.isoformat()
    derived.pop(doc, None)
    structures.pop(doc, None)


def _parsed(text: str) -> date | datetime:
    return datetime.fromisoformat(text) if "T" in text else date.fromisoformat(text)
