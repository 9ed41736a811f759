"""The TempEval-3 scores for time expressions (UzZaman et al. 2013), by character offset."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spacy.tokens import Doc
from spacy.training import Example

_MEASURES = ("strict", "relaxed", "value", "type")


class Tagged(NamedTuple):
    start: int
    end: int
    label: str
    value: str | None


def score_timexes(examples: Iterable[Example]) -> dict[str, float | None]:
    """Score the examples whose reference has a "timexes" group."""
    return score_documents(
        (_tagged(example.reference), _tagged(example.predicted))
        for example in examples
        if "timexes" in example.reference.spans
    )


def score_documents(
    documents: Iterable[tuple[Sequence[Tagged], Sequence[Tagged]]],
) -> dict[str, float | None]:
    """Score pairs of gold and predicted mentions. With no mention at all, each score is `None`.

    A strict match has the same extent, and a relaxed one overlaps. The value and type scores
    count the relaxed matches that agree on that attribute.
    """
    counts: Counter[str] = Counter()
    for gold, predicted in documents:
        counts.update(gold=len(gold), predicted=len(predicted))
        for expected, found in align(gold, predicted):
            counts["relaxed"] += 1
            counts["strict"] += expected[:2] == found[:2]
            counts["value"] += expected.value == found.value
            counts["type"] += expected.label == found.label
    scores: dict[str, float | None] = {}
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
