"""The single best guess of an event's anchor, among those whose begin lies in its window."""

from collections.abc import Sequence

from ..data.proposals import AnchorGuess
from ..order.anchor import Anchor
from ..order.days import ANY_DAY, Days
from .begins import Begin

#: The say of the story head, which knows begins only, beside the anchor head's.
STORY_WEIGHT = 1.0


def best_anchor(
    guesses: Sequence[AnchorGuess], begins: Sequence[Begin], window: Days
) -> AnchorGuess:
    """A begin that the anchor head has no anchor for stands for a single day."""
    support: dict[Days, float] = {}
    for begin in begins:
        support[begin.days] = support.get(begin.days, 0) + begin.chance
    fitting = [guess for guess in guesses if window.holds(_begin_of(guess.anchor))]
    guessed = {_begin_of(guess.anchor) for guess in fitting}
    fitting += [
        AnchorGuess(0, _single_day(begin.days), begin.evidence)
        for begin in begins
        if begin.days not in guessed and window.holds(begin.days)
    ]
    if not fitting:
        return AnchorGuess(0, _single_day(window), begins[0].evidence)
    rated = (
        guess._replace(
            chance=(guess.chance + STORY_WEIGHT * support.get(_begin_of(guess.anchor), 0))
            / (1 + STORY_WEIGHT)
        )
        for guess in fitting
    )
    return max(rated, key=lambda guess: guess.chance)


def _begin_of(anchor: Anchor | None) -> Days:
    return Days.of(*anchor.begin) if anchor else ANY_DAY


def _single_day(days: Days) -> Anchor | None:
    bounds = days.dates
    return Anchor((*bounds, *bounds)) if any(bounds) else None
