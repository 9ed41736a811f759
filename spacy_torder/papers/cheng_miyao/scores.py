"""The paper's metrics, from counts whose keys are paths such as `pairs/kind/gold/found`."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping

from ...order.labels import VAGUE
from ...scoring.counts import bootstrap, f_score

Counts = Mapping[str, int]
ByDocument = dict[str, Counts]

PRECISE, IMPRECISE, OVERALL = "Precise", "Imprecise", "Overall"
ALL, NON_VAGUE = "All", "Non-VAGUE"
#: Stands for any part of a key.
ANY = "*"


def key(*parts: str) -> str:
    return "/".join(parts)


def pooled(results: ByDocument, names: Collection[str] | None = None) -> Counts:
    counts: Counter[str] = Counter()
    for name in results if names is None else names:
        counts.update(results.get(name, {}))
    return counts


def total(counts: Counts, *start: str) -> int:
    """Add up the counts whose keys begin with these parts."""
    return sum(
        count
        for name, count in counts.items()
        if all(want in (ANY, part) for want, part in zip(start, name.split("/"), strict=False))
    )


def percent(part: float, whole: float) -> float | None:
    return 100 * part / whole if whole else None


def gold_pairs(counts: Counts, kind: str, row: str) -> int:
    """`row` is a label, `OVERALL` or `NON_VAGUE`."""
    return sum(total(counts, "pairs", kind, label) for label in _labels(counts, kind, row))


def weighted_f(counts: Counts, kind: str, row: str) -> float | None:
    """Weigh the F1 of each of the row's labels by its number of gold pairs."""
    weighted = 0.0
    for label in _labels(counts, kind, row):
        gold, found = total(counts, "pairs", kind, label), total(counts, "pairs", kind, ANY, label)
        weighted += gold * (f_score(total(counts, "pairs", kind, label, label), found, gold) or 0)
    return percent(weighted, gold_pairs(counts, kind, row))


def accuracy(counts: Counts, source: str, events: str, match: str) -> float | None:
    """`match` is `exact`, or `partial`, which includes it."""
    scope = "anchors", source, ANY if events == OVERALL else events
    right = sum(total(counts, *scope, outcome) for outcome in {"exact", match})
    return percent(right, total(counts, *scope))


def interval(
    results: ByDocument, names: Collection[str], score: Callable[[Counts], float | None]
) -> tuple[float, float]:
    """Return a score's 95% interval over some documents."""
    documents = [results[name] for name in sorted(names)]
    return bootstrap(documents, lambda counts: {"score": score(counts)})["score"]


def _labels(counts: Counts, kind: str, row: str) -> list[str]:
    start = key("pairs", kind, "")
    gold = {
        name.split("/")[2] for name, count in counts.items() if count and name.startswith(start)
    }
    return sorted({OVERALL: gold, NON_VAGUE: gold - {VAGUE}}.get(row, gold & {row}))
