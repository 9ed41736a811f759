"""Fit a pipeline's chances to how often it is right on held-out documents, from raw text."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..extensions.values import value_at
from ..models.anchors.calibration import fit_calibration
from ..scoring.anchors import gold_anchors
from .corpus import make_example

_UNCHANGED = [1.0, 0.0]


def calibrate(nlp: Language, references: Sequence[Doc]) -> None:
    """Fit `anchor_score`, in the component that has the last word on anchors."""
    _set_calibration(nlp, _UNCHANGED)
    scores, is_right = [], []
    for reference in references:
        doc = nlp(make_example(nlp, reference, gold_mentions=False).predicted)
        for event, gold in gold_anchors(Example(doc, reference)):
            if (score := value_at(doc, event, "score")) is not None:
                scores.append(score)
                is_right.append(value_at(doc, event, "anchor") == gold)
    _set_calibration(nlp, fit_calibration(np.array(scores), np.array(is_right)))


def _set_calibration(nlp: Language, weights: list[float]) -> None:
    if nlp.has_pipe("torder_story"):
        settings = {**nlp.get_pipe_config("torder_inducer"), "anchor_calibration": weights}
        nlp.replace_pipe("torder_inducer", settings.pop("factory"), config=settings)
    else:
        anchors: Any = nlp.get_pipe("torder_anchors")
        anchors.cfg["calibration"] = weights
