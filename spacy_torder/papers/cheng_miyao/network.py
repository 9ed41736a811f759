"""The Bi-LSTM over shortest dependency paths, as an architecture of `torder_relations`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
from spacy.ml.staticvectors import StaticVectors
from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import (
    Dropout,
    LayerNorm,
    Linear,
    Model,
    Relu,
    chain,
    concatenate,
    ragged2list,
    with_array,
    zero_init,
)

from ...models.head import HeadModel
from ...models.mentions import CREATION, Pairs
from .lstm import Sequences, last_state_lstm
from .paths import Branch, Parser, branch_to_root, shortest_path

_Backprop = Callable[[Any], Any]
#: Word vectors, and each pair's branches as rows of them.
_Paths = tuple[Any, Sequence[tuple[Branch, ...]]]

#: The kinds of pair, numbered as a `MentionTable` numbers the kinds of their targets.
_EVENT_DATE, _EVENT_EVENT, _EVENT_TIME = range(3)


@registry.architectures("spacy_torder.PathLSTM.v1")
def build_path_lstm(
    tok2vec: Model[Any, Any], parser: Parser, lstm_width: int, hidden_width: int
) -> HeadModel:
    """`tok2vec` embeds the parser's words, so it can read their vectors, tags and dependencies.

    A path has two branches, which climb from the mentions to their lowest common ancestor. Each
    has a Bi-LSTM, whose last states go to a hidden layer. An event's path to the creation date is
    one branch, up to its root. Each kind of pair has a classifier of its own.
    """
    classifiers = [_classifier(branches, lstm_width, hidden_width) for branches in (1, 2, 2)]
    network: Model[Any, Any] = Model("by_kind", _by_kind, init=_init_by_kind, layers=classifiers)
    parse: Model[Any, Any] = Model("parse", partial(_parse, parser))
    embed: Model[Any, Any] = chain(parse, tok2vec)
    refs: dict[str, Any] = {"parse": parse, "tok2vec": embed, "network": network}
    return Model("path_lstm", _forward, layers=[embed, network], refs=refs)


@registry.architectures("spacy_torder.WithWordVectors.v1")
def with_word_vectors(features: Model[Any, Any], width: int) -> Model[Any, Any]:
    """Set pretrained word vectors beside learnt embeddings, on the same scale.

    Inside spaCy's `MultiHashEmbed` they would start ten times as large as the tags' embeddings.
    """
    words: list[Model[Any, Any]] = [StaticVectors(width), with_array(LayerNorm(width))]
    return concatenate(features, chain(words[0], words[1], ragged2list()))


def _parse(
    parser: Parser, model: Model[Any, Any], docs: Sequence[Doc], is_train: bool
) -> tuple[list[Doc], _Backprop]:
    return [parser(doc) for doc in docs], lambda _: []


def _forward(
    model: HeadModel, inputs: tuple[Sequence[Doc], Sequence[Pairs]], is_train: bool
) -> tuple[Any, _Backprop]:
    docs, queries = inputs
    embed, network = model.layers
    parsed = model.get_ref("parse").predict(docs)
    vectors, backprop_embed = embed(docs, is_train)
    starts = np.cumsum([0, *map(len, parsed)]).tolist()
    paths = [path for item in zip(parsed, queries, starts, strict=False) for path in _paths(*item)]
    kinds = np.concatenate([query.traits[query.right, 0] for query in queries])
    logits, backprop_network = network(
        (model.ops.xp.vstack(vectors), paths, kinds.clip(max=_EVENT_TIME)), is_train
    )

    def backprop(d_logits: Any) -> Any:
        return backprop_embed(model.ops.xp.split(backprop_network(d_logits), starts[1:-1]))

    return logits, backprop


def _paths(parsed: Doc, pairs: Pairs, offset: int) -> Iterator[tuple[Branch, ...]]:
    heads = [token.head.i for token in parsed]
    branches = [
        tuple(word + offset for word in branch_to_root(heads, first, end))
        for first, end in zip(pairs.firsts.tolist(), pairs.ends.tolist(), strict=True)
    ]
    for a, b in zip(pairs.left.tolist(), pairs.right.tolist(), strict=True):
        yield (branches[a],) if b == CREATION else shortest_path(branches[a], branches[b])


def _init_by_kind(model: Model[Any, Any], X: int, Y: int) -> None:
    """`X` is the width of a word's vector, and `Y` the number of logits."""
    sample = model.ops.alloc2f(1, X), [((0,), (0,))]
    for classifier in model.layers:
        classifier.initialize(X=sample, Y=model.ops.alloc2f(1, Y))


def _by_kind(model: Model[Any, Any], inputs: Any, is_train: bool) -> tuple[Any, _Backprop]:
    vectors, paths, kinds = inputs
    logits = model.ops.alloc2f(len(paths), model.layers[0].get_dim("nO"))
    callbacks = []
    for kind, classifier in enumerate(model.layers):
        if rows := np.flatnonzero(kinds == kind).tolist():
            logits[rows], callback = classifier((vectors, [paths[i] for i in rows]), is_train)
            callbacks.append((rows, callback))
    return logits, lambda d_logits: sum(callback(d_logits[rows]) for rows, callback in callbacks)


def _classifier(branches: int, lstm_width: int, hidden_width: int) -> Model[Any, Any]:
    readers: list[Model[Any, Any]] = [
        chain(_branch(side, step), last_state_lstm(lstm_width))
        for side in range(branches)
        for step in (1, -1)
    ]
    hidden: list[Model[Any, Any]] = [Dropout(), Relu(hidden_width), Dropout()]
    return chain(concatenate(*readers), *hidden, Linear(init_W=zero_init))


def _branch(side: int, step: int) -> Model[_Paths, Sequences]:
    """Take one branch of each path, upwards or downwards."""
    return Model("branch", _take_branch, attrs={"side": side, "step": step})


def _take_branch(model: Model[Any, Any], inputs: _Paths, is_train: bool) -> tuple[Any, _Backprop]:
    vectors, paths = inputs
    side, step = model.attrs["side"], model.attrs["step"]
    return (vectors, [path[side][::step] for path in paths]), lambda d_vectors: d_vectors
