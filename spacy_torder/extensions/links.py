"""Labelled pairs of mentions, in any number of label sets.

A link is stored on its source, with its target's offsets relative to it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span

from .groups import mentions_of
from .storage import EVENTS, FOUND, GIVEN, TIMEXES, Place, erase, key, place_of, write

#: The label set of `doc._.tlinks`.
TLINKS = "tlinks"
#: Not a label set: pairs that the classifier is to label in all its sets, for scoring.
ASKED = "asked"

PlacedLink = tuple[Place, Place | None, str, float]


class Tlink(NamedTuple):
    source: Span
    target: Span | None
    label: str
    score: float


def get_links(doc: Doc, label_set: str = TLINKS) -> list[Tlink]:
    spans = mentions_of(doc)
    return [
        Tlink(spans[source], spans[target] if target else None, label, score)
        for source, target, label, score in placed_links(doc, label_set, spans)
    ]


def set_links(doc: Doc, links: Iterable[Sequence[Any]] | None, label_set: str = TLINKS) -> None:
    """Store a user's `(source, target, label)` or `(source, target, label, score)` tuples.

    They are taken as complete. `None` hands the links back to the pipeline.
    """
    known = mentions_of(doc)

    def place(span: Span) -> Place:
        if not isinstance(span, Span) or span.doc is not doc or place_of(span) not in known:
            raise ValueError(f"{span!r} is no event or time expression of this document.")
        return place_of(span)

    placed = [
        (place(source), None if target is None else place(target), str(label), float(*score or [1]))
        for source, target, label, *score in links or ()
    ]
    store_links(doc, (), label_set, FOUND)
    if links is not None and label_set == TLINKS:
        for origin in (FOUND, GIVEN):
            erase(doc, group=EVENTS, name="rank", origin=origin)
    store_links(doc, placed, label_set, GIVEN)
    if links is None:
        del doc.user_data[_complete_key(label_set)]


def has_given_links(doc: Doc, label_set: str) -> bool:
    return _complete_key(label_set) in doc.user_data


def given_label_sets(doc: Doc) -> list[str]:
    prefix = _complete_key("")
    keys = (k for k in doc.user_data if isinstance(k, str) and k.startswith(prefix))
    names = (k.removeprefix(prefix) for k in keys)
    return [name for name in names if name != ASKED]


def store_links(doc: Doc, links: Iterable[PlacedLink], label_set: str, origin: str) -> None:
    """Replace the links of one origin."""
    by_source = defaultdict(list)
    for source, target, label, score in links:
        offset = source.start
        where = target and (target.group, target.start - offset, target.end - offset)
        by_source[source].append((where, label, score))
    for group in (EVENTS, TIMEXES):
        erase(doc, group=group, name=_name(label_set), origin=origin)
    for source, rows in by_source.items():
        write(doc, source, _name(label_set), origin, tuple(rows))
    if origin == GIVEN:
        doc.user_data[_complete_key(label_set)] = True


def placed_links(doc: Doc, label_set: str, places: dict[Place, Any]) -> Iterator[PlacedLink]:
    """Yield the links whose two ends are both among `places`."""
    data, name = doc.user_data, _name(label_set)
    for source in places:
        rows = data.get(key(source, name, GIVEN)) or data.get(key(source, name, FOUND), ())
        for where, label, score in rows:
            target = where and Place(where[0], source.start + where[1], source.start + where[2])
            if target is None or target in places:
                yield source, target, label, score


def _name(label_set: str) -> str:
    return f"links.{label_set}"


def _complete_key(label_set: str) -> str:
    return f"torder.given_links.{label_set}"
