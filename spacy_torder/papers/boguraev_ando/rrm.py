"""Robust Risk Minimization (Zhang, Damerau and Johnson 2002), for all folds at once."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from .data import FOLDS

Floats = NDArray[np.float32]

#: The weight of the loss against that of the weights' norm. Neither setting was tuned.
COST = 0.1
PASSES = 10


class FeatureIndex(dict[str, int]):
    """The column of each feature name."""

    def matrix(self, examples: Iterable[Iterable[str]]) -> csr_array:
        """Return a binary row for each example, and give new names their columns."""
        columns: list[int] = []
        ends = [0]
        for names in examples:
            columns += sorted({self.setdefault(name, len(self)) for name in names})
            ends.append(len(columns))
        ones = np.ones(len(columns), np.float32)
        return csr_array((ones, columns, ends), shape=(len(ends) - 1, len(self)))


def train(features: csr_array, targets: Floats, *, passes: int = PASSES) -> Floats:
    """Return a column of weights for each column of targets.

    A target is 1, -1, or 0 to leave the example out for that column. The loss of a margin `m` is
    0 above 1, `(1 - m)² / 2` down to -1, and `-2m` below, where growing only linearly makes it
    robust to wrong labels. It is minimised in the dual, one example at a time.
    """
    weights = np.zeros((features.shape[1], targets.shape[1]), np.float32)
    duals = np.zeros_like(targets)
    steps = (1 / (1 / COST + features.power(2).sum(axis=1))).tolist()
    ends, all_columns = features.indptr.tolist(), features.indices.astype(np.intp)
    random = np.random.default_rng(0)
    for _ in range(passes):
        for i in random.permutation(len(targets)).tolist():
            row = slice(ends[i], ends[i + 1])
            columns, values = all_columns[row], features.data[row]
            active, dual, target = weights.take(columns, axis=0), duals[i], targets[i]
            wanted = dual + steps[i] * (1 - dual / COST - target * (values @ active))
            change = np.minimum(np.maximum(wanted, 0), 2 * COST) - dual
            dual += change
            active += np.dot(values[:, None], (change * target)[None])
            weights[columns] = active
    return weights


def train_folds(
    features: csr_array, labels: Sequence[str], folds: Sequence[int]
) -> tuple[list[str], Floats]:
    """Return the classes, and one-against-the-rest weights by feature, fold and class.

    The weights of a fold are learnt from the examples of all other folds.
    """
    classes = sorted(set(labels))
    signs = np.where(np.array(labels)[:, None] == np.array(classes), 1, -1)
    learnt_from = np.array(folds)[:, None] != np.arange(FOLDS)
    targets = (learnt_from[:, :, None] * signs[:, None, :]).astype(np.float32)
    weights = train(features, targets.reshape(len(labels), -1))
    return classes, weights.reshape(len(weights), -1, len(classes))


def held_out_scores(features: csr_array, weights: Floats, folds: Sequence[int]) -> Floats:
    """Score each example by the weights that were learnt without its fold."""
    scores: Floats = features @ weights.reshape(len(weights), -1)
    return scores.reshape(len(folds), *weights.shape[1:])[np.arange(len(folds)), folds]


def classify(features: csr_array, labels: Mapping[int, str], folds: Sequence[int]) -> list[str]:
    """Label every row, learning from the rows of other folds that have a label."""
    rows = list(labels)
    classes, weights = train_folds(features[rows], list(labels.values()), [folds[i] for i in rows])
    return [classes[best] for best in held_out_scores(features, weights, folds).argmax(axis=1)]
