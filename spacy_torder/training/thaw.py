"""Make an exported pipeline trainable again. The encoder keeps its int8 rounding, and no more."""

import copy
from collections.abc import Iterator
from typing import Any

from spacy.language import Language
from spacy.util import load_config, load_model_from_config

from ..components.encoder import GRAPH
from ..components.head import Head
from ..components.story import StoryHead
from ..models.arrays import Floats
from .fit import CONFIG


def thaw(shipped: Language) -> Language:
    """Return the pipeline that `configs/minilm.cfg` describes, with the shipped weights."""
    import torch

    config = load_config(CONFIG)
    if shipped.has_pipe("torder_story"):
        config["nlp"]["pipeline"].insert(-1, "torder_story")
        config["components"]["torder_story"] = {"factory": "torder_story"}
    nlp = load_model_from_config(config, auto_fill=True)
    transformer: Any = nlp.get_pipe("transformer")
    transformer.model.initialize(X=[nlp.make_doc("It began.")])
    graph = shipped.get_pipe("torder_encoder").files[GRAPH]  # type: ignore[attr-defined]
    weights = transformer.model.transformer.state_dict()
    for name, values in _encoder_weights(graph):
        weights[name].copy_(torch.tensor(values))
    for name, head in nlp.pipeline:
        if isinstance(head, Head):
            source: Any = shipped.get_pipe(name)
            head.cfg = copy.deepcopy(source.cfg)
            network, stored = (pipe.model.get_ref("network") for pipe in (head, source))
            if isinstance(head, StoryHead):
                arrays = _initializers(_parsed(stored.attrs["graph"]))
                story = network.shims[0]._model.story
                story.load_state_dict(
                    {key: torch.tensor(arrays[key]) for key in story.state_dict()}
                )
            else:
                network.from_bytes(stored.to_bytes())
    return nlp


def _parsed(graph: bytes) -> Any:
    import onnx

    return onnx.load_from_string(graph).graph


def _initializers(graph: Any) -> dict[str, Any]:
    from onnx.numpy_helper import to_array

    return {tensor.name: to_array(tensor) for tensor in graph.initializer}


def _encoder_weights(stored: bytes) -> Iterator[tuple[str, Floats]]:
    graph = _parsed(stored)
    arrays = _initializers(graph)

    def restored(name: str) -> Floats:
        stem = name.removesuffix("_quantized")
        steps = arrays[name].astype("f") - arrays[f"{stem}_zero_point"]
        values: Floats = steps * arrays[f"{stem}_scale"]
        return values

    for node in graph.node:
        if node.op_type == "MatMulInteger":
            # The export renames a matrix, but its node is named after the layer.
            layer = node.name.strip("/").removeprefix("module/").rpartition("/")[0]
            yield f"{layer.replace('/', '.')}.weight", restored(node.input[1]).T
    for name, values in arrays.items():
        # Word embeddings are never trained, so the pretrained ones are more exact.
        if name.startswith("module.") and "word_embeddings" not in name:
            if name.endswith("_quantized"):
                yield name.removeprefix("module.").removesuffix("_quantized"), restored(name)
            elif not name.endswith(("_scale", "_zero_point")):
                yield name.removeprefix("module."), values
