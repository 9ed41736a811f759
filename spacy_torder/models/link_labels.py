"""The pair classifier's label sets. Each has its own softmax, over pairs in one orientation."""

from collections.abc import Iterable, Iterator

import numpy as np
from spacy.tokens import Doc

from ..extensions.groups import mentions_of
from ..extensions.links import given_label_sets, placed_links
from ..extensions.storage import EVENTS, Place
from ..order.labels import TLINK_LABELS, TORDER_LABELS, invert

LabelSets = dict[str, list[str]]
Pair = tuple[Place, Place | None]

#: Marks a user's own label, whose inverse we cannot know, on a pair that was turned round.
REVERSED = "~"


def oriented_links(doc: Doc, label_set: str) -> Iterator[tuple[Pair, str]]:
    """Yield links with an event first, and the earlier of two events. Others are left out."""
    for source, target, label, _ in placed_links(doc, label_set, mentions_of(doc)):
        if target and target.group == EVENTS and (source.group != EVENTS or target < source):
            known = label in TLINK_LABELS or label in TORDER_LABELS
            yield (target, source), invert(label) if known else REVERSED + label
        elif source.group == EVENTS:
            yield (source, target), label


def collect_label_sets(docs: Iterable[Doc]) -> LabelSets:
    seen: dict[str, set[str]] = {}
    for doc in docs:
        for name in given_label_sets(doc):
            for _, label in oriented_links(doc, name):
                seen.setdefault(name, set()).add(label)
    return {name: sorted(labels) for name, labels in seen.items()}


def columns_of(label_sets: LabelSets) -> dict[str, slice]:
    """Return where each set's logits are."""
    names = sorted(label_sets)
    ends = np.cumsum([len(label_sets[name]) for name in names]).tolist()
    return {n: slice(end - len(label_sets[n]), end) for n, end in zip(names, ends, strict=True)}
