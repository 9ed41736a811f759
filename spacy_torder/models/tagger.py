"""The network that labels each word."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from spacy.util import registry
from thinc.api import Dropout, Linear, Model, Relu, chain, zero_init

from .arrays import Ints, one_hot
from .head import HeadModel, on_encoder
from .layout import N_SHAPES


@registry.architectures("spacy_torder.WordTagger.v1")
def build_word_tagger(tok2vec: Model[Any, Any], hidden_width: int) -> HeadModel:
    """The query for a document is the shape of each of its words."""
    output = Linear(nI=hidden_width, init_W=zero_init)
    dropout: Model[Any, Any] = Dropout()
    layers: Model[Any, Any] = chain(dropout, Relu(hidden_width), output)
    network: Model[Any, Any] = Model(
        "word_tagger", _forward, init=_init, layers=[layers], refs={"output": output}
    )
    return on_encoder(tok2vec, network)


def _init(model: Model[Any, Any], X: int, Y: int) -> None:
    """`X` is the encoder's width, and `Y` the number of logits."""
    model.get_ref("output").set_dim("nO", Y)
    model.layers[0].initialize(X=model.ops.alloc2f(1, X + N_SHAPES))


def _forward(
    model: Model[Any, Any], inputs: tuple[Sequence[Any], Sequence[Ints]], is_train: bool
) -> tuple[Any, Callable[[Any], Any]]:
    vectors, shapes = inputs
    xp = model.ops.xp
    encoded = xp.asarray(one_hot(np.concatenate(shapes)[:, None], [N_SHAPES]))
    logits, backprop_layers = model.layers[0](xp.hstack([xp.vstack(vectors), encoded]), is_train)

    def backprop(d_logits: Any) -> Any:
        d_vectors = backprop_layers(d_logits)[:, :-N_SHAPES]
        return xp.split(d_vectors, np.cumsum([len(doc) for doc in vectors])[:-1])

    return logits, backprop
