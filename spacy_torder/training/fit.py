"""Train a pipeline on records, for experiments that need many small runs."""

from pathlib import Path
from typing import Any

import spacy
from spacy.cli.train import train
from spacy.language import Language

from ..components.tokenizer import blank_pipeline
from ..data.source import Source
from .convert import write_docbin

#: Paths are relative to the project's root, where `spacy project run` starts every step.
CONFIG = Path("configs/minilm.cfg")
_BATCH_WORDS = 300


def fit(
    records: list[Source],
    output: Path,
    *,
    words: int,
    overrides: dict[str, Any] | None = None,
    config: Path = CONFIG,
) -> Language:
    """Train until about `words` words were seen, and return the last model: none is selected."""
    nlp = blank_pipeline()
    write_docbin(records, nlp, output / "train.spacy")
    # spaCy insists on scoring something.
    write_docbin([min(records, key=lambda record: len(record.text))], nlp, output / "dev.spacy")
    # A batch holds at least one whole document, so steps are counted by their real size.
    batch = max(_BATCH_WORDS, sum(len(record.text.split()) for record in records) // len(records))
    steps = max(words // batch, 1)
    settings = {
        "paths.train": str(output / "train.spacy"),
        "paths.dev": str(output / "dev.spacy"),
        "vars.steps": steps,
        "vars.batch_words": _BATCH_WORDS,
        "training.eval_frequency": steps,
    }
    train(config, output, overrides=settings | (overrides or {}))
    return spacy.load(output / "model-last")
