"""Turn a trained pipeline into one that runs as int8 under ONNX Runtime, with no torch."""

import copy
import io
import tempfile
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.util import load_model_from_config

from ..components.encoder import GRAPH, WORD_PIECES
from ..components.head import Head
from ..extensions.values import value_at
from ..models.anchors.calibration import fit_calibration
from ..models.onnx_runtime import import_onnxruntime
from ..scoring.anchors import gold_anchors
from .corpus import make_corpus

_META = {
    "name": "torder",
    "version": "0.1.0",
    "description": "Events, time expressions, time anchors and temporal order for English.",
    "license": "MIT",
    "spacy_version": ">=3.8,<3.9",
}
_VECTOR_READER = {"@architectures": "spacy_torder.EncoderVectors.v1"}


def export(trained: Language) -> Language:
    if not trained.has_pipe("transformer"):
        raise ValueError("Only a pipeline that was trained on a 'transformer' can be exported.")
    nlp = load_model_from_config(_shipped_config(trained), auto_fill=True)
    transformer: Any = trained.get_pipe("transformer").model  # type: ignore[attr-defined]
    files = {GRAPH: _quantized_graph(transformer.transformer), WORD_PIECES: _pieces(transformer)}
    nlp.get_pipe("torder_encoder").with_files(files)  # type: ignore[attr-defined]
    for name, head in nlp.pipeline:
        source = trained.get_pipe(name) if trained.has_pipe(name) else None
        if isinstance(head, Head) and isinstance(source, Head):
            head.cfg = copy.deepcopy(source.cfg)
            head.model.get_ref("network").from_bytes(source.model.get_ref("network").to_bytes())
    return nlp


def calibrate(nlp: Language, dev: Path) -> None:
    """Fit `anchor_score` to how often the pipeline's anchors are right on held-out documents."""
    anchors: Any = nlp.get_pipe("torder_anchors")
    anchors.cfg["calibration"] = [1.0, 0.0]
    scores, is_right = [], []
    for example in make_corpus(dev, gold_mentions=True)(nlp):
        doc = nlp(example.predicted)
        for event, gold in gold_anchors(example):
            if (score := value_at(doc, event, "score")) is not None:
                scores.append(score)
                is_right.append(value_at(doc, event, "anchor") == gold)
    anchors.cfg["calibration"] = fit_calibration(np.array(scores), np.array(is_right))


def save(nlp: Language, output: Path) -> None:
    """Save without the strings of the documents that the pipeline has read."""
    nlp.meta.update(_META)
    fresh = load_model_from_config(nlp.config, meta=nlp.meta)
    fresh.from_bytes(nlp.to_bytes(exclude=["vocab"]), exclude=["vocab"]).to_disk(output)


def _shipped_config(trained: Language) -> dict[str, Any]:
    config = trained.config.interpolate()
    components = copy.deepcopy(dict(config["components"]))
    window = components.pop("transformer")["model"]["get_spans"]["size"]
    for settings in components.values():
        if settings.get("factory", "").startswith("torder_") and "model" in settings:
            settings["model"]["tok2vec"] = dict(_VECTOR_READER)
    names = ["torder_encoder" if name == "transformer" else name for name in trained.pipe_names]
    components["torder_encoder"] = {"factory": "torder_encoder", "window": window}
    return {"nlp": {**config["nlp"], "pipeline": names}, "components": components}


def _pieces(transformer: Any) -> bytes:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_str(transformer.tokenizer.backend_tokenizer.to_str())
    tokenizer.no_padding()
    positions = transformer.transformer.config.max_position_embeddings
    tokenizer.enable_truncation(min(transformer.tokenizer.model_max_length, positions))
    return str(tokenizer.to_str()).encode()


def _quantized_graph(module: Any) -> bytes:
    quantization = import_onnxruntime("onnxruntime.quantization")
    with tempfile.TemporaryDirectory() as folder:
        full, small = Path(folder, "fp32.onnx"), Path(folder, "int8.onnx")
        full.write_bytes(_graph(module))
        # Seven bits, because full int8 products overflow on processors without VNNI.
        int8 = quantization.QuantType.QInt8
        quantization.quantize_dynamic(
            full, small, weight_type=int8, per_channel=True, reduce_range=True
        )
        return small.read_bytes()


def _graph(module: Any) -> bytes:
    import torch

    class LastStates(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.module = module

        def forward(self, input_ids: Any) -> Any:
            return type(module).forward(module, input_ids=input_ids).last_hidden_state

    output: Any = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            LastStates().eval(),
            (torch.arange(5, 21)[None],),
            output,
            input_names=["input_ids"],
            output_names=["states"],
            dynamic_axes={"input_ids": {1: "pieces"}, "states": {1: "pieces"}},
            opset_version=17,
            dynamo=False,
        )
    return bytes(output.getvalue())
