"""The loss for differing from a teacher, who answers for all events. Labels cover a sixth."""

import numpy as np

from ..arrays import Floats, sigmoid, softmax
from .answers import WEIGHTS
from .chapters import Chapter
from .logits import Logits, Ways, without_impossible

#: What an event weighs that the teacher takes for no entry. An entry weighs 1.
_MINOR_EVENT = 0.2
#: A pair's order weighs less with each event between the two, down to `_FAR_PAIR`.
_NEAR_PAIR, _FAR_PAIR, _PAIR_REACH = 0.2, 0.04, 12
_UNLIKE_PAIR = 0.3


def imitate(flat: Floats, taught: Floats, chapter: Chapter) -> tuple[float, Floats]:
    """Return the cross-entropy of a chapter's logits with the teacher's, and its gradient."""
    student, teacher = (
        without_impossible(Logits.view(f, chapter), chapter) for f in (flat, taught)
    )
    total, gradient = 0.0, np.zeros_like(flat)
    d_logits = Logits.view(gradient, chapter)
    for name, weights in _choice_weights(teacher, chapter).items():
        chances, wanted = softmax(getattr(student, name)), softmax(getattr(teacher, name))
        getattr(d_logits, name)[:] = (chances - wanted) * weights * WEIGHTS[name]
        total -= WEIGHTS[name] * float((np.log(chances + 1e-30) * wanted * weights).sum())
    for name, weights in _question_weights(teacher, chapter).items():
        field, wanted = getattr(student, name), sigmoid(getattr(teacher, name))
        getattr(d_logits, name)[:] = (sigmoid(field) - wanted) * weights * WEIGHTS[name]
        total += WEIGHTS[name] * float(((np.logaddexp(0, field) - wanted * field) * weights).sum())
    return total, gradient


def _event_weights(teacher: Logits) -> Floats:
    return _MINOR_EVENT + (1 - _MINOR_EVENT) * sigmoid(teacher.importance)[:, None]


def _choice_weights(teacher: Logits, chapter: Chapter) -> dict[str, Floats]:
    """A choice matters as far as the teacher's other answers would use it."""
    events, ways, columns = _event_weights(teacher), softmax(teacher.way), Ways.of(chapter)
    is_counted = ways[:, columns.plus_amount : columns.with_event].sum(axis=1, keepdims=True)
    return {
        "way": events,
        "base": events * is_counted,
        "low": events * ways[:, :1],
        "high": events * ways[:, :1],
        "clock": events,
        "same": np.ones_like(events),
        "statement": (_MINOR_EVENT / 2 + sigmoid(teacher.lead))[:, None, None],
    }


def _question_weights(teacher: Logits, chapter: Chapter) -> dict[str, Floats]:
    events, (is_point, _) = _event_weights(teacher), chapter.uses
    places = np.arange(len(events), dtype=np.float32)
    nearness = np.exp(-np.abs(places[:, None] - places) / _PAIR_REACH)
    return {
        "limits": events * is_point / np.sqrt(is_point.sum(axis=1, keepdims=True)),
        "after": events * events.T * (_FAR_PAIR + _NEAR_PAIR * nearness),
        "alike": np.tril(np.maximum(events, events.T), k=-1) * _UNLIKE_PAIR
        + np.tril(sigmoid(teacher.alike), k=-1) * (1 - _UNLIKE_PAIR),
        "importance": np.ones_like(places),
        "lead": np.ones_like(places),
    }
