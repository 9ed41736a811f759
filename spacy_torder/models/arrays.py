"""Array types and the small pieces of arithmetic that the models share."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]

#: The logit of something that cannot be chosen.
IMPOSSIBLE = -1e4


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    probabilities: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return probabilities


def sigmoid(logits: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return chances


def likelihood_loss(probabilities: Floats, correctness: Floats | Bools) -> tuple[float, Floats]:
    """Return the negative log of the chance of choosing right, and its gradient to the logits.

    Any number of choices may be right, wholly or in part. A row with none is not learnt from.
    """
    right = probabilities * correctness
    chance = right.sum(axis=-1, keepdims=True)
    learnable = chance > 1e-30
    chance = np.where(learnable, chance, 1)
    return float(-np.log(chance).sum()), (probabilities - right / chance) * learnable


def one_hot(values: Ints, sizes: Sequence[int]) -> Floats:
    """Encode each column of `values`, whose number of categories is in `sizes`, side by side."""
    encoded = np.zeros((len(values), sum(sizes)), np.float32)
    encoded[np.arange(len(values))[:, None], values + np.cumsum([0, *sizes[:-1]])] = 1
    return encoded


def ranges(starts: Ints, ends: Ints) -> Ints:
    """Concatenate `range(start, end)` for each pair."""
    lengths = ends - starts
    return np.repeat(ends - np.cumsum(lengths), lengths) + np.arange(lengths.sum())
