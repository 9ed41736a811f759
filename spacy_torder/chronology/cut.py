"""What the model says of an event's sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from ..data.segment import Range

#: In characters: how far a cut may move to a word's or a phrase's edge, and to reach a hedge or a
#: subject.
NEAR, FAR, FARTHEST = 25, 70, 200


class Cut(NamedTuple):
    #: A clause, perhaps after its subject.
    pieces: Sequence[Range]
    event: Range
    #: The time expressions, and of them those that the entry's date repeats.
    times: Sequence[Range] = ()
    dates: Sequence[Range] = ()
    #: Where the verbs of other entries begin.
    others: Sequence[int] = ()
