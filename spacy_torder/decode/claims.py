"""Claim only what holds: widen a run of days until the guesses in it reach the confidence."""

from collections import defaultdict
from collections.abc import Iterable
from math import inf

from ..order.days import ANY_DAY, Days

#: Far more than any closed run is wide, so that one open end costs less than two.
_OPEN_END = 1e7
_ROUNDING = 1e-9


def claim(guesses: Iterable[tuple[Days, float]], confidence: float) -> Days:
    """Return the narrowest run, between bounds that were guessed, that is likely enough."""
    chances: dict[Days, float] = defaultdict(float)
    for days, chance in guesses:
        chances[days] += chance
    best = max(chances, key=chances.__getitem__)
    confidence -= _ROUNDING
    if chances[best] >= confidence:
        return best
    firsts = {days.first for days in chances if days.first <= best.first}
    lasts = {days.last for days in chances if days.last >= best.last}
    for days in sorted((Days(first, last) for first in firsts for last in lasts), key=_cost):
        if sum(chance * _share(guess, days) for guess, chance in chances.items()) >= confidence:
            return days
    return ANY_DAY


def _cost(days: Days) -> float:
    return min(days.last, _OPEN_END) - max(days.first, -_OPEN_END)


def _share(guess: Days, days: Days) -> float:
    """Return the chance that an event which began within `guess` began within `days`."""
    if days.holds(guess):
        return 1
    return 0 if guess.width == inf else max(guess.shared(days).width, 0) / guess.width
