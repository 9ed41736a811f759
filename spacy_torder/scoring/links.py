"""The pair classifier's F1 on the gold pairs of each label set."""

from collections import Counter

from spacy.tokens import Doc
from spacy.training import Example

from ..extensions.groups import mentions_of
from ..extensions.links import given_label_sets, placed_links
from ..extensions.storage import EVENTS, Place
from ..order.labels import VAGUE, invert
from .counts import Counts, Metrics, Scores, f_score


def event_pair_labels(doc: Doc, label_set: str) -> dict[tuple[Place, Place], str]:
    """Return the label of each pair of events, taken in text order."""
    labels = {}
    for source, target, label, _ in placed_links(doc, label_set, mentions_of(doc, EVENTS)):
        if target and source < target:
            labels[source, target] = label
        elif target:
            labels[target, source] = invert(label)
    return labels


def _count(example: Example) -> Counts:
    counts: Counts = Counter()
    for name in given_label_sets(example.reference):
        found = event_pair_labels(example.predicted, name)
        for pair, gold in event_pair_labels(example.reference, name).items():
            label = found.get(pair, VAGUE)
            counts[name, "pairs"] += 1
            counts[name, "label", gold] += 1
            counts[name, "right"] += label == gold
            counts[name, "answered"] += label != VAGUE
            counts[name, "answered right"] += label == gold != VAGUE
    return counts


def _summarise(counts: Counts) -> Scores:
    """`_f` counts VAGUE as a class and `_answered_f` as no answer. `_trivial` is the commonest."""
    scores: Scores = {"tlinks_f": None}
    for name in sorted({key[0] for key in counts}):
        pairs, vague = counts[name, "pairs"], counts[name, "label", VAGUE]
        labels = {key[2]: count for key, count in counts.items() if key[:2] == (name, "label")}
        commonest_answer = max((n for label, n in labels.items() if label != VAGUE), default=0)
        scores[f"{name}_f"] = f_score(counts[name, "right"], pairs, pairs)
        scores[f"{name}_f_trivial"] = f_score(max(labels.values()), pairs, pairs)
        answers = counts[name, "answered right"], counts[name, "answered"]
        scores[f"{name}_answered_f"] = f_score(*answers, pairs - vague)
        scores[f"{name}_answered_f_trivial"] = f_score(commonest_answer, pairs, pairs - vague)
    return scores


score_links = Metrics(_count, _summarise)
