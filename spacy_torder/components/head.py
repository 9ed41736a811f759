"""What the trainable components share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from spacy.pipeline import Pipe, TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples
from spacy.util import registry
from spacy.vocab import Vocab
from thinc.api import Model, Optimizer, reduce_mean, set_dropout_rate

from ..extensions import register_extensions
from ..models.arrays import Floats
from ..models.head import HeadModel
from ..models.layout import layout_of

Scorer = Callable[[Iterable[Example]], dict[str, Any]]
#: A query for the network, its number of rows of logits, and their loss and gradient.
Lesson = tuple[Any, int, Callable[[Floats], tuple[float, Floats]]]

# Losses are sums over a batch. This brings their gradients under the optimizer's clipping.
_GRADIENT_SCALE = 0.01
_SAMPLE_DOCS = 20
_LISTENER = "spacy-transformers.TransformerListener.v1"
_SOURCE_HINT = "nlp.add_pipe({!r}, source=spacy.load('en_torder'))"


def listener_config(architecture: str, **settings: float) -> dict[str, Any]:
    """Return the config of a head that listens to the pipeline's transformer."""
    listener = {"@architectures": "spacy_torder.Listener.v1"}
    return {"@architectures": architecture, **settings, "tok2vec": listener}


@registry.architectures("spacy_torder.Listener.v1")
def build_listener() -> Model[Any, Any]:
    """spacy-transformers' listener, or a hint for those who did not mean to train."""
    if not registry.has("architectures", _LISTENER):
        raise ValueError(
            "A new torder component has no weights. Take a trained one, after its encoder: "
            f"{_SOURCE_HINT.format('torder_tagger')}. To train one, install 'en_torder[train]'."
        )
    listener: Model[Any, Any] = registry.get("architectures", _LISTENER)(pooling=reduce_mean())
    return listener


class Head(TrainablePipe):
    """A component whose network reads the shared encoder's vectors."""

    def __init__(
        self, vocab: Vocab, model: HeadModel, name: str, *, loss_weight: float, scorer: Scorer
    ) -> None:
        register_extensions()
        self.vocab, self.model, self.name, self.scorer = vocab, model, name, scorer
        self.cfg: dict[str, Any] = {}
        self.loss_weight = loss_weight

    @property
    def is_ready(self) -> bool:
        return bool(self.cfg)

    def __call__(self, doc: Doc) -> Doc:
        if not self.is_ready:
            raise ValueError(
                f"'{self.name}' has no weights. Train it, or take a trained one after its "
                f"encoder: {_SOURCE_HINT.format(self.name)}."
            )
        annotated: Doc = super().__call__(doc)
        return annotated

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        """Take one document at a time, so that results and memory do not depend on batches."""
        return Pipe.pipe(self, stream)

    def lesson(self, example: Example) -> Lesson:
        raise NotImplementedError

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        examples = list(examples)
        validate_examples(examples, f"{self.name}.update")
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        if not examples or not all(len(layout_of(eg.predicted)) for eg in examples):
            raise ValueError("Cannot learn from a document that has no words.")
        queries, sizes, graders = zip(*map(self.lesson, examples), strict=True)
        set_dropout_rate(self.model, drop)
        logits, backprop = self.model.begin_update(([eg.predicted for eg in examples], queries))
        parts = np.split(self.model.ops.to_numpy(logits), np.cumsum(sizes)[:-1])
        graded = [grade(part) for grade, part in zip(graders, parts, strict=True)]
        losses[self.name] += sum(loss for loss, _ in graded) * _GRADIENT_SCALE
        gradient = np.vstack([gradient for _, gradient in graded])
        # Even zeros must go back: the encoder learns only once its last listener has answered.
        backprop(self.model.ops.asarray2f(gradient * self.loss_weight * _GRADIENT_SCALE))
        if sgd:
            self.finish_update(sgd)
        return losses

    def logits(self, doc: Doc, query: Any) -> Floats:
        logits: Floats = self.model.ops.to_numpy(self.model.predict(([doc], [query])))
        return logits

    def initialize_encoder(self, examples: Sequence[Example]) -> list[Doc]:
        """Return the sample that the encoder was initialized on."""
        docs = [eg.predicted for eg in examples if len(eg.predicted)][:_SAMPLE_DOCS]
        if not docs:
            raise ValueError(f"'{self.name}' needs at least one example with words to initialize.")
        self.model.get_ref("tok2vec").initialize(X=docs)
        return docs

    def initialize_network(self, examples: Sequence[Example], n_logits: int) -> None:
        (vectors,) = self.model.get_ref("tok2vec").predict(self.initialize_encoder(examples)[:1])
        self.model.get_ref("network").initialize(X=vectors.shape[1], Y=n_logits)


def no_loss(logits: Floats) -> tuple[float, Floats]:
    return 0.0, np.zeros_like(logits)
