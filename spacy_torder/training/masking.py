"""Hide some word pieces in training, so that the encoder cannot learn a text by heart."""

from collections.abc import Callable
from functools import partial
from typing import Any

from spacy.language import Language
from spacy.util import registry


@registry.callbacks("spacy_torder.MaskPieces.v1")
def make_masker(share: float) -> Callable[[Language], Language]:
    return partial(mask_pieces, share=share)


def mask_pieces(nlp: Language, share: float) -> Language:
    import torch

    model = nlp.get_pipe("transformer").model  # type: ignore[attr-defined]
    special, mask = model.tokenizer.all_special_ids, model.tokenizer.mask_token_id

    def masked(embedding: Any, inputs: tuple[Any]) -> Any:
        (pieces,) = inputs
        if not embedding.training:
            return pieces
        is_drawn = torch.rand(pieces.shape, device=pieces.device) < share
        return pieces.masked_fill(is_drawn & ~torch.isin(pieces, pieces.new_tensor(special)), mask)

    model.transformer.get_input_embeddings().register_forward_pre_hook(masked)
    return nlp
