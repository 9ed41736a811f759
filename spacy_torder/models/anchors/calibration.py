"""Platt scaling: make an anchor's score the chance that the anchor is right."""

import numpy as np

from ..arrays import Bools, Floats

_NEWTON_STEPS = 25
#: Pulls towards no change, which matters only when there are few examples.
_PRIOR = 5.0


def calibrated(chances: Floats, slope: float, shift: float) -> Floats:
    scores: Floats = 1 / (1 + np.exp(-slope * _log_odds(chances) - shift))
    return scores


def fit_calibration(chances: Floats, is_right: Bools) -> list[float]:
    """Return the slope and the shift, by logistic regression."""
    inputs = np.stack([_log_odds(chances), np.ones(len(chances))], axis=1)
    unchanged = np.array([1.0, 0.0])
    weights = np.zeros(2)
    for _ in range(_NEWTON_STEPS):
        scores = calibrated(chances, *weights)
        gradient = inputs.T @ (scores - is_right) + _PRIOR * (weights - unchanged)
        curvature = inputs.T * (scores * (1 - scores)) @ inputs + _PRIOR * np.eye(2)
        weights -= np.linalg.solve(curvature, gradient)
    return [round(float(weight), 4) for weight in weights]


def _log_odds(chances: Floats) -> Floats:
    chances = np.clip(chances, 1e-3, 1 - 1e-3)
    odds: Floats = np.log(chances / (1 - chances))
    return odds
