"""Learn `chronology/sameness.json`, whose weights suit only one pipeline's signatures."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path

import numpy as np

from ...chronology.matching import Key, Matcher
from ...chronology.sameness import Evidence, Regression, Rule
from ...chronology.terms import Likeness, Topic, names_in
from ...data.segment import blanked
from ...models.logistic import fit_logistic
from ...readers.structure import find_masked
from ..stories.texts import read_text
from .articles import Labelled, piles
from .scores import by_rule, score

#: On the training topics. The signatures were learnt from them too, so others score lower.
_PRECISION = 0.92
_THRESHOLDS = (0.2, 0.225, 0.25, 0.3, 0.4, 0.5)
_PENALTY = 0.3
_STRANGER_GENRES, _STRANGERS = ("accidents", "clinical", "judgments", "postmortems"), 24


def _examples(pile: Sequence[Labelled]) -> Iterator[tuple[Evidence, bool]]:
    matcher = Matcher([article.digest for article in pile])

    def instance(key: Key) -> str | None:
        labels = map(pile[key.document].instances.get, matcher[key].mentions)
        return next(filter(None, labels), None)

    for a, b, found in matcher.candidates():
        if a.document != b.document and instance(a) and instance(b):
            yield found, instance(a) == instance(b)


def _regression(rows: Iterable[tuple[Sequence[float], bool]]) -> Regression:
    table = np.array([(*inputs, 1, answer) for inputs, answer in rows], float)
    inputs, answers = table[:, :-1], table[:, -1].astype(bool)
    weights = fit_logistic(inputs, answers, np.zeros(inputs.shape[1]), _PENALTY)
    *slopes, bias = (round(weight, 2) for weight in weights)
    return Regression(slopes, bias)


def _strangers(texts: Path, labels: Path) -> Iterator[tuple[Topic, Topic]]:
    """Yield documents of one genre, whose words are alike though their stories are not."""
    for genre in _STRANGER_GENRES:
        lines = (labels / f"{genre}.jsonl").read_text("utf8").splitlines()
        # Later parts of a long text name the same file.
        records = [
            r for r in map(json.loads, lines) if r["split"] == "train" and "+" not in r["id"]
        ]
        sources = (read_text(texts, r) for r in records[:: len(records) // _STRANGERS])
        prose = (blanked(source.text, find_masked(source.text)) for source in sources)
        yield from combinations((Topic.of(text, names_in(text)) for text in prose), 2)


def fit(articles: Sequence[Labelled], texts: Path, labels: Path) -> Rule:
    """Take the lowest threshold that is precise enough, or else the highest."""
    stories = list(piles(articles, by_topic=False))
    alike = [
        (a.digest.topic.likeness(b.digest.topic), a.story == b.story)
        for pile in piles(articles, by_topic=True)
        for a, b in combinations(pile, 2)
    ]
    story = _regression([*alike, *((a.likeness(b), False) for a, b in _strangers(texts, labels))])
    event = _regression(row for pile in stories for row in _examples(pile))
    rules = [Rule(story, event, threshold) for threshold in _THRESHOLDS]
    return next((r for r in rules if score(stories, by_rule(r))[0] >= _PRECISION), rules[-1])


def save(rule: Rule, path: Path) -> None:
    stored = {
        name: {"weights": dict(zip(inputs._fields, part.weights, strict=True)), "bias": part.bias}
        for name, inputs, part in (("story", Likeness, rule.story), ("event", Evidence, rule.event))
    }
    text = json.dumps(stored | {"threshold": rule.threshold}, indent=2)
    path.write_text(text + "\n", encoding="utf8")
