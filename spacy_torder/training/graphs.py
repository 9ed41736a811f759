"""PyTorch modules as ONNX graphs."""

import io
import tempfile
import warnings
from pathlib import Path
from typing import Any

from ..components.story import chapters_of
from ..components.tokenizer import blank_pipeline
from ..models.onnx_runtime import import_onnxruntime
from ..models.story.features import features_of
from ..models.story.model import GRAPH_INPUTS


def encoder_graph(module: Any) -> bytes:
    quantization = import_onnxruntime("onnxruntime.quantization")
    with tempfile.TemporaryDirectory() as folder:
        full, small = Path(folder, "fp32.onnx"), Path(folder, "int8.onnx")
        full.write_bytes(_float_graph(module))
        # Seven bits, because full int8 products overflow on processors without VNNI.
        int8 = quantization.QuantType.QInt8
        quantization.quantize_dynamic(
            full, small, weight_type=int8, per_channel=True, reduce_range=True
        )
        return small.read_bytes()


def _float_graph(module: Any) -> bytes:
    import torch

    class LastStates(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.module = module

        def forward(self, input_ids: Any) -> Any:
            return type(module).forward(module, input_ids=input_ids).last_hidden_state

    pieces = {"input_ids": torch.arange(5, 21)[None]}
    return _traced(
        LastStates(), pieces, "states", {name: {1: "pieces"} for name in (*pieces, "states")}
    )


def story_graph(network: Any) -> bytes:
    import torch

    nlp = blank_pipeline()
    nlp.add_pipe("torder_timex")
    doc = nlp("It opened in May 2016, closed in 2017, and burned down on 3 June 2018 at noon.")
    doc.spans["events"] = [doc[index : index + 1] for index in (1, 6, 11)]
    (chapter,) = chapters_of(doc, events_of=doc, times_of=doc)
    arrays = torch.zeros(len(chapter.words), network.project.in_features), *features_of(chapter)
    inputs = dict(zip(GRAPH_INPUTS, map(torch.as_tensor, arrays), strict=True))
    axes = {name: {n: f"{name}_{n}" for n in range(array.ndim)} for name, array in inputs.items()}
    # Unfolded, the weights keep their names, by which `thaw` reads them back.
    return _traced(network, inputs, "logits", {**axes, "logits": {0: "logits"}}, fold=False)


def _traced(
    module: Any, inputs: dict[str, Any], output: str, axes: dict[str, Any], *, fold: bool = True
) -> bytes:
    import torch

    graph: Any = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            graph,
            input_names=list(inputs),
            output_names=[output],
            dynamic_axes=axes,
            opset_version=17,
            do_constant_folding=fold,
            dynamo=False,
        )
    return bytes(graph.getvalue())
