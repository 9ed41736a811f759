import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from spacy_torder.papers.cheng_miyao import data, experiments, plot, published, scores
from spacy_torder.papers.cheng_miyao.data import KINDS, RELEASED, TLINK, TORDER
from spacy_torder.papers.cheng_miyao.tables import PAPER
from spacy_torder.papers.report import Workspace
from spacy_torder.scoring.tables import KEPT, write_tables
from spacy_torder.training.splits import DENSE_TEST

ROOT = Path(__file__).parents[3]


@pytest.fixture
def records(record):
    return [replace(record, name=name) for name in [*DENSE_TEST, *"abcdefghij"]]


def test_torders_are_induced_on_the_dense_pairs(record):
    assert [link.label for link in record.other_links[TORDER]] == [
        "BEFORE", "BEFORE", "AFTER", "SAME_DAY", "AFTER", "IS_INCLUDED", "PVAGUE", "AFTER",
        "BEFORE", "AFTER",
    ]  # fmt: skip
    assert [link.label for link in record.other_links[RELEASED]] == [
        "BEFORE",
        "BEFORE",
        "VAGUE",
        "AFTER",
    ]


def test_each_document_is_held_out_once_and_no_fold_trains_on_the_test_part(records):
    splits = [data.split(records, fold) for fold in range(data.FOLDS)]
    assert sorted(r.name for _, held in splits for r in held) == sorted(r.name for r in records)
    for training, held in splits:
        assert not {r.name for r in training} & {*DENSE_TEST, *(r.name for r in held)}


def test_f_is_weighted_by_gold_pairs():
    counts = {"pairs/k/BEFORE/BEFORE": 2, "pairs/k/BEFORE/VAGUE": 1, "pairs/k/VAGUE/VAGUE": 1}
    assert scores.weighted_f(counts, "k", scores.OVERALL) == pytest.approx((3 * 80 + 200 / 3) / 4)
    assert scores.weighted_f(counts, "k", scores.NON_VAGUE) == pytest.approx(80)
    assert scores.weighted_f(counts, "k", "AFTER") is None


@pytest.mark.parametrize("scheme", [TORDER, TLINK])
def test_the_config_learns_either_scheme(scheme, record, tmp_path, monkeypatch):
    pytest.importorskip("en_core_web_md")
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(experiments, "EPOCHS", 1200)
    (counts,) = experiments.train_and_score(scheme, [record], [record], tmp_path).values()
    assert [scores.weighted_f(counts, kind, scores.OVERALL) for kind in KINDS] == [100] * 3
    exact = scores.accuracy(counts, scores.ALL, scores.OVERALL, "exact")
    # The TLINKs say nothing about "restart".
    assert exact == pytest.approx(100 if scheme == TORDER else 200 / 3)


@pytest.fixture
def results(records, tmp_path, monkeypatch):
    """Every section, with a classifier that gives the gold links."""

    def train_and_score(scheme, training, held, folder, seed):
        return {
            r.name: experiments._confusions(r, scheme, r.other_links[scheme])
            + experiments._selections(r, r.other_links[scheme])
            for r in held
        }

    monkeypatch.setattr(data, "documents", lambda _: records)
    monkeypatch.setattr(experiments, "train_and_score", train_and_score)
    monkeypatch.setattr("spacy_torder.scoring.counts._RESAMPLES", 5)
    workspace = Workspace(tmp_path, tmp_path, tmp_path / "report.md")
    return {n: run(workspace) for n, run in PAPER.sections.items() if n != "cm-en_torder"}


def test_experiments_fill_the_tables(results):
    against, vague, pairs, torders, tlinks, anchors, test, gaps = PAPER.tables(results)
    assert against.rows[0][:2] == ["BEFORE", "1,486 / 57"]
    assert vague.rows[1] == ["All", "TLINK, corpus", pytest.approx(100 / 3), 25, 0, 0, 20]
    assert pairs.rows[-1][:3] == ["All", 19 * 10, 19 * 21]
    assert ["Event–Time", "Overall", 360, 40.3, 8, 100, 32, 100, KEPT] in torders.rows
    assert ["Event–DCT", "VAGUE", 72, 43.3, 100, KEPT] in tlinks.rows
    oracle = ["Gold TORDER", "Overall", "Event–DCT", "61.9 / 76.9", "33.3 / 33.3"]
    assert oracle in [row[:5] for row in anchors.rows]
    assert test.rows[1:4] == [
        ["Bi-LSTM TLINK", "43.7 / 55.0", "66.7 / 66.7"],
        ["Bi-LSTM TORDER", "58.6 / 81.1", "100.0 / 100.0"],
        ["Everything on the creation date", None, "0.0 / 33.3"],
    ]
    assert gaps.rows[0][:5] == ["TORDER F1, Event–DCT", 55.7, 100, "+44.3", "100.0–100.0"]


def test_new_weights_change_only_their_own_cells(results, tmp_path):
    page = Path(shutil.copy(ROOT / "docs/papers.md", tmp_path))
    before = page.read_text("utf8").splitlines()
    shipped = {TORDER: results["cm-torder"]["folds"], TLINK: results["cm-tlink"]["folds"]}
    write_tables(page, PAPER.tables({"cm-en_torder": shipped}))
    after = page.read_text("utf8").splitlines()
    changed = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    assert any(new.endswith("| 100.0 |") for _, new in changed)
    assert all(old.split("|")[:-2] == new.split("|")[:-2] for old, new in changed)


def test_figure_2_is_drawn(results, tmp_path):
    pytest.importorskip("matplotlib")
    PAPER.draw(results | {"cm-en_torder": {TORDER: results["cm-induction"]}}, tmp_path)
    assert (tmp_path / plot.FILE).read_bytes().startswith(b"\x89PNG")


def test_building_the_components_imports_no_paper():
    script = (
        "import sys, spacy\n"
        "model = {'tok2vec': {'@architectures': 'spacy_torder.EncoderVectors.v1'}}\n"
        "for name in ('torder_relations', 'torder_anchors'):\n"
        "    spacy.blank('en').add_pipe(name, config={'model': model})\n"
        "assert 'spacy_torder.papers' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.skipif("TORDER_CORPORA" not in os.environ, reason="TORDER_CORPORA is not set")
def test_table_4_of_the_paper_counts_eight_documents():
    records = data.documents(Path(os.environ["TORDER_CORPORA"]))
    assert sum(len(record.other_links[TORDER]) for record in records) == 10_007
    pairs = [
        (kind, link.label)
        for record in records
        if record.name in DENSE_TEST - {published.NOT_IN_TABLE_4}
        for kind, link in data.by_kind(record.other_links[TLINK], record)
    ]
    for label in published.TLINK_COLUMNS:
        sizes = [n for _, n in published.CLASSIFICATION[TLINK][label]]
        assert [pairs.count((kind, label)) for kind in KINDS] == sizes
