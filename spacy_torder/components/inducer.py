"""The `torder_inducer` component."""

from collections.abc import Iterable
from typing import Any

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.training import Example

from ..extensions import register_extensions
from ..extensions.groups import follow_tokens, mentions_of
from ..extensions.storage import EVENTS, FOUND, Key, erase
from ..extensions.values import fill_at
from ..models.clocks import attach_clocks
from ..models.layout import forget_layout, layout_of
from ..models.times import stated_times
from ..models.vectors import token_vectors
from ..scoring.torders import score_torders

_TRANSFORMER_OUTPUT: Key = ("._.", "trf_data", None, None)


@Language.factory(
    "torder_inducer",
    assigns=["doc._.torders", "doc._.timeline"],
    default_score_weights={"torder_accuracy": 0.0},
)
def make_inducer(nlp: Language, name: str) -> "Inducer":
    return Inducer(name)


class Inducer(Pipe):
    """Ends the pipeline: ties events to their times of day, and frees the encoder's output.

    `doc._.torders` and `doc._.timeline` are then induced from the anchors whenever they are read.

    >>> doc = nlp("It closed in 2016. It opened in 2009.")
    >>> [(a.text, label, b.text) for a, b, label in doc._.torders][1]
    ('closed', 'AFTER', 'opened')
    """

    def __init__(self, name: str) -> None:
        register_extensions()
        self.name = name

    def __call__(self, doc: Doc) -> Doc:
        register_extensions()
        erase(doc, group=EVENTS, name="clock", origin=FOUND)
        if any(time.label_ == "TIME" for time in doc.spans.get("timexes", ())):
            events = list(mentions_of(doc, EVENTS))
            for event, time, day in attach_clocks(layout_of(doc), events, stated_times(doc)):
                fill_at(
                    doc, event, "clock", (time.start - event.start, time.end - event.start, day)
                )
        follow_tokens(doc)
        token_vectors.pop(doc, None)
        forget_layout(doc)
        if Doc.has_extension("trf_data"):
            doc.user_data.pop(_TRANSFORMER_OUTPUT, None)
        return doc

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return score_torders(examples)
