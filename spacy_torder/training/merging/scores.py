"""Precision and recall over pairs of mentions in different articles."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence

from ...chronology.matching import Matcher
from ...chronology.sameness import Rule
from ...chronology.terms import stems
from ...data.segment import Range
from .articles import Labelled

#: Names the entry of each mention, by the number of its document and its characters.
Grouping = Callable[[Sequence[Labelled]], dict[tuple[int, Range], Hashable]]


def by_rule(rule: Rule) -> Grouping:
    def grouping(pile: Sequence[Labelled]) -> dict[tuple[int, Range], Hashable]:
        matcher = Matcher([article.digest for article in pile])
        return {
            (key.document, mention): number
            for number, group in enumerate(matcher.groups(rule))
            for key in group.members
            for mention in matcher[key].mentions
        }

    return grouping


def by_stem(pile: Sequence[Labelled]) -> dict[tuple[int, Range], Hashable]:
    return {
        (number, mention): tuple(stems(article.source.text[slice(*mention)]))
        for number, article in enumerate(pile)
        for mention in article.instances
    }


def score(groups: Iterable[Sequence[Labelled]], grouping: Grouping) -> tuple[float, float]:
    right = merged = true = 0
    for pile in groups:
        entries = grouping(pile)
        rows = [
            (number, entries.get((number, mention), (number, mention)), instance)
            for number, article in enumerate(pile)
            for mention, instance in article.instances.items()
        ]
        right += _pairs([(number, (entry, instance)) for number, entry, instance in rows])
        merged += _pairs([(number, entry) for number, entry, _ in rows])
        true += _pairs([(number, instance) for number, _, instance in rows])
    return right / max(merged, 1), right / max(true, 1)


def _pairs(members: Sequence[tuple[int, Hashable]]) -> int:
    whole, within = Counter(group for _, group in members), Counter(members)
    return (sum(n * n for n in whole.values()) - sum(n * n for n in within.values())) // 2
