"""The values on a mention: its TIMEX3 or event attributes, its anchor, and their evidence."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from spacy.tokens import Doc, Span

from ..data.event import Event
from ..data.offset import Offset
from ..data.timex import Timex
from ..order.anchor import Anchor
from ..timex.periods import anchor_of
from .alignment import span_at
from .storage import EVENTS, FOUND, GIVEN, TIMEXES, Place, key, place_of, read, text_end, write

_TYPES: dict[str, type] = {"timex": Timex, "event": Event, "anchor": Anchor}
_GROUPS = {"timex": TIMEXES, "event": EVENTS}


def get_value(span: Span, name: str) -> Any:
    return value_at(span.doc, _place(span, name), name)


def value_at(doc: Doc, place: Place, name: str) -> Any:
    return _decode(name, read(doc, place, name))


def given(span: Span, name: str) -> Any:
    """Return a value only if the user set it."""
    return _decode(name, span.doc.user_data.get(key(_place(span, name), name, GIVEN)))


def is_given(doc: Doc, place: Place, name: str) -> bool:
    return key(place, name, GIVEN) in doc.user_data


def set_value(span: Span, name: str, value: object) -> None:
    """Store a user's value, which every later run keeps."""
    if value is not None and not isinstance(value, _TYPES[name]):
        raise TypeError(
            f"span._.{name} takes a spacy_torder.{_TYPES[name].__name__} or None, not {value!r}."
        )
    doc, place = span.doc, _place(span, name)
    write(doc, place, name, GIVEN, _encode(value))
    if name == "anchor":
        for stale in ("score", "evidence", "window", "rank"):
            for origin in (FOUND, GIVEN):
                doc.user_data.pop(key(place, stale, origin), None)
    elif name == "timex":
        anchor = anchor_of(value.value) if isinstance(value, Timex) else None
        fill_at(doc, place, "anchor", anchor)


def fill(span: Span, name: str, value: object) -> None:
    """Store a value that the pipeline found. One that the user set takes precedence."""
    fill_at(span.doc, _place(span, name), name, value)


def fill_at(doc: Doc, place: Place, name: str, value: object) -> None:
    write(doc, place, name, FOUND, _encode(value))


def fill_evidence(doc: Doc, place: Place, times: Iterable[tuple[int, int, str]]) -> None:
    """Store the start, end and type of the time expressions behind an anchor."""
    relative = tuple((start - place.start, end - place.start, type_) for start, end, type_ in times)
    fill_at(doc, place, "evidence", relative)


def get_evidence(span: Span) -> list[Span]:
    doc, place = span.doc, place_of(span)
    times = (
        (place.start + start, place.start + end, type_)
        for start, end, type_ in read(doc, place, "evidence") or ()
    )
    # A Doc that was cut out of a longer one may have lost the expression.
    return [span_at(doc, *time) for time in times if time[0] >= 0 and time[1] <= text_end(doc)]


def _place(span: Span, name: str) -> Place:
    if name in _GROUPS:
        return Place(_GROUPS[name], span.start_char, span.end_char)
    return place_of(span)


def _encode(value: object) -> object:
    if isinstance(value, Anchor):
        return _anchor_text(value)
    if isinstance(value, Timex):
        offset = value.offset and tuple(vars(value.offset).values())
        return value.value, value.mod, value.quant, value.freq, offset
    return tuple(vars(value).values()) if isinstance(value, Event) else value


def _decode(name: str, stored: Any) -> Any:
    if stored is None or name not in _TYPES:
        return stored
    if name == "timex":  # Older values end before the offset.
        value, mod, quant, freq, *rest = stored
        return Timex(value, mod, quant, freq, Offset(*rest[0]) if any(rest) else None)
    return _parse_anchor(stored) if name == "anchor" else _TYPES[name](*stored)


# The events of a document share few anchors.
_anchor_text = lru_cache(maxsize=4096)(Anchor.__str__)
_parse_anchor = lru_cache(maxsize=4096)(Anchor.parse)
