"""Make spacy-transformers' encoder train faster, above all on a CPU."""

from collections.abc import Callable
from functools import partial
from typing import Any

from spacy.language import Language
from spacy.util import registry

#: Windows are padded to the longest of their group, and no window is shorter than this share.
_GROUP_SHARE = 0.85


@registry.callbacks("spacy_torder.Accelerate.v1")
def make_accelerator(frozen_layers: int = 0) -> Callable[[Language], Language]:
    return partial(accelerate, frozen_layers=frozen_layers)


def accelerate(nlp: Language, *, frozen_layers: int = 0) -> Language:
    """Change how the pipeline's transformer runs. What is saved stays a stock model."""
    module = nlp.get_pipe("transformer").model.transformer  # type: ignore[attr-defined]
    # Word embeddings are half of the weights, and most words are too rare here to improve theirs.
    module.get_input_embeddings().requires_grad_(False)
    if frozen_layers:
        for part in (module.embeddings, *module.encoder.layer[:frozen_layers]):
            part.requires_grad_(False)
    if module.device.type == "cpu":
        # The fused kernel's backward pass takes longer than all the rest.
        module.set_attn_implementation("eager")
    module.forward = partial(_forward_in_groups, module.forward)
    return nlp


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
