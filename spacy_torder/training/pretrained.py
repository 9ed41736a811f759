"""Token vectors from a large encoder that never learns, so that it reads each text only once."""

import hashlib
import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import Model

from ..models.arrays import Floats, Ints
from ..models.layout import Layout, layout_of
from ..models.windows import cut_windows

#: The spread that a head's first weights expect.
_SPREAD = 0.5
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")


@registry.architectures("spacy_torder.PretrainedVectors.v1")
def build_pretrained_vectors(
    name: str, folder: str, window: int = 240
) -> Model[list[Doc], list[Floats]]:
    """`name` is a model on Hugging Face. Its vectors are kept in `folder`, at 1.5 kB a word."""

    def vectors_of(doc: Doc) -> Floats:
        layout = layout_of(doc)
        key = repr((name, window, layout.text)).encode() + layout.starts.tobytes()
        path = Path(folder, f"{hashlib.sha256(key).hexdigest()}.npy")
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            np.save(partial := path.with_suffix(".part.npy"), _encode(name, layout, window))
            partial.replace(path)
        vectors = np.load(path)
        tokens = np.zeros((len(doc), vectors.shape[1]), np.float32)
        tokens[layout.tokens] = vectors
        return tokens

    def measure(model: Model[Any, Any], X: list[Doc], Y: None = None) -> None:
        """A few of a pretrained encoder's dimensions are far larger than the rest."""
        sample = np.vstack([vectors_of(doc)[layout_of(doc).tokens] for doc in X])
        model.set_param("mean", model.ops.asarray1f(sample.mean(axis=0)))
        model.set_param("scale", model.ops.asarray1f(_SPREAD / sample.std(axis=0)))

    def forward(
        model: Model[Any, Any], docs: list[Doc], is_train: bool
    ) -> tuple[list[Any], Callable[[Any], Any]]:
        mean, scale = model.get_param("mean"), model.get_param("scale")
        vectors = (model.ops.xp.asarray(vectors_of(doc)) for doc in docs)
        return [(tokens - mean) * scale for tokens in vectors], lambda _: []

    return Model("pretrained_vectors", forward, init=measure, params={"mean": None, "scale": None})


def _encode(name: str, layout: Layout, window: int) -> Any:
    """Return, for each word, the mean of its pieces over the upper half of the layers."""
    import torch

    tokenizer, module = _load(name)
    vectors = np.zeros((len(layout), module.config.hidden_size), np.float16)
    for first, end in cut_windows(layout, window):
        text, starts = _rewrapped(layout, first, end)
        pieces = tokenizer(text, truncation=True, return_offsets_mapping=True, return_tensors="pt")
        with torch.inference_mode():
            layers = module(pieces.input_ids, output_hidden_states=True).hidden_states
        states = torch.cat(layers[len(layers) // 2 :]).float().mean(dim=0).numpy()
        piece_starts, piece_ends = pieces.offset_mapping[0].numpy().T
        ends = starts + (layout.ends - layout.starts)[first:end]
        overlap = (piece_starts < ends[:, None]) & (piece_ends > starts[:, None])
        shares = overlap / overlap.sum(axis=1, keepdims=True).clip(min=1)
        vectors[first:end] = shares.astype(np.float32) @ states
    return vectors


def _rewrapped(layout: Layout, first: int, end: int) -> tuple[str, Ints]:
    """Return the words and where each starts. Left as it is, every space would be a piece."""
    spans = list(zip(layout.starts[first:end], layout.ends[first:end], strict=True))
    text, starts = "", []
    for (_, previous_end), (start, stop) in pairwise([(0, spans[0][0]), *spans]):
        gap = layout.text[previous_end:start]
        text += "\n" if _PARAGRAPH_BREAK.search(gap) else " " * bool(gap)
        starts.append(len(text))
        text += layout.text[start:stop]
    return text, np.array(starts)


@cache
def _load(name: str) -> tuple[Any, Any]:
    import torch
    from transformers import AutoModelForTextEncoding, AutoTokenizer

    kind = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
    module = AutoModelForTextEncoding.from_pretrained(name).to(kind).eval()
    return AutoTokenizer.from_pretrained(name), module
