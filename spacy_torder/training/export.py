"""Turn a trained pipeline into one that runs as int8 under ONNX Runtime, with no torch."""

import copy
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.util import load_model_from_config

from ..components.encoder import GRAPH, WORD_PIECES
from ..components.head import Head
from ..components.story import StoryHead
from .graphs import encoder_graph, story_graph

_META = {
    # Under the name "torder", `spacy package` would make an en_torder that holds none of the code.
    "name": "torder_trained",
    "license": "MIT AND Apache-2.0",
    # Left to itself, spaCy would warn on every release older than the one that exported.
    "spacy_version": ">=3.8.2,<3.9",
}
_VECTOR_READER = {"@architectures": "spacy_torder.EncoderVectors.v1"}


def export(trained: Language) -> Language:
    if not {"transformer", "torder_encoder"} & {*trained.pipe_names}:
        raise ValueError("Only a pipeline that was trained on a 'transformer' can be exported.")
    nlp = load_model_from_config(_shipped_config(trained), auto_fill=True)
    nlp.get_pipe("torder_encoder").with_files(_encoder_files(trained))  # type: ignore[attr-defined]
    nlp.meta["performance"] = _dev_scores(trained)
    for name, head in nlp.pipeline:
        source = trained.get_pipe(name) if trained.has_pipe(name) else None
        if isinstance(head, Head) and isinstance(source, Head):
            head.cfg = copy.deepcopy(source.cfg)
            network, learnt = (pipe.model.get_ref("network") for pipe in (head, source))
            if isinstance(head, StoryHead):
                network.attrs["graph"] = story_graph(learnt.shims[0]._model.story)
            else:
                network.from_bytes(learnt.to_bytes())
    return nlp


def save(nlp: Language, output: Path) -> None:
    """Save without the strings of the documents that the pipeline has read."""
    nlp.meta.update(_META)
    fresh = load_model_from_config(nlp.config, meta=nlp.meta)
    fresh.from_bytes(nlp.to_bytes(exclude=["vocab"]), exclude=["vocab"]).to_disk(output)


def _dev_scores(trained: Language) -> dict[str, Any]:
    """A score that training was told to ignore may have had no labels, and then reads as 0."""
    weights = trained.config["training"]["score_weights"]
    scores = trained.meta.get("performance", {})
    return {name: score for name, score in scores.items() if weights.get(name) is not None}


def _shipped_config(trained: Language) -> dict[str, Any]:
    config = trained.config.interpolate()
    components = copy.deepcopy(dict(config["components"]))
    if transformer := components.pop("transformer", None):
        window = transformer["model"]["get_spans"]["size"]
        components["torder_encoder"] = {"factory": "torder_encoder", "window": window}
    for settings in components.values():
        if settings.get("factory", "").startswith("torder_") and "model" in settings:
            if settings["factory"] == "torder_story":
                settings["model"] = {"@architectures": "spacy_torder.StoryGraph.v1"}
            settings["model"]["tok2vec"] = dict(_VECTOR_READER)
    names = ["torder_encoder" if name == "transformer" else name for name in trained.pipe_names]
    return {"nlp": {**config["nlp"], "pipeline": names}, "components": components}


def _encoder_files(trained: Any) -> dict[str, bytes]:
    if trained.has_pipe("torder_encoder"):
        return dict(trained.get_pipe("torder_encoder").files)
    transformer = trained.get_pipe("transformer").model
    return {GRAPH: encoder_graph(transformer.transformer), WORD_PIECES: _pieces(transformer)}


def _pieces(transformer: Any) -> bytes:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_str(transformer.tokenizer.backend_tokenizer.to_str())
    tokenizer.no_padding()
    positions = transformer.transformer.config.max_position_embeddings
    tokenizer.enable_truncation(min(transformer.tokenizer.model_max_length, positions))
    return str(tokenizer.to_str()).encode()
