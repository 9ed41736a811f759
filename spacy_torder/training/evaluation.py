"""Score a pipeline as it is, from raw text and with gold mentions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..extensions.gold import chronicle_of
from ..scoring.anchors import score_anchors
from ..scoring.chronologies import score_chronologies
from ..scoring.counts import Metrics
from ..scoring.events import score_events
from ..scoring.links import score_links
from ..scoring.timexes import score_timexes
from ..scoring.torders import score_torders
from .corpus import make_example

PREDICTED, GOLD = "predicted", "gold"
_TRIVIAL = "_trivial"


class Result(NamedTuple):
    metric: str
    mentions: str
    score: float
    #: The 95% interval, by a bootstrap over documents.
    interval: tuple[float, float] | None
    #: Every event on the creation date; for links, the commonest label.
    trivial: float | None


def evaluate(nlp: Language, references: Sequence[Doc]) -> list[Result]:
    raw = _annotate(nlp, references, gold_mentions=False)
    if all(map(chronicle_of, references)):
        # The events and times of such documents are a pipeline's own.
        return list(_results(raw, PREDICTED, score_chronologies))
    results = list(_results(raw, PREDICTED, score_timexes))
    if not nlp.has_pipe("torder_anchors"):
        return results
    results += _results(raw, PREDICTED, score_events, score_anchors, score_torders)
    gold = _annotate(nlp, references, gold_mentions=True)
    return [*results, *_results(gold, GOLD, score_anchors, score_torders, score_links)]


def _annotate(nlp: Language, references: Sequence[Doc], *, gold_mentions: bool) -> list[Example]:
    docs = (make_example(nlp, doc, gold_mentions=gold_mentions).predicted for doc in references)
    return [Example(*pair) for pair in zip(nlp.pipe(docs), references, strict=True)]


def _results(examples: list[Example], mentions: str, *scorers: Metrics) -> Iterator[Result]:
    for scorer in scorers:
        scores, intervals = scorer(examples), scorer.intervals(examples)
        for name, score in scores.items():
            if score is not None and not name.endswith(_TRIVIAL):
                yield Result(
                    name, mentions, score, intervals.get(name), scores.get(name + _TRIVIAL)
                )
