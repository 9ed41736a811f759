"""How often the TORDER from predicted anchors equals that from gold anchors."""

from collections import Counter
from itertools import combinations

from spacy.training import Example

from ..extensions.values import value_at
from ..order.induce import induce
from .anchors import gold_anchors, trivial_anchor
from .counts import Counts, Metrics, Scores, share


def _count(example: Example) -> Counts:
    counts: Counts = Counter()
    trivial = trivial_anchor(example)
    events = [(gold, value_at(example.predicted, e, "anchor")) for e, gold in gold_anchors(example)]
    for ((gold_a, a), (gold_b, b)), count in Counter(combinations(events, 2)).items():
        gold = induce(gold_a, gold_b)
        counts["pairs"] += count
        counts["right"] += count * (induce(a, b) == gold)
        counts["trivial"] += count * (induce(trivial, trivial) == gold)
    return counts


def _summarise(counts: Counts) -> Scores:
    return {
        "torder_accuracy": share(counts["right"], counts["pairs"]),
        "torder_accuracy_trivial": share(counts["trivial"], counts["pairs"]),
    }


score_torders = Metrics(_count, _summarise)
