"""From pair logits to each event's anchor, and from gold anchors to the logits' gradient."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import IMPOSSIBLE, Floats, Ints, likelihood_loss, softmax
from ..mentions import CREATION
from .candidates import CARRY, Candidates, keys_of
from .context import Context
from .templates import Template

_EVENTS_PER_BLOCK = 256
_BEST_CANDIDATES, _BEST_ANCHORS = 32, 6
# Among candidates that give one anchor, one that uses a time is the more telling evidence.
_EVIDENCE_PREFERENCE = 5


class Guesses(NamedTuple):
    """A few anchors for each event, the likeliest first."""

    anchors: Ints
    #: The table rows of the two times behind each anchor.
    times: Ints
    chances: Floats


def choose(
    context: Context, templates: Sequence[Template], logits: Floats, *, carry: bool, multi_day: bool
) -> Guesses:
    logits = _by_event(context, logits)
    blocks = []
    for start in range(0, len(logits), _EVENTS_PER_BLOCK):
        block = slice(start, start + _EVENTS_PER_BLOCK)
        candidates = Candidates(context, templates, block)
        if not multi_day:
            candidates.possible &= ~candidates.is_multi_day
        blocks.append(_own_guesses(candidates, softmax(candidates.score(logits[block]))))
    own = Guesses(*map(np.concatenate, zip(*blocks, strict=True)))
    if not carry:
        return own
    count, neighbours = len(logits), context.neighbours
    chances = _attention(context, logits)[:, :, None] * own.chances[neighbours]
    anchors, times = own.anchors[neighbours], own.times[neighbours]
    return _merge(
        Guesses(
            anchors.reshape(count, -1, 5), times.reshape(count, -1, 2), chances.reshape(count, -1)
        )
    )


def loss(
    context: Context, templates: Sequence[Template], logits: Floats, gold: Ints
) -> tuple[float, Floats]:
    """`gold` holds each event's encoded anchor, or negative numbers where it has none."""
    by_event, right = _by_event(context, logits), keys_of(gold)[:, None]
    d_logits = np.zeros_like(by_event)
    candidates = Candidates(context, templates, slice(None))
    chances = softmax(candidates.score(by_event))
    keys = keys_of(candidates.anchors(np.arange(chances.shape[1])[None]))
    own_loss, d_scores = likelihood_loss(chances, keys == right)
    candidates.backprop(d_scores, d_logits)
    # A neighbour is right as far as its own guesses are, just as when predicting.
    own = _own_guesses(candidates, chances)
    is_right = keys_of(own.anchors)[context.neighbours] == right[:, :, None]
    rightness = (own.chances[context.neighbours] * is_right).sum(axis=2)
    carry_loss, d_attention = likelihood_loss(_attention(context, by_event), rightness)
    d_logits[:, _carry_pairs(context), CARRY] = d_attention
    return own_loss + carry_loss, d_logits.reshape(logits.shape)


def _by_event(context: Context, logits: Floats) -> Floats:
    return logits.reshape(len(context.times), -1, logits.shape[1])


def _carry_pairs(context: Context) -> Ints:
    """An event's pair with the creation date also weighs its own guesses."""
    return np.array([0, *(context.times.shape[1] + np.arange(1, context.neighbours.shape[1]))])


def _attention(context: Context, logits: Floats) -> Floats:
    weights = logits[:, _carry_pairs(context), CARRY]
    return softmax(np.where(context.has_neighbour, weights, np.float32(IMPOSSIBLE)))


def _own_guesses(candidates: Candidates, chances: Floats) -> Guesses:
    kept = min(_BEST_CANDIDATES, chances.shape[1])
    best = np.argpartition(-chances, kept - 1, axis=1)[:, :kept]
    chances = np.take_along_axis(chances, best, axis=1)
    return _merge(Guesses(candidates.anchors(best), candidates.times(best), chances))


def _merge(guesses: Guesses) -> Guesses:
    """Add up each event's guesses of the same anchor, and keep the likeliest."""
    events = np.arange(len(guesses.chances))[:, None]
    keys = keys_of(guesses.anchors)
    telling = guesses.chances * np.where(
        guesses.times[:, :, 0] == CREATION, 1, _EVIDENCE_PREFERENCE
    )
    order = np.lexsort((-telling, keys), axis=1)
    keys = keys[events, order]
    is_first = np.ones(keys.shape, np.bool_)
    is_first[:, 1:] = keys[:, 1:] != keys[:, :-1]
    totals = np.zeros(keys.shape, np.float32)
    totals[is_first] = np.add.reduceat(
        guesses.chances[events, order].ravel(), np.flatnonzero(is_first)
    )
    best = np.argsort(-totals, axis=1, kind="stable")[:, :_BEST_ANCHORS]
    kept = order[events, best]
    return Guesses(guesses.anchors[events, kept], guesses.times[events, kept], totals[events, best])
