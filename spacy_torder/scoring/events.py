"""Span F1 of events and signals, and span-and-class F1 of events."""

from collections import Counter

from spacy.training import Example

from ..extensions.gold import unlabelled_parts
from ..extensions.groups import mentions_of
from ..extensions.storage import EVENTS, SIGNALS
from .counts import Counts, Metrics, Scores, f_score, share


def _count(example: Example) -> Counts:
    counts: Counts = Counter()
    for key in {EVENTS, SIGNALS} & set(example.reference.spans) - unlabelled_parts(
        example.reference
    ):
        gold, found = mentions_of(example.reference, key), mentions_of(example.predicted, key)
        both = gold.keys() & found.keys()
        counts[key, "gold"], counts[key, "found"], counts[key, "span"] = map(
            len, (gold, found, both)
        )
        counts[key, "class"] = sum(gold[place].label_ == found[place].label_ for place in both)
    return counts


def _summarise(counts: Counts) -> Scores:
    def f(key: str, match: str) -> float | None:
        return f_score(counts[key, match], counts[key, "found"], counts[key, "gold"])

    return {
        "event_f": f(EVENTS, "span"),
        "event_p": share(counts[EVENTS, "span"], counts[EVENTS, "found"]),
        "event_r": share(counts[EVENTS, "span"], counts[EVENTS, "gold"]),
        "event_class_f": f(EVENTS, "class"),
        "signal_f": f(SIGNALS, "span"),
    }


score_events = Metrics(_count, _summarise)
