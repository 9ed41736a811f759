"""Where annotation lives in `Doc.user_data`. These keys are a stored format: never change them.

Keys of spans have the shape of spaCy's own extension keys, so `Doc.from_docs` and `Span.as_doc`
move them with the text. What a user gave is kept apart from what the pipeline found, so that a
second run replaces only the latter.
"""

from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span

from ..data.segment import Structure
from ..data.timex import TIMEX_TYPES
from .alignment import extent_on

EVENTS, TIMEXES, SIGNALS = "events", "timexes", "signals"
GIVEN, FOUND = "given", "found"
#: A tuple, like those of spaCy's extensions. spaCy's own types allow only strings.
Key = Any

#: What was worked out from a document's annotation, until that changes.
derived: WeakKeyDictionary[Doc, Any] = WeakKeyDictionary()
#: The structure of a document, until its creation date changes.
structures: WeakKeyDictionary[Doc, Structure] = WeakKeyDictionary()


class Place(NamedTuple):
    """Identifies a mention: an event and a time expression may cover the same characters."""

    group: str
    start: int
    end: int


def place_of(span: Span) -> Place:
    start, end = span.start_char, span.end_char
    if span.label:
        return Place(TIMEXES if span.label_ in TIMEX_TYPES else EVENTS, start, end)
    # A bare slice, such as doc[3:4], stands for the mention that it covers.
    for group in (EVENTS, TIMEXES):
        if group in span.doc.spans and (found := extent_on(span.doc.spans[group], span)):
            return Place(group, *found)
    return Place(EVENTS, start, end)


def text_end(doc: Doc) -> int:
    """Return where the last token ends. Unlike `len(doc.text)`, this reads no other token."""
    return doc[-1].idx + len(doc[-1]) if len(doc) else 0


def key(place: Place, name: str, origin: str) -> Key:
    return "._.", f"torder.{place.group}.{name}.{origin}", place.start, place.end


def read(doc: Doc, place: Place, name: str) -> Any:
    """Return what the user gave, or else what the pipeline found."""
    data, given = doc.user_data, key(place, name, GIVEN)
    return data[given] if given in data else data.get(key(place, name, FOUND))


def write(doc: Doc, place: Place, name: str, origin: str, value: Any) -> None:
    doc.user_data[key(place, name, origin)] = value
    derived.pop(doc, None)


def erase(doc: Doc, *, group: str, name: str = "", origin: str) -> None:
    """Remove the values of one origin, from a group, under one name or all."""
    prefix, suffix = f"torder.{group}.", f".{name}.{origin}" if name else f".{origin}"
    data: dict[Any, Any] = doc.user_data
    keys = [k for k in data if type(k) is tuple and len(k) == 4]
    # A document has many keys but few names.
    names = {n for n in {k[1] for k in keys} if str(n).startswith(prefix) and n.endswith(suffix)}
    for stale in [k for k in keys if k[1] in names] if names else ():
        del data[stale]
    derived.pop(doc, None)
