"""How often the TORDER from predicted anchors equals that from gold anchors."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from spacy.training import Example

from ..extensions.groups import mentions_of
from ..extensions.links import TLINKS, placed_links
from ..extensions.storage import EVENTS, Place
from ..extensions.values import value_at
from ..order.anchor import Anchor
from ..order.induce import induce
from ..order.labels import TORDER_LABELS
from .anchors import gold_anchors, trivial_anchor
from .counts import Counts, Metrics, Scores, f_score, share

_KINDS = ("event_date", "event_time", "event_event")
_SUFFIXES = ("", "_trivial")


def _count(example: Example) -> Counts:
    counts: Counts = Counter()
    trivial = trivial_anchor(example)
    events = [(gold, value_at(example.predicted, e, "anchor")) for e, gold in gold_anchors(example)]
    for ((gold_a, a), (gold_b, b)), count in Counter(combinations(events, 2)).items():
        gold = induce(gold_a, gold_b)
        counts["pairs"] += count
        counts["right"] += count * (induce(a, b) == gold)
        counts["right_trivial"] += count * (induce(trivial, trivial) == gold)
    for kind, gold, *labels in _linked_pairs(example):
        counts[kind, "gold", gold] += 1
        for suffix, label in zip(_SUFFIXES, labels, strict=True):
            counts[kind, "found" + suffix, label] += 1
            counts[kind, "right" + suffix, label] += label == gold
    return counts


def _linked_pairs(example: Example) -> Iterator[tuple[str, ...]]:
    """Yield the kind and the gold, predicted and trivial TORDER of each pair with a gold link."""
    reference, creation = example.reference, trivial_anchor(example)

    def anchors(place: Place | None) -> tuple[Anchor | None, ...]:
        if place is None:
            return creation, creation, creation
        gold = value_at(reference, place, "anchor")
        found = value_at(example.predicted, place, "anchor")
        return gold, found, creation if place.group == EVENTS else gold

    for source, target, _, _ in placed_links(reference, TLINKS, mentions_of(reference)):
        events = [place for place in (source, target) if place and place.group == EVENTS]
        if events and all(anchors(event)[0] for event in events):
            kind = _KINDS[0 if target is None else len(events)]
            yield kind, *map(induce, anchors(source), anchors(target))


def _weighted_f(counts: Counts, kind: str, suffix: str) -> float | None:
    total = weighted = 0.0
    for label in TORDER_LABELS:
        gold = counts[kind, "gold", label]
        f = f_score(
            counts[kind, "right" + suffix, label], counts[kind, "found" + suffix, label], gold
        )
        total, weighted = total + gold, weighted + gold * (f or 0)
    return share(weighted, total)


def _summarise(counts: Counts) -> Scores:
    scores = {}
    for suffix in _SUFFIXES:
        scores[f"torder_accuracy{suffix}"] = share(counts["right" + suffix], counts["pairs"])
        for kind in _KINDS:
            scores[f"torder_{kind}_f{suffix}"] = _weighted_f(counts, kind, suffix)
    return scores


score_torders = Metrics(_count, _summarise)
