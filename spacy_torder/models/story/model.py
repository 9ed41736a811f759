"""The story head as a Thinc model: in PyTorch to train, and as an ONNX graph to ship."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from spacy.util import registry
from thinc.api import ArgsKwargs, Model, PyTorchWrapper_v2, torch2xp, xp2torch

from ..head import HeadModel, on_encoder
from ..onnx_runtime import open_graph
from .features import Features

#: The query for a document: the words and the features of each of its chapters. The answer is one
#: column, which holds the logits of all chapters in turn.
Query = Sequence[tuple[range, Features]]
_Inputs = tuple[Sequence[Any], Sequence[Query]]

GRAPH_INPUTS = ("words", *Features._fields)


@registry.architectures("spacy_torder.StoryNetwork.v1")
def build_story_network(
    tok2vec: Model[Any, Any], word_width: int, width: int, dropout: float
) -> HeadModel:
    from .network import ChapterReader, StoryNetwork

    reader = ChapterReader(StoryNetwork(word_width, width, dropout))
    return on_encoder(tok2vec, PyTorchWrapper_v2(reader, convert_inputs=_to_torch))


@registry.architectures("spacy_torder.StoryGraph.v1")
def build_story_graph(tok2vec: Model[Any, Any]) -> HeadModel:
    return on_encoder(tok2vec, Model("story_graph", _run_graph, attrs={"graph": b""}))


def _chapters(inputs: _Inputs) -> Iterator[tuple[slice, Features]]:
    """Yield each chapter, with its rows among the word vectors of all documents."""
    start = 0
    for vectors, query in zip(*inputs, strict=True):
        for words, features in query:
            yield slice(start + words.start, start + words.stop), features
        start += len(vectors)


def _to_torch(
    model: Model[Any, Any], inputs: _Inputs, is_train: bool
) -> tuple[ArgsKwargs, Callable[[ArgsKwargs], Any]]:
    xp = model.ops.xp
    words = xp2torch(xp.vstack(inputs[0]), requires_grad=is_train)

    def backprop(gradients: ArgsKwargs) -> Any:
        ends = np.cumsum([len(vectors) for vectors in inputs[0]])
        return xp.split(torch2xp(gradients.args[0]), ends[:-1])

    return ArgsKwargs((words, list(_chapters(inputs))), {}), backprop


def _run_graph(model: Model[Any, Any], inputs: _Inputs, is_train: bool) -> tuple[Any, Any]:
    if is_train:
        raise ValueError("An exported 'torder_story' cannot learn. Thaw its pipeline first.")
    runner, parts = _runner(model.attrs["graph"]), []
    for vectors, query in zip(*inputs, strict=True):
        for words, features in query:
            arrays = (model.ops.to_numpy(vectors[words.start : words.stop]), *features)
            parts += runner.run(None, dict(zip(GRAPH_INPUTS, arrays, strict=True)))
    return model.ops.xp.asarray(np.concatenate(parts)[:, None]), None


# A runner does not pickle, so it is kept beside the model.
_runner = lru_cache(maxsize=2)(open_graph)
