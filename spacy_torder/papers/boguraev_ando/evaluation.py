"""The measurements of any system's output, as counts for the tables."""

from collections.abc import Callable, Sequence
from typing import Any

from ...data.mention import Mention
from ...data.source import Source
from .data import Document
from .links import Pair, score_links
from .scores import Found, Score, as_found, score_mentions

Measurements = dict[str, Any]


def pooled(parts: Sequence[Any]) -> Any:
    """Add up the measurements of several folds."""
    if isinstance(parts[0], dict):
        keys = dict.fromkeys(key for part in parts for key in part)
        return {key: pooled([part[key] for part in parts if key in part]) for key in keys}
    if isinstance(parts[0], int):
        return sum(parts)
    return [sum(counts) for counts in zip(*parts, strict=True)]


def gold_mentions(
    documents: Sequence[Document], mentions_of: Callable[[Source], Sequence[Mention] | None]
) -> list[Found]:
    return [m for d in documents for m in as_found(d.record.name, mentions_of(d.record))]


def measure_timexes(
    found: Sequence[Found], types_of_gold: Sequence[str], documents: Sequence[Document]
) -> Measurements:
    gold = gold_mentions(documents, lambda record: record.timexes)
    right = sum(label == m.label for label, m in zip(types_of_gold, gold, strict=True))
    return {
        "span": score_mentions(found, gold, typed=False),
        "sloppy": score_mentions(found, gold, typed=False, sloppy=True),
        "type": Score(right, len(gold), len(gold)),
        "span+type": score_mentions(found, gold, typed=True),
        "sloppy+type": score_mentions(found, gold, typed=True, sloppy=True),
    }


def measure_events(
    typed: Sequence[Found], untyped: Sequence[Found], documents: Sequence[Document]
) -> Measurements:
    gold = gold_mentions(documents, lambda record: record.events)
    return {
        "typed": score_mentions(typed, gold, typed=True),
        "untyped": score_mentions(untyped, gold, typed=False),
    }


def measure_signals(found: Sequence[Found], documents: Sequence[Document]) -> Measurements:
    measurements = {}
    for corpus in ("AQUAINT", "MEANTIME"):
        part = [
            d for d in documents if d.record.name.startswith("meantime") == (corpus == "MEANTIME")
        ]
        names = {document.record.name for document in part}
        gold = gold_mentions(part, lambda record: record.signals)
        measurements[corpus] = {
            "documents": len(part),
            "signals": len(gold),
            "score": score_mentions([m for m in found if m.document in names], gold, typed=False),
        }
    return measurements


def measure_links(
    typed: Sequence[str], untyped: Sequence[str], pairs: Sequence[Pair]
) -> Measurements:
    return {
        "typed": score_links(typed, pairs, typed=True),
        "untyped": score_links(untyped, pairs, typed=False),
    }
