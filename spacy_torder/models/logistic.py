"""Logistic regression on a few inputs, by Newton's method."""

import numpy as np

from .arrays import Bools, Floats

_STEPS = 25


def fit_logistic(inputs: Floats, answers: Bools, prior: Floats, pull: float) -> list[float]:
    """Return a weight for each column of `inputs`. `pull` draws the weights towards `prior`."""
    weights = np.zeros(len(prior))
    for _ in range(_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        gradient = inputs.T @ (chances - answers) + pull * (weights - prior)
        curvature = inputs.T * (chances * (1 - chances)) @ inputs + pull * np.eye(len(prior))
        weights -= np.linalg.solve(curvature, gradient)
    return [float(weight) for weight in weights]
