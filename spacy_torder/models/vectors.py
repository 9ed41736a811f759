"""The shipped encoder's token vectors. They are kept beside a Doc, so they are never saved."""

from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import Model

from .arrays import Floats

token_vectors: WeakKeyDictionary[Doc, Floats] = WeakKeyDictionary()


@registry.architectures("spacy_torder.EncoderVectors.v1")
def build_vector_reader() -> Model[list[Doc], list[Floats]]:
    """Take the place of a transformer listener in a shipped pipeline."""
    return Model("encoder_vectors", _forward)


def _forward(
    model: Model[Any, Any], docs: list[Doc], is_train: bool
) -> tuple[list[Floats], Callable[[Any], Any]]:
    if not all(doc in token_vectors and len(token_vectors[doc]) == len(doc) for doc in docs):
        raise ValueError(
            "This component needs the output of 'torder_encoder', which must run before it. "
            "No component between the two may merge or split tokens."
        )
    ops: Any = model.ops
    return [ops.asarray(token_vectors[doc]) for doc in docs], lambda _: []
