"""Micro-averaged precision, recall and F, in percent."""

from collections.abc import Collection, Hashable, Iterable
from typing import NamedTuple

from ...data.mention import Mention
from ...scoring.counts import f_score


class Found(NamedTuple):
    """A mention, by character offset."""

    document: str
    start: int
    end: int
    label: str


class Score(NamedTuple):
    """Counts, so that the scores of folds add up."""

    right: int
    found: int
    gold: int

    @property
    def precision(self) -> float:
        return percent(self.right, self.found)

    @property
    def recall(self) -> float:
        return percent(self.right, self.gold)

    @property
    def f(self) -> float:
        return 100 * (f_score(*self) or 0.0)


def as_found(document: str, mentions: Iterable[Mention] | None) -> list[Found]:
    return [Found(document, m.start, m.end, m.label) for m in mentions or ()]


def percent(part: int, whole: int) -> float:
    return 100 * part / whole if whole else 0.0


def score(found: Collection[Hashable], gold: Collection[Hashable]) -> Score:
    return Score(len(set(found) & set(gold)), len(found), len(gold))


def score_mentions(
    found: Iterable[Found], gold: Iterable[Found], *, typed: bool, sloppy: bool = False
) -> Score:
    """A sloppy match needs only the same right boundary."""

    def keys(mentions: Iterable[Found]) -> list[Hashable]:
        return [(m.document, sloppy or m.start, m.end, typed and m.label) for m in mentions]

    return score(keys(found), keys(gold))
