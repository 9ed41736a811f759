"""Spend less of a training run in the encoder, above all on a CPU."""

from collections.abc import Callable
from functools import partial
from typing import Any

from spacy.language import Language
from spacy.util import registry

from ..models.arrays import Floats
from ..models.layout import Layout

_ATTENTION = "within_windows"


@registry.callbacks("spacy_torder.Accelerate.v1")
def make_accelerator(frozen_layers: int = 0) -> Callable[[Language], Language]:
    return partial(accelerate, frozen_layers=frozen_layers)


@registry.callbacks("spacy_torder.RememberVectors.v1")
def make_rememberer() -> Callable[[Language], Language]:
    return remember_vectors


def remember_vectors(nlp: Language) -> Language:
    """Run a frozen `torder_encoder` once for each text, since every epoch brings the same ones."""
    encoder = nlp.get_pipe("torder_encoder").runner  # type: ignore[attr-defined]
    encode, known = encoder.encode, dict[tuple[str, int], Floats]()

    def remembered(layout: Layout, window: int) -> Floats:
        if (key := (layout.text, layout.n_tokens)) not in known:
            known[key] = encode(layout, window)
        return known[key]

    encoder.encode = remembered
    return nlp


def accelerate(nlp: Language, *, frozen_layers: int = 0) -> Language:
    """Change how the pipeline's transformer runs. What is saved stays a stock model."""
    from transformers import AttentionInterface

    module = nlp.get_pipe("transformer").model.transformer  # type: ignore[attr-defined]
    # Word embeddings are half of the weights, and most words are too rare here to improve theirs.
    module.get_input_embeddings().requires_grad_(False)
    if frozen_layers:
        for part in (module.embeddings, *module.encoder.layer[:frozen_layers]):
            part.requires_grad_(False)
    on_cpu = module.device.type == "cpu"
    if on_cpu:
        AttentionInterface.register(_ATTENTION, _attend_within_windows)
        module.set_attn_implementation(_ATTENTION)
    forward = partial(_forward_unpadded, module, module.forward) if on_cpu else module.forward
    module.forward = partial(_forward_in_bf16, forward, module.device.type)
    return nlp


def _forward_in_bf16(forward: Callable[..., Any], device: str, **inputs: Any) -> Any:
    import torch
    from transformers.modeling_outputs import BaseModelOutput

    if device == "cpu":
        has_bf16 = torch.cpu._is_avx512_bf16_supported()
    else:
        has_bf16 = device == "cuda" and torch.cuda.is_bf16_supported()
    with torch.autocast(device, torch.bfloat16, enabled=has_bf16):
        return BaseModelOutput(last_hidden_state=forward(**inputs).last_hidden_state.float())


def _forward_unpadded(module: Any, forward: Callable[..., Any], **inputs: Any) -> Any:
    """Run all windows as one row, so that each weight is read once and no padding is computed."""
    real = inputs["attention_mask"].bool()
    # RoBERTa counts positions from its padding index.
    first = getattr(module.embeddings, "padding_idx", -1) + 1
    positions = real.cumsum(dim=1)[real][None] - 1 + first
    output = forward(
        input_ids=inputs["input_ids"][real][None],
        token_type_ids=positions * 0,
        position_ids=positions,
        window_lengths=real.sum(dim=1).tolist(),
    )
    states = output.last_hidden_state[0]
    output.last_hidden_state = states.new_zeros(*real.shape, states.shape[1])
    output.last_hidden_state[real] = states
    return output


def _attend_within_windows(
    layer: Any, query: Any, key: Any, value: Any, mask: Any, **options: Any
) -> tuple[Any, None]:
    """Plain products: on a CPU, the fused kernel's backward pass takes longer than all the rest."""
    import torch

    parts = (query * options["scaling"], key, value)
    windows = zip(*(part.split(options["window_lengths"], dim=2) for part in parts), strict=True)
    dropout = partial(torch.nn.functional.dropout, p=options["dropout"])
    states = [dropout((q @ k.mT).softmax(dim=-1)) @ v for q, k, v in windows]
    return torch.cat(states, dim=2).transpose(1, 2), None
