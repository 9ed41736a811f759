"""What a document that has anchors and links, but no chronicle, can teach the story head."""

from collections.abc import Iterator
from math import inf

from spacy.tokens import Doc

from ...data.happening import Chronicle, Happening
from ...data.segment import Range
from ...extensions.groups import mentions_of
from ...extensions.links import TLINKS, placed_links
from ...extensions.storage import EVENTS
from ...extensions.values import value_at
from ...order.days import Days
from ...order.labels import AFTER, BEFORE

_ORDERING_SETS = (TLINKS, "matres", "tddman")


def implied_chronicle(doc: Doc) -> Chronicle:
    return Chronicle(tuple(_dated(doc)), ordered=tuple(_ordered(doc)))


def _dated(doc: Doc) -> Iterator[Happening]:
    for event in mentions_of(doc, EVENTS):
        if anchor := value_at(doc, event, "anchor"):
            days = Days.of(*anchor.begin)
            yield Happening((event[1:],), "stated" if days.width < inf else "between", days)


def _ordered(doc: Doc) -> Iterator[tuple[Range, Range]]:
    events = mentions_of(doc, EVENTS)
    for label_set in _ORDERING_SETS:
        for source, target, label, _ in placed_links(doc, label_set, events):
            if target and label in (BEFORE, AFTER):
                yield (source[1:], target[1:]) if label == BEFORE else (target[1:], source[1:])
