"""Every metric is worked out from counts that add up over documents."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from spacy.training import Example

Counts = Counter[Any]
Scores = dict[str, float | None]

_RESAMPLES = 1000


@dataclass(frozen=True)
class Metrics:
    """A scorer. A score is `None` where the documents hold no gold label for it."""

    count: Callable[[Example], Counts]
    summarise: Callable[[Counts], Scores]

    def __call__(self, examples: Iterable[Example], **kwargs: Any) -> Scores:
        return self.summarise(_total(map(self.count, examples)))

    def intervals(self, examples: Sequence[Example]) -> dict[str, tuple[float, float]]:
        return bootstrap([self.count(example) for example in examples], self.summarise)


def bootstrap(
    documents: Sequence[Mapping[Any, float]], summarise: Callable[[Counts], Scores]
) -> dict[str, tuple[float, float]]:
    """Return each score's 95% interval, by resampling the documents' counts."""
    keys = list({key for document in documents for key in document})
    table = np.array([[document.get(key, 0) for key in keys] for document in documents])
    chances = np.full(len(documents), 1 / len(documents))
    draws = np.random.default_rng(0).multinomial(len(documents), chances, _RESAMPLES)
    values: dict[str, list[float]] = {}
    for totals in (draws @ table).tolist():
        for name, score in summarise(Counter(dict(zip(keys, totals, strict=True)))).items():
            if score is not None:
                values.setdefault(name, []).append(score)
    ends = {name: np.percentile(scores, [2.5, 97.5]) for name, scores in values.items()}
    return {name: (float(low), float(high)) for name, (low, high) in ends.items()}


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def f_score(right: float, predicted: float, gold: float) -> float | None:
    return 2 * right / (predicted + gold) if gold else None


def _total(counts: Iterable[Counts]) -> Counts:
    total: Counts = Counter()
    for document in counts:
        total.update(document)
    return total
