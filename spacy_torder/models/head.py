"""A head: a network on top of the shared encoder's word vectors."""

from collections.abc import Callable, Sequence
from typing import Any

from spacy.tokens import Doc
from thinc.api import Model

from .blas import one_thread, use_numpy_blas
from .layout import layout_of

#: Takes documents and one query for each. Gives a row of logits for each thing asked about.
HeadModel = Model[tuple[Sequence[Doc], Sequence[Any]], Any]


def on_encoder(tok2vec: Model[Any, Any], network: Model[Any, Any]) -> HeadModel:
    """Keep the two apart, so that export can swap the encoder and copy the network."""
    use_numpy_blas(network)
    return Model(
        "torder_head",
        _forward,
        layers=[tok2vec, network],
        refs={"tok2vec": tok2vec, "network": network},
    )


def _forward(
    model: HeadModel, inputs: tuple[Sequence[Doc], Sequence[Any]], is_train: bool
) -> tuple[Any, Callable[[Any], Any]]:
    docs, queries = inputs
    tok2vec, network = model.layers
    token_vectors, backprop_tok2vec = tok2vec(docs, is_train)
    ops: Any = model.ops
    words = [ops.asarray1i(layout_of(doc).tokens) for doc in docs]
    word_vectors = [vectors[rows] for vectors, rows in zip(token_vectors, words, strict=True)]
    with one_thread():
        logits, backprop_network = network((word_vectors, queries), is_train)

    def backprop(d_logits: Any) -> Any:
        d_tokens = [ops.alloc2f(*vectors.shape) for vectors in token_vectors]
        for d_doc, rows, d_words in zip(d_tokens, words, backprop_network(d_logits), strict=True):
            d_doc[rows] = d_words
        return backprop_tok2vec(d_tokens)

    return logits, backprop
