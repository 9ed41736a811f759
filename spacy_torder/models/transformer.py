"""The encoder while it trains: spacy-transformers' model, tuned for the CPU."""

from collections.abc import Callable
from functools import partial
from typing import Any

from spacy.util import registry
from thinc.api import Model

#: Windows are padded to the longest of their group, and no window is shorter than this share.
_GROUP_SHARE = 0.85


@registry.architectures("spacy_torder.Transformer.v1")
def build_transformer(
    name: str, get_spans: Callable[..., Any], transformer_config: dict[str, Any]
) -> Model[Any, Any]:
    build = registry.architectures.get("spacy-transformers.TransformerModel.v3")
    model: Model[Any, Any] = build(
        name, get_spans, {"use_fast": True}, dict(transformer_config), False, {}
    )
    model.attrs["set_transformer"] = partial(_set_transformer, model.attrs["set_transformer"])
    return model


def _set_transformer(install: Callable[..., None], model: Model[Any, Any], parts: Any) -> None:
    module = parts.transformer
    # Word embeddings are half of the weights, and most words are too rare here to improve theirs.
    module.get_input_embeddings().requires_grad_(False)
    module.forward = partial(_forward_in_groups, module.forward)
    install(model, parts)


def _forward_in_groups(forward: Callable[..., Any], **inputs: Any) -> Any:
    """Run windows of like length together, in bf16 where the hardware has it."""
    import torch
    from transformers.modeling_outputs import BaseModelOutput

    mask = inputs["attention_mask"]
    lengths = mask.sum(dim=1).long().tolist()
    waiting = sorted(range(len(lengths)), key=lambda row: -lengths[row])
    states = {}
    while waiting:
        longest = lengths[waiting[0]]
        rows = [row for row in waiting if lengths[row] >= _GROUP_SHARE * longest]
        waiting = waiting[len(rows) :]
        with torch.autocast(mask.device.type, torch.bfloat16, enabled=_has_bf16(mask.device.type)):
            output = forward(**{name: batch[rows, :longest] for name, batch in inputs.items()})
        padding = (0, 0, 0, mask.shape[1] - longest)
        padded = torch.nn.functional.pad(output.last_hidden_state.float(), padding)
        states.update(zip(rows, padded, strict=True))
    stacked: Any = torch.stack([states[row] for row in range(len(lengths))])
    return BaseModelOutput(last_hidden_state=stacked)


def _has_bf16(device: str) -> bool:
    import torch

    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported())
    return device == "cpu" and bool(torch.cpu._is_avx512_bf16_supported())
