"""What users stored with a release opens whole. Add to `stored/`, and never rewrite a file there.

`pipeline-0.1.0` is a one-layer encoder with all three heads, which that release trained on texts
of our own and exported. `training-0.1.0.cfg` is the config that it stored before the export, and
`pipeline-0.1.0.jsonl` is what the pipeline gave.
"""

import json
from datetime import date
from pathlib import Path
from statistics import fmean

import pytest
import spacy
from spacy.tokens import DocBin

from spacy_torder import Anchor
from spacy_torder.formats import read_docs, write_docs

STORED = Path(__file__).with_name("stored")


@pytest.fixture(scope="module")
def nlp():
    return spacy.load("en_torder")


@pytest.fixture(params=["format-1.jsonl", "format-1.spacy"])
def stored(request, nlp):
    path = STORED / request.param
    is_docbin = path.suffix == ".spacy"
    (doc,) = DocBin().from_disk(path).get_docs(nlp.vocab) if is_docbin else read_docs(path, nlp)
    return doc


def test_stored_documents_open_whole(stored, tmp_path):
    write_docs([stored], tmp_path / "again.jsonl")
    again = json.loads((tmp_path / "again.jsonl").read_text("utf8"))
    original = json.loads((STORED / "format-1.jsonl").read_text("utf8"))
    for key in ("dct", "text", "events", "timexes", "signals", "tlinks"):
        assert again[key] == original[key]
    assert stored._.dct == date(2021, 3, 8)
    assert [event.text for event in stored._.timeline] == ["opened", "sold", "closed"]


def test_a_stored_correction_outlasts_a_new_run(stored, nlp):
    assert nlp(stored)._.timeline[1]._.anchor == Anchor.parse("2009-05-12")


def decisions(docs):
    """Return each label that a pipeline chose, with its score if it has one."""
    scores = {}
    for number, doc in enumerate(docs):
        for event in doc.spans["events"]:
            scores["event", number, event.start_char, event.label_, event._.event] = 1
            scores["anchor", number, event.start_char, event._.anchor] = event._.anchor_score or 0
        for signal in doc.spans["signals"]:
            scores["signal", number, signal.start_char, signal.text] = 1
        for a, b, label, score in doc._.tlinks:
            scores["link", number, a.start_char, b and b.start_char, label] = score
    return scores


@pytest.mark.parametrize("is_saved_again", [False, True])
def test_a_stored_pipeline_gives_its_stored_output(is_saved_again, tmp_path):
    nlp = spacy.load(STORED / "pipeline-0.1.0")
    if is_saved_again:
        nlp.to_disk(tmp_path)
        nlp = spacy.load(tmp_path)
    expected = list(read_docs(STORED / "pipeline-0.1.0.jsonl", nlp))
    assert len(expected) == 3
    docs = [nlp.make_doc(doc.text) for doc in expected]
    for doc, old in zip(docs, expected, strict=True):
        doc._.dct = old._.dct
    new, old = decisions(nlp.pipe(docs)), decisions(expected)
    # Int8 products differ a little between processors, which may turn a close call.
    for kind in ("event", "anchor", "signal", "link"):
        ours, theirs = ({key for key in keys if key[0] == kind} for keys in (new, old))
        assert max(len(ours - theirs), len(theirs - ours)) <= 1 + len(theirs) // 20
    assert fmean(abs(new[key] - old[key]) for key in new.keys() & old.keys()) < 0.01


def test_a_stored_training_config_resolves():
    config = spacy.util.load_config(STORED / "training-0.1.0.cfg", interpolate=True)
    resolved = spacy.registry.resolve({key: config[key] for key in ("corpora", "training")})
    assert callable(resolved["corpora"]["train"])
    config["corpora"]["train"]["shifted"] = 0.5
    with pytest.raises(ValueError, match="remove `shifted`"):
        spacy.registry.resolve(config["corpora"])
