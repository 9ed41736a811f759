"""The `torder_anchors` component."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..data.proposals import AnchorGuess, Evidence
from ..extensions.dct import creation_date
from ..extensions.groups import mentions_of
from ..extensions.storage import EVENTS, TIMEXES, Place
from ..extensions.values import fill_at, fill_evidence, is_given, value_at
from ..models.anchors import choice
from ..models.anchors.calibration import calibrated
from ..models.anchors.candidates import count_logits, decode, encode
from ..models.anchors.context import Context
from ..models.anchors.templates import Observation, mine_templates
from ..models.arrays import Ints
from ..models.head import HeadModel
from ..models.layout import layout_of
from ..models.mentions import CREATION, MentionTable
from ..models.proposed import anchor_guesses
from ..models.times import anchoring_times, stated_times
from ..order.anchor import Anchor
from ..scoring.anchors import score_anchors
from .head import Head, Lesson, listener_config, no_loss

_NO_ANCHOR = (-1,) * 5
_LEAST_CHANCE = 0.02


class Anchored(NamedTuple):
    event: Place
    anchor: Anchor | None
    score: float | None
    evidence: Sequence[Evidence]
    #: The best anchor and its rivals, for the decoder.
    guesses: tuple[AnchorGuess, ...] = ()


#: Anchors a document's events in some other way than by the component's network.
Strategy = Callable[[Doc], list[Anchored]]


@Language.factory(
    "torder_anchors",
    requires=["doc.spans", "span._.timex"],
    assigns=["span._.anchor", "span._.anchor_score", "span._.anchor_evidence"],
    default_config={
        "model": listener_config("spacy_torder.PairScorer.v1", mention_width=256, pair_width=128),
        "strategy": None,
        "multi_day": True,
        "loss_weight": 1.5,
    },
    default_score_weights={"anchor_exact": 1.0, "anchor_partial": 0.0},
)
def make_anchors(
    nlp: Language,
    name: str,
    model: HeadModel,
    strategy: Strategy | None,
    multi_day: bool,
    loss_weight: float,
) -> "Anchors":
    anchors = Anchors(nlp.vocab, model, name, loss_weight=loss_weight, scorer=score_anchors)
    anchors.strategy, anchors.multi_day = strategy, multi_day
    return anchors


class Anchors(Head):
    """Gives each event the likeliest whole anchor that the document's times can make.

    Sets `span._.anchor`, `anchor_score` and `anchor_evidence` on events, but keeps an anchor that
    the user set. With `multi_day` off, it chooses among single-day anchors only.

    >>> doc = nlp("She sold it in 2016.")
    >>> str(doc.spans["events"][0]._.anchor)
    '(after 2016-01-01, before 2016-12-31)'
    """

    strategy: Strategy | None = None
    multi_day = True
    #: Whether an event may take over its neighbours' anchors. Off only to measure its worth.
    carry = True

    @property
    def is_ready(self) -> bool:
        return bool(self.strategy or self.cfg)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        max_templates: int = 48,
    ) -> None:
        examples = list(get_examples())
        observations = (found for eg in examples for found in _observations(eg))
        self.cfg["templates"] = mine_templates(observations, max_templates)
        self.cfg["calibration"] = [1.0, 0.0]
        self.initialize_network(examples, count_logits(self.cfg["templates"]))

    def predict(self, docs: Iterable[Doc]) -> list[list[Anchored]]:
        strategy = self.strategy or self._best_candidates
        return [strategy(doc) if doc.spans.get(EVENTS) else [] for doc in docs]

    def set_annotations(self, docs: Iterable[Doc], scores: Sequence[list[Anchored]]) -> None:
        for doc, results in zip(docs, scores, strict=True):
            anchor_guesses[doc] = {result.event: result.guesses for result in results}
            for event, anchor, score, evidence, _ in results:
                if not is_given(doc, event, "anchor"):
                    fill_at(doc, event, "anchor", anchor)
                    fill_at(doc, event, "score", score)
                    fill_evidence(doc, event, sorted({time[:3] for time in evidence}))

    def lesson(self, example: Example) -> Lesson:
        table = _training_table(example)
        gold = _gold(example, table) if table.events else None
        if self.strategy or gold is None or (gold < 0).all():
            return table.pairs(*np.full((2, 1), CREATION)), 1, no_loss
        context = Context(table)
        pairs = context.pairs()
        return (
            pairs,
            len(pairs.left),
            partial(choice.loss, context, self.cfg["templates"], gold=gold),
        )

    def _best_candidates(self, doc: Doc) -> list[Anchored]:
        if not len(layout_of(doc)):
            return []
        table = _table(doc, events_of=doc, times_of=doc)
        context = Context(table)
        logits = self.logits(doc, context.pairs())
        guesses = choice.choose(
            context, self.cfg["templates"], logits, carry=self.carry, multi_day=self.multi_day
        )
        results = []
        for event, *columns in zip(table.events, *(part.tolist() for part in guesses), strict=True):
            rivals = tuple(
                AnchorGuess(chance, decode(tuple(row)), _evidence(table, rows))
                for n, (row, rows, chance) in enumerate(zip(*columns, strict=True))
                if not n or chance >= _LEAST_CHANCE
            )
            chance, anchor, evidence = rivals[0]
            score = round(calibrated(chance, *self.cfg["calibration"]), 3) if anchor else None
            results.append(Anchored(event, anchor, score, evidence, rivals))
        return results


def _table(doc: Doc, *, events_of: Doc, times_of: Doc) -> MentionTable:
    dct = creation_date(doc)
    times = anchoring_times(stated_times(times_of), dct)
    return MentionTable(layout_of(doc), list(mentions_of(events_of, EVENTS)), times, dct)


def _training_table(example: Example) -> MentionTable:
    """Use predicted time expressions where the corpus reader has supplied them."""
    doc, reference = example.predicted, example.reference
    return _table(doc, events_of=reference, times_of=doc if TIMEXES in doc.spans else reference)


def _evidence(table: MentionTable, rows: list[int]) -> tuple[Evidence, ...]:
    times = [table.times[row - 1 - len(table.events)] for row in rows if row != CREATION]
    return tuple(source[:3] for t in times if t.first for source in (t, t.base) if source)


def _gold(example: Example, table: MentionTable) -> Ints:
    anchors = (value_at(example.reference, event, "anchor") for event in table.events)
    gold = np.array([encode(anchor) if anchor else _NO_ANCHOR for anchor in anchors])
    if table.dct is None:
        # The creation date was hidden, and with it every bound that the text does not state.
        bounds = gold[:, :4]
        bounds[(bounds > 0) & ~np.isin(bounds, table.days)] = 0
    return gold


def _observations(example: Example) -> Iterator[Observation]:
    if not example.reference.spans.get(EVENTS) or not len(layout_of(example.predicted)):
        return
    table = _training_table(example)
    context, dct = Context(table), int(table.days[CREATION, 0])
    for gold, rows, real in zip(
        _gold(example, table), context.times, context.has_time, strict=True
    ):
        if gold[0] >= 0:
            yield gold.tolist(), dct, table.days[rows[real]].tolist()
