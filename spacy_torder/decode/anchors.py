"""The best guess of each event's anchor, among those that its window and the sequence allow."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ..data.proposals import AnchorGuess
from ..order.anchor import Anchor
from ..order.axis import Clock, extent_of
from ..order.days import ANY_DAY, Days
from .begins import Begin

#: What an anchor that goes against the sequence costs, in events whose anchor is right.
_CONFLICT = 0.1
_BEAM = 8
_LEAST_COUNTED = 0.05


class _Path(NamedTuple):
    #: The sum of its anchors' chances.
    worth: float
    guess: AnchorGuess | None = None
    rest: "_Path | None" = None


def rated_anchors(
    guesses: Sequence[AnchorGuess], begins: Sequence[Begin], window: Days
) -> list[AnchorGuess]:
    """Return the likeliest first. A begin that the anchor head has no anchor for stands for a
    single day, and so does the window, as a last resort."""
    support: dict[Days, float] = {}
    for begin in begins:
        support[begin.days] = support.get(begin.days, 0) + begin.chance
    fitting = [g for g in _with_counted_ends(guesses) if window.holds(_begin_of(g.anchor))]
    guessed = {_begin_of(guess.anchor) for guess in fitting}
    for begin in (*begins, begins[0]._replace(days=window)):
        if begin.days not in guessed and window.holds(begin.days):
            guessed.add(begin.days)
            fitting.append(AnchorGuess(0, _single_day(begin.days), begin.evidence))
    return sorted((_rated(guess, support) for guess in fitting), key=lambda guess: -guess.chance)


def _rated(guess: AnchorGuess, support: dict[Days, float]) -> AnchorGuess:
    """The story head knows only begins. It has half the say, and a veto on the other half."""
    begin = _begin_of(guess.anchor)
    allowed = sum(chance for days, chance in support.items() if days.meets(begin))
    return guess._replace(chance=(guess.chance * allowed + support.get(begin, 0)) / 2)


def anchors_in_sequence(
    choices: Sequence[tuple[Sequence[AnchorGuess], Clock | None]],
) -> list[AnchorGuess]:
    """Choose an anchor for each event of a sequence, so that few lie before an earlier one."""
    # Each path is keyed by the point of the axis that its anchors have reached.
    paths = {-inf: _Path(0)}
    for guesses, clock in choices:
        extended: dict[float, _Path] = {}
        for guess in guesses:
            low, high, _, _ = extent_of(guess.anchor, clock)
            for reached, path in paths.items():
                worth = path.worth + guess.chance - _CONFLICT * (high <= reached)
                point = max(reached, low)
                if point not in extended or worth > extended[point].worth:
                    extended[point] = _Path(worth, guess, path)
        paths = _worth_keeping(extended)
    chosen, best = [], paths[max(paths)]
    while best.guess and best.rest:
        chosen.append(best.guess)
        best = best.rest
    return chosen[::-1]


def _with_counted_ends(guesses: Sequence[AnchorGuess]) -> Sequence[AnchorGuess]:
    """Let an end that a duration gives take the place of an open one after the same begin."""
    best = guesses[0].anchor if guesses else None
    if best and best.multi_day and best.end.before is None:
        for guess in guesses[1:]:
            is_counted = any(type_ == "DURATION" for _, _, type_ in guess.evidence)
            anchor = guess.anchor if is_counted and guess.chance >= _LEAST_COUNTED else None
            if anchor and anchor.begin == best.begin and all(anchor.end):
                others = (other for other in guesses[1:] if other is not guess)
                return guess._replace(chance=guesses[0].chance), *others
    return guesses


def _worth_keeping(paths: dict[float, _Path]) -> dict[float, _Path]:
    """A path that has gone further must be worth more, since it leaves less room."""
    kept: list[float] = []
    for point in sorted(paths):
        if not kept or paths[point].worth > paths[kept[-1]].worth:
            kept.append(point)
    return {point: paths[point] for point in (kept[0], *kept[-_BEAM:])}


def _begin_of(anchor: Anchor | None) -> Days:
    return Days.of(*anchor.begin) if anchor else ANY_DAY


def _single_day(days: Days) -> Anchor | None:
    bounds = days.dates
    return Anchor((*bounds, *bounds)) if any(bounds) else None
