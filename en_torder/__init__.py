"""The trained pipeline that `spacy.load("en_torder")` returns."""

from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.util import load_meta, load_model_from_path

_FOLDER = Path(__file__).parent


def load(**overrides: Any) -> Language:
    nlp = load_model_from_path(_FOLDER / "pipeline", **overrides)
    # The package names whichever exported pipeline it holds.
    nlp.meta.update(load_meta(_FOLDER / "meta.json"))
    return nlp
