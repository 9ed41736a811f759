"""Platt scaling: make an anchor's score the chance that the anchor is right."""

from math import exp, log

import numpy as np

from ..arrays import Bools, Floats
from ..logistic import fit_logistic

#: Pulls towards no change, which matters only when there are few examples.
_PRIOR = 5.0


def calibrated(chance: float, slope: float, shift: float) -> float:
    return 1 / (1 + exp(-slope * _log_odds(chance) - shift))


def fit_calibration(chances: Floats, is_right: Bools) -> list[float]:
    """Return the slope and the shift, by logistic regression."""
    inputs = np.array([(_log_odds(chance), 1) for chance in chances]).reshape(-1, 2)
    unchanged = np.array([1.0, 0.0])
    return [round(weight, 4) for weight in fit_logistic(inputs, is_right, unchanged, _PRIOR)]


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-3), 1 - 1e-3)
    return log(chance / (1 - chance))
