"""The network that scores pairs of mentions, for both links and anchors."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from spacy.util import registry
from thinc.api import Dropout, Linear, Model, Relu, chain, zero_init

from .arrays import one_hot, ranges
from .head import HeadModel, on_encoder
from .mentions import FEATURE_SIZES, TRAIT_SIZES, Pairs

#: Pairs scored at once when predicting: few enough to stay in the processor's cache.
_BLOCK = 512
_Backprop = Callable[[Any], Any]


@registry.architectures("spacy_torder.PairScorer.v1")
def build_pair_scorer(tok2vec: Model[Any, Any], mention_width: int, pair_width: int) -> HeadModel:
    """The query for a document is a `Pairs`.

    Each mention is projected once, to a term and a factor for either side of a pair. A pair
    adds its two terms, the product of its two factors, and a term for its features.
    """
    output = Linear(nI=pair_width, init_W=zero_init)
    dropout: Model[Any, Any] = Dropout()
    layers = [
        chain(dropout, Relu(mention_width), Linear(4 * pair_width)),
        Linear(pair_width, sum(FEATURE_SIZES)),
        chain(Relu(pair_width, pair_width), output),
    ]
    network: Model[Any, Any] = Model(
        "pair_scorer", _forward, init=_init, layers=layers, refs={"output": output}
    )
    return on_encoder(tok2vec, network)


def _init(model: Model[Any, Any], X: int, Y: int) -> None:
    """`X` is the encoder's width, and `Y` the number of logits."""
    project, weigh_features, score = model.layers
    model.get_ref("output").set_dim("nO", Y)
    project.initialize(X=model.ops.alloc2f(1, X + sum(TRAIT_SIZES)))
    weigh_features.initialize()
    score.initialize()


def _forward(
    model: Model[Any, Any], inputs: tuple[Sequence[Any], Sequence[Pairs]], is_train: bool
) -> tuple[Any, _Backprop]:
    vectors, queries = inputs
    xp = model.ops.xp
    lengths = [len(doc) for doc in vectors]
    pairs = _concatenate(queries, lengths)
    mentions, backprop_mentions = _project(model, xp.vstack(vectors), pairs, is_train)
    if not is_train:
        blocks = (slice(start, start + _BLOCK) for start in range(0, len(pairs.left), _BLOCK))
        logits = xp.vstack([_score(model, mentions, pairs, block, False)[0] for block in blocks])
        return logits, lambda _: None
    logits, backprop_pairs = _score(model, mentions, pairs, slice(None), True)

    def backprop(d_logits: Any) -> Any:
        return xp.split(backprop_mentions(backprop_pairs(d_logits)), np.cumsum(lengths)[:-1])

    return logits, backprop


def _concatenate(queries: Sequence[Pairs], lengths: Sequence[int]) -> Pairs:
    shifted, words, rows = [], 0, 0
    for (firsts, ends, traits, left, right, features), length in zip(queries, lengths, strict=True):
        shifted.append((firsts + words, ends + words, traits, left + rows, right + rows, features))
        words, rows = words + length, rows + len(firsts)
    return Pairs(*map(np.concatenate, zip(*shifted, strict=True)))


def _project(
    model: Model[Any, Any], vectors: Any, pairs: Pairs, is_train: bool
) -> tuple[Any, _Backprop]:
    ops: Any = model.ops
    words = ops.asarray1i(ranges(pairs.firsts, pairs.ends))
    lengths = ops.asarray1i(pairs.ends - pairs.firsts)
    means = ops.reduce_mean(vectors[words], lengths)
    traits = ops.asarray2f(one_hot(pairs.traits, TRAIT_SIZES))
    mentions, backprop_layers = model.layers[0](ops.xp.hstack([means, traits]), is_train)

    def backprop(d_mentions: Any) -> Any:
        d_means = ops.as_contig(backprop_layers(d_mentions)[:, : means.shape[1]])
        d_vectors = ops.alloc2f(*vectors.shape)
        ops.scatter_add(d_vectors, words, ops.backprop_reduce_mean(d_means, lengths))
        return d_vectors

    return mentions, backprop


def _score(
    model: Model[Any, Any], mentions: Any, pairs: Pairs, block: slice, is_train: bool
) -> tuple[Any, _Backprop]:
    ops: Any = model.ops
    _, weigh_features, score = model.layers
    left, right = ops.asarray1i(pairs.left[block]), ops.asarray1i(pairs.right[block])
    left_term, left_factor, right_term, right_factor = ops.xp.hsplit(mentions, 4)
    a, b = left_factor[left], right_factor[right]
    features = ops.asarray2f(one_hot(pairs.features[block], FEATURE_SIZES))
    hidden, backprop_features = weigh_features(features, is_train)
    hidden += left_term[left]
    hidden += right_term[right]
    hidden += a * b
    logits, backprop_score = score(ops.xp.maximum(hidden, 0, out=hidden), is_train)

    def backprop(d_logits: Any) -> Any:
        d_hidden = backprop_score(d_logits) * (hidden > 0)
        backprop_features(d_hidden)
        sides = []
        for rows, other_factor in ((left, b), (right, a)):
            sides.append(ops.alloc2f(len(mentions), mentions.shape[1] // 2))
            ops.scatter_add(sides[-1], rows, ops.xp.hstack([d_hidden, d_hidden * other_factor]))
        return ops.xp.hstack(sides)

    return logits, backprop
