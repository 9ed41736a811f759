"""The TempEval-3 scores for time expressions (UzZaman et al. 2013), by character offset."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spacy.tokens import Doc
from spacy.training import Example

from .counts import Counts, Metrics, Scores, bootstrap

_MEASURES = ("strict", "relaxed", "value", "type")


class Tagged(NamedTuple):
    start: int
    end: int
    label: str
    value: str | None


#: Gold and predicted mentions.
_Document = tuple[Sequence[Tagged], Sequence[Tagged]]


def score_documents(documents: Iterable[_Document]) -> Scores:
    """With no mention at all, each score is `None`."""
    return _summarise(sum((_count(*document) for document in documents), Counter()))


def intervals_of(documents: Iterable[_Document]) -> dict[str, tuple[float, float]]:
    return bootstrap([_count(*document) for document in documents], _summarise)


def _count_example(example: Example) -> Counts:
    if "timexes" not in example.reference.spans:
        return Counter()
    return _count(_tagged(example.reference), _tagged(example.predicted))


def _count(gold: Sequence[Tagged], predicted: Sequence[Tagged]) -> Counts:
    """A strict match has the same extent, and a relaxed one overlaps.

    The value and type scores count the relaxed matches that agree on that attribute.
    """
    counts: Counts = Counter(gold=len(gold), predicted=len(predicted))
    for expected, found in align(gold, predicted):
        counts["relaxed"] += 1
        counts["strict"] += expected[:2] == found[:2]
        counts["value"] += expected.value == found.value
        counts["type"] += expected.label == found.label
    return counts


def _summarise(counts: Counts) -> Scores:
    scores: Scores = {}
    total = counts["gold"] + counts["predicted"]
    for measure in _MEASURES:
        for letter, divisor in (
            ("p", counts["predicted"]),
            ("r", counts["gold"]),
            ("f", total / 2),
        ):
            scores[f"timex_{measure}_{letter}"] = (
                counts[measure] / (divisor or 1) if total else None
            )
    return scores


def align(gold: Sequence[Tagged], predicted: Sequence[Tagged]) -> list[tuple[Tagged, Tagged]]:
    """Pair mentions one to one: equal extents first, then overlapping ones in text order."""
    unmatched: dict[tuple[int, int], list[Tagged]] = {}
    for found in predicted:
        unmatched.setdefault(found[:2], []).append(found)
    pairs, inexact = [], []
    for expected in sorted(gold, key=_extent):
        if same := unmatched.get(expected[:2]):
            pairs.append((expected, same.pop(0)))
        else:
            inexact.append(expected)
    rest = sorted((found for same in unmatched.values() for found in same), key=_extent)[::-1]
    for expected in inexact:
        while rest and rest[-1].end <= expected.start:
            rest.pop()
        if rest and rest[-1].start < expected.end:
            pairs.append((expected, rest.pop()))
    return pairs


def _extent(mention: Tagged) -> tuple[int, int]:
    return mention.start, mention.end


def _tagged(doc: Doc) -> list[Tagged]:
    return [
        Tagged(span.start_char, span.end_char, span.label_, span._.timex and span._.timex.value)
        for span in doc.spans.get("timexes", ())
    ]


score_timexes = Metrics(_count_example, _summarise)
