"""The `torder_relations` component."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..extensions.dct import creation_date
from ..extensions.groups import mentions_of
from ..extensions.links import ASKED, TLINKS, PlacedLink, has_given_links, store_links
from ..extensions.storage import EVENTS, FOUND, TIMEXES, Place
from ..models.arrays import Floats, Ints, likelihood_loss, softmax
from ..models.head import HeadModel
from ..models.layout import layout_of
from ..models.link_candidates import LinkCandidates
from ..models.link_labels import REVERSED, Pair, collect_label_sets, columns_of, oriented_links
from ..models.mentions import CREATION, MentionTable
from ..models.times import stated_times
from ..scoring.links import score_links
from .head import Head, Lesson, listener_config

Links = dict[str, list[PlacedLink]]


@Language.factory(
    "torder_relations",
    requires=["doc.spans"],
    assigns=["doc._.tlinks"],
    default_config={
        "model": listener_config("spacy_torder.PairScorer.v1", mention_width=256, pair_width=128),
        "candidates": {
            "@misc": "spacy_torder.NearbyPairs.v1",
            "events": 6,
            "times": 2,
            "sentences": 2,
        },
        "label_set_weights": {},
        "loss_weight": 0.3,
    },
    default_score_weights={"tlinks_f": 1.0},
)
def make_relations(
    nlp: Language,
    name: str,
    model: HeadModel,
    candidates: LinkCandidates,
    label_set_weights: dict[str, float],
    loss_weight: float,
) -> "Relations":
    relations = Relations(nlp.vocab, model, name, loss_weight=loss_weight, scorer=score_links)
    relations.candidates, relations.label_set_weights = candidates, label_set_weights
    return relations


class Relations(Head):
    """Labels pairs of an event and the creation date, a time expression or another event.

    Sets `doc._.tlinks`, unless the user did. Its labels are those of the `tlinks` that it was
    trained on. Further label sets in the training data are learnt beside them.

    >>> source, target, label, score = nlp("She slept after she ate.")._.tlinks[1]
    >>> source.text, label, target.text
    ('slept', 'AFTER', 'ate')
    """

    candidates: LinkCandidates
    label_set_weights: dict[str, float]

    @property
    def labels(self) -> tuple[str, ...]:
        labels = self.cfg.get("label_sets", {}).get(TLINKS, ())
        return tuple(sorted({label.removeprefix(REVERSED) for label in labels}))

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None
    ) -> None:
        examples = list(get_examples())
        label_sets = self.cfg["label_sets"] = collect_label_sets(eg.reference for eg in examples)
        self.initialize_network(examples, max(sum(map(len, label_sets.values())), 1))

    def predict(self, docs: Iterable[Doc]) -> list[Links]:
        return [self._predict(doc) for doc in docs]

    def set_annotations(self, docs: Iterable[Doc], scores: Sequence[Links]) -> None:
        for doc, links in zip(docs, scores, strict=True):
            for name in {TLINKS, *links}:
                if not has_given_links(doc, name):
                    store_links(doc, links.get(name, ()), name, FOUND)

    def lesson(self, example: Example) -> Lesson:
        table = _table(example.predicted, example.reference)
        label_sets, columns = self.cfg["label_sets"], columns_of(self.cfg["label_sets"])
        gold = {name: dict(oriented_links(example.reference, name)) for name in label_sets}
        pairs = list(dict.fromkeys(pair for links in gold.values() for pair in links))

        def grade(logits: Floats) -> tuple[float, Floats]:
            total, gradient = 0.0, np.zeros_like(logits)
            for name, links in gold.items():
                if links:
                    right = np.array([links.get(p, "") for p in pairs])[:, None] == label_sets[name]
                    loss, d_logits = likelihood_loss(
                        softmax(logits[: len(pairs), columns[name]]), right
                    )
                    weight = self.label_set_weights.get(name, 1.0)
                    gradient[: len(pairs), columns[name]] = d_logits * weight
                    total += loss * weight
            return total, gradient

        # The network needs a pair even from a document that has none to teach.
        left, right = _rows(table, pairs) if pairs else np.full((2, 1), CREATION)
        return table.pairs(left, right), len(left), grade

    def _predict(self, doc: Doc) -> Links:
        if not doc.spans.get(EVENTS) or not len(layout_of(doc)):
            return {}
        table = _table(doc, doc)
        asked = [pair for pair, _ in oriented_links(doc, ASKED)]
        left, right = _rows(table, asked) if asked else self.candidates(table)
        logits = self.logits(doc, table.pairs(left, right))
        places = _places(table)
        return {
            name: list(self._links(name, softmax(logits[:, columns]), left, right, places))
            for name, columns in columns_of(self.cfg["label_sets"]).items()
            if asked or name == TLINKS
        }

    def _links(
        self, name: str, chances: Floats, left: Ints, right: Ints, places: list[Place]
    ) -> Iterator[PlacedLink]:
        labels = np.array(self.cfg["label_sets"][name], object)[chances.argmax(axis=1)]
        # In a stored file, a score of 1 marks a person's link.
        scores = chances.max(axis=1).astype(float).round(3).clip(max=0.999)
        for a, b, label, score in zip(
            left.tolist(), right.tolist(), labels, scores.tolist(), strict=True
        ):
            if not label.startswith(REVERSED):
                yield places[a], places[b] if b != CREATION else None, label, score
            elif b != CREATION:
                yield places[b], places[a], label.removeprefix(REVERSED), score


def _table(doc: Doc, annotated: Doc) -> MentionTable:
    events = list(mentions_of(annotated, EVENTS))
    return MentionTable(layout_of(doc), events, stated_times(annotated), creation_date(doc))


def _places(table: MentionTable) -> list[Place]:
    times = (Place(TIMEXES, time.start, time.end) for time in table.times)
    return [Place("", 0, 0), *table.events, *times]


def _rows(table: MentionTable, pairs: Sequence[Pair]) -> tuple[Ints, Ints]:
    rows: dict[Place | None, int] = {place: row for row, place in enumerate(_places(table))}
    rows[None] = CREATION
    return np.array([rows[a] for a, _ in pairs]), np.array([rows[b] for _, b in pairs])
