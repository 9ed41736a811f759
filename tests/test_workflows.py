"""The workflows of project.yml, in a copy of the project, on a few texts of our own."""

import json
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import spacy

from spacy_torder.data.source import Source
from spacy_torder.extensions.source import to_source
from spacy_torder.formats import write_docs
from spacy_torder.training.distillation import taught
from spacy_torder.training.thaw import thaw

pytestmark = pytest.mark.skipif(not find_spec("spacy_transformers"), reason="needs the train extra")

ROOT = Path(__file__).parents[1]
TEXT = "The mill opened in 1994. It closed on Friday, after the river flooded it."


def run(project, *arguments):
    command = [sys.executable, "-m", "spacy", "project", "run", *arguments]
    result = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for name in ("project.yml", "setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    for name in ("configs", "assets/smoke", "spacy_torder", "en_torder"):
        shutil.copytree(ROOT / name, folder / name)
    run(folder, "smoke")
    return folder


@pytest.fixture(scope="module")
def trained(project):
    return spacy.load(project / "work/smoke/trained/model-best")


def test_smoke_scores_and_packages_its_own_pipeline(project):
    scores = json.loads((project / "work/smoke/test.json").read_text())["platinum"]
    assert {"event_f", "timex_value_f", "anchor_exact"} <= {row["metric"] for row in scores}
    (wheel,) = (project / "work/smoke/dist").glob("en_torder-*.whl")
    graph = "pipeline/torder_encoder/encoder.onnx"
    packed = zipfile.ZipFile(wheel).read(f"en_torder/{graph}")
    assert packed == (project / "work/smoke" / graph).read_bytes()


def test_finished_steps_are_skipped(project):
    assert run(project, "smoke").count("Skipping") == 8


def chances_of_events(nlp):
    doc = nlp(TEXT, disable=["torder_inducer"])
    return nlp.get_pipe("torder_tagger").predict([doc])[0]["events"]


def test_export_keeps_the_networks_output(project, trained):
    exported = spacy.load(project / "work/smoke/pipeline")
    expected = chances_of_events(trained)
    assert expected.std(axis=0).max() > 0.1
    np.testing.assert_allclose(chances_of_events(exported), expected, atol=0.1)


def test_an_exported_pipeline_shows_only_the_scores_that_training_took(project):
    scores = json.loads((project / "work/smoke/pipeline/meta.json").read_text())["performance"]
    assert "window_right" in scores and "tlinks_f" not in scores


def story_answers(nlp):
    doc = nlp.make_doc(TEXT)
    doc.spans["events"] = [doc[2:3], doc[7:8], doc[14:15]]
    roles = [event.role for event in to_source(nlp(doc)).events]
    return np.array([[r.importance, *np.frombuffer(r.signature, np.int8) / 127] for r in roles])


def test_export_and_thaw_keep_the_story_heads_output(project, monkeypatch):
    monkeypatch.chdir(project)
    exported = spacy.load("work/smoke/pipeline")
    expected = story_answers(spacy.load("work/smoke/story/model-last"))
    assert len(np.unique(expected, axis=0)) == 3
    assert story_answers(exported) == pytest.approx(expected, abs=0.01)
    thaw(exported).to_disk("thawed")
    assert story_answers(spacy.load("thawed")) == pytest.approx(expected, abs=0.1)


def test_acceleration_keeps_the_encoders_output(project, trained):
    from spacy_torder.training.acceleration import accelerate

    def vectors(nlp):
        docs = [nlp.make_doc(text) for text in (TEXT, "It rained.")]
        for doc in nlp.get_pipe("transformer").pipe(docs):
            yield from nlp.get_pipe("torder_tagger").model.get_ref("tok2vec").predict([doc])[0]

    fast = accelerate(spacy.load(project / "work/smoke/trained/model-best"))
    np.testing.assert_allclose(list(vectors(fast)), list(vectors(trained)), atol=0.1)


def test_a_teacher_labels_raw_text(trained):
    (record,) = taught(trained, [Source("mill", TEXT, "2021-03-08")])
    assert [time.timex.value for time in record.timexes] == ["1994", "2021-03-05"]
    assert (record.name, set(record.other_links)) == ("mill", {"matres", "torder"})


def test_corrected_documents_become_a_packaged_pipeline(project):
    nlp = spacy.load("en_torder")
    docs = list(nlp.pipe(f"The crew scuttled barge {n} in 199{n}." for n in range(8)))
    for doc in docs:
        # A correction that no English text would teach.
        doc.spans["events"] = [spacy.tokens.Span(doc, 1, 2, "OCCURRENCE")]
    write_docs(docs, project / "corrected.jsonl")
    settings = {
        "documents": "corrected.jsonl",
        "start": "work/smoke/pipeline",
        "replay": "work/smoke/corpus/train",
        "replay_stories": "work/smoke/stories/train",
        "own_steps": 25,
    }
    options = [part for name, value in settings.items() for part in (f"--vars.{name}", str(value))]
    for step in ("convert", "train", "export", "evaluate", "package"):
        run(project, f"own-{step}", ".", *options)
    doc = spacy.load(project / "work/own/pipeline")("The crew scuttled it in 2001.")
    assert [event.text for event in doc.spans["events"]] == ["crew"]
    assert list((project / "work/own/dist").glob("en_torder-*.whl"))


def test_pieces_are_hidden_only_in_training(project):
    import torch

    from spacy_torder.training.masking import mask_pieces

    nlp = mask_pieces(spacy.load(project / "work/smoke/trained/model-best"), share=1)
    model = nlp.get_pipe("transformer").model
    first, mask = model.tokenizer.cls_token_id, model.tokenizer.mask_token_id
    embedding, pieces = model.transformer.get_input_embeddings(), torch.tensor([first, 2000])
    assert torch.equal(embedding.train()(pieces), embedding.weight[[first, mask]])
    assert torch.equal(embedding.eval()(pieces), embedding.weight[pieces])
