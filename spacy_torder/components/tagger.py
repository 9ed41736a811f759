"""The `torder_tagger` component."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example

from ..chronology.life_spans import life_spans
from ..extensions.groups import set_group, user_group
from ..extensions.storage import EVENTS, SIGNALS, TIMEXES
from ..extensions.structure import structure_of
from ..extensions.values import fill
from ..models.arrays import Floats, likelihood_loss, softmax
from ..models.head import HeadModel
from ..models.layout import layout_of
from ..models.tags import best_labels, collect_fields, decode_events, decode_spans, gold_tags
from ..scoring.events import score_events
from .head import Head, Lesson, listener_config

_PRODUCER = "tagger"


@Language.factory(
    "torder_tagger",
    assigns=["doc.spans"],
    default_config={
        "model": listener_config("spacy_torder.WordTagger.v1", hidden_width=192),
        "event_threshold": 0.5,
        "loss_weight": 1.0,
    },
    default_score_weights={"event_f": 1.0, "event_class_f": 0.0, "signal_f": 0.0},
)
def make_tagger(
    nlp: Language, name: str, model: HeadModel, event_threshold: float, loss_weight: float
) -> "Tagger":
    tagger = Tagger(nlp.vocab, model, name, loss_weight=loss_weight, scorer=score_events)
    tagger.event_threshold = event_threshold
    return tagger


class Tagger(Head):
    """Finds events and signals, and proposes time expressions to `torder_timex`.

    Sets `doc.spans["events"]`, `["signals"]` and `["timexes"]`, and `span._.event`. A group that
    the user set is kept, and its events only get the class and attributes that they lack.

    >>> doc = nlp("She said it sank.")
    >>> [(event.text, event.label_) for event in doc.spans["events"]]
    [('said', 'REPORTING'), ('sank', 'OCCURRENCE')]
    """

    event_threshold = 0.5

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None
    ) -> None:
        examples = list(get_examples())
        self.cfg["fields"] = collect_fields(eg.reference for eg in examples)
        self.initialize_network(examples, sum(map(len, self.cfg["fields"].values())))

    def predict(self, docs: Iterable[Doc]) -> list[dict[str, Floats]]:
        """Return, for each field, each word's chance of each label."""
        width = sum(map(len, self.cfg["fields"].values()))
        chances = []
        for doc in docs:
            shapes = layout_of(doc).shapes
            logits = self.logits(doc, shapes) if len(shapes) else np.zeros((0, width), np.float32)
            chances.append(self._by_field(logits))
        return chances

    def set_annotations(self, docs: Iterable[Doc], scores: Sequence[dict[str, Floats]]) -> None:
        fields = self.cfg["fields"]
        for doc, chances in zip(docs, scores, strict=True):
            layout, structure = layout_of(doc), structure_of(doc)
            for key, threshold in ((EVENTS, self.event_threshold), (TIMEXES, 0.5), (SIGNALS, 0.5)):
                if user_group(doc, key) is None:
                    spans = decode_spans(doc, layout, chances[key], fields[key], threshold)
                    may_hold = (
                        structure.may_hold_event if key == EVENTS else structure.may_hold_time
                    )
                    kept = (span for span in spans if may_hold(span.start_char, span.end_char))
                    found = _with_life_spans(doc, list(kept)) if key == EVENTS else kept
                    set_group(doc, key, found, _PRODUCER)
            if len(layout):
                self._describe_events(doc, chances)

    def lesson(self, example: Example) -> Lesson:
        layout = layout_of(example.predicted)
        tags = gold_tags(example.reference, layout, self.cfg["fields"])

        def grade(logits: Floats) -> tuple[float, Floats]:
            graded = [
                likelihood_loss(chances, tags[name][:, None] == np.arange(chances.shape[1]))
                for name, chances in self._by_field(logits).items()
            ]
            return sum(loss for loss, _ in graded), np.hstack([gradient for _, gradient in graded])

        return layout.shapes, len(layout), grade

    def _describe_events(self, doc: Doc, chances: dict[str, Floats]) -> None:
        fields, group = self.cfg["fields"], doc.spans[EVENTS]
        spans = list(group)
        words, _ = layout_of(doc).words_at((span.start_char, span.end_char) for span in spans)
        classes = best_labels(chances[EVENTS][words], fields[EVENTS])
        for index, event in enumerate(decode_events(chances, words, fields)):
            span = spans[index]
            if not span.label:
                group[index] = Span(doc, span.start, span.end, classes[index], span_id=span.id)
            fill(span, "event", event)

    def _by_field(self, logits: Floats) -> dict[str, Floats]:
        fields = sorted(self.cfg["fields"].items())
        parts = np.hsplit(logits, np.cumsum([len(labels) for _, labels in fields])[:-1])
        return {name: softmax(part) for (name, _), part in zip(fields, parts, strict=True)}


def _with_life_spans(doc: Doc, events: list[Span]) -> list[Span]:
    """No word tells the birth or the death in "Ann Voss (1901–1980)", so its years do."""
    for life in life_spans(layout_of(doc).text):
        for year in (life.birth, life.death):
            span = doc.char_span(*year, label="OCCURRENCE")
            if span and not any(e.start < span.end and span.start < e.end for e in events):
                events.append(span)
    return sorted(events, key=lambda event: event.start)
