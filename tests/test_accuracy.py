"""The shipped weights keep their accuracy on the dev documents that people labelled."""

import os
from pathlib import Path

import pytest
import spacy

from spacy_torder.formats.docs import to_doc
from spacy_torder.training.corpora import Corpora
from spacy_torder.training.evaluation import GOLD, PREDICTED, evaluate
from spacy_torder.training.splits import AQUAINT_DEV, DENSE_DEV

CORPORA = os.environ.get("TORDER_CORPORA")
pytestmark = pytest.mark.skipif(not CORPORA, reason="TORDER_CORPORA names no folder of corpora")

#: About a point under what the weights score, which leaves room for another processor's int8.
FLOORS = {
    ("event_f", PREDICTED): 0.885,
    ("event_class_f", PREDICTED): 0.71,
    ("timex_value_f", PREDICTED): 0.75,
    ("anchor_exact", PREDICTED): 0.44,
    ("anchor_exact", GOLD): 0.46,
    ("torder_accuracy", GOLD): 0.495,
    ("tlinks_f", GOLD): 0.54,
    ("matres_answered_f", GOLD): 0.785,
}


@pytest.fixture(scope="module")
def scores():
    nlp, corpora = spacy.load("en_torder"), Corpora(Path(CORPORA))
    docs = [to_doc(corpora.find(name), nlp) for name in sorted(AQUAINT_DEV | DENSE_DEV)]
    return {(result.metric, result.mentions): result.score for result in evaluate(nlp, docs)}


@pytest.mark.parametrize("measure", FLOORS, ids=", ".join)
def test_accuracy_on_dev(scores, measure):
    assert scores[measure] >= FLOORS[measure]
