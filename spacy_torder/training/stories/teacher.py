"""Let the story head that is being trained learn from that of another pipeline."""

from collections.abc import Callable
from typing import Any

import spacy
from spacy.language import Language
from spacy.util import registry


@registry.callbacks("spacy_torder.StoryTeacher.v1")
def make_teacher(path: str | None) -> Callable[[Language, dict[str, Any]], None]:
    """The teacher must encode a text by itself, as one on `PretrainedVectors` does."""
    teacher = spacy.load(path).get_pipe("torder_story") if path else None

    def appoint(nlp: Language, progress: dict[str, Any]) -> None:
        nlp.get_pipe("torder_story").teacher = teacher  # type: ignore[attr-defined]

    return appoint
