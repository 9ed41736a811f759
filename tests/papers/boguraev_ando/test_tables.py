import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from spacy_torder.papers.boguraev_ando import data, experiments
from spacy_torder.papers.boguraev_ando.evaluation import pooled
from spacy_torder.papers.boguraev_ando.tables import tables
from spacy_torder.scoring.tables import KEPT, write_tables


@pytest.fixture
def results(documents, monkeypatch):
    with_signals = [
        replace(d, record=replace(d.record, signals=d.record.timexes)) for d in documents
    ]
    monkeypatch.setattr(data, "timebank", lambda _: documents)
    monkeypatch.setattr(data, "signal_corpora", lambda _: with_signals)
    monkeypatch.setattr(data, "unlabelled_sentences", lambda _: [d.sentences[0] for d in documents])
    return {
        "ba-timexes": experiments.timexes(None),
        "ba-links": experiments.event_time_links(None),
        "ba-chunks": experiments.chunks(None),
    }


def test_folds_add_up():
    folds = [{"score": [1, 2, 3], "types": {"DATE": 1}}, {"score": [1, 1, 1], "types": {"SET": 2}}]
    assert pooled(folds) == {"score": [2, 3, 4], "types": {"DATE": 1, "SET": 2}}


def test_experiments_fill_the_tables(results):
    timexes, events, signals, links = tables(results)
    assert timexes.rows[2] == ["Span", "F", 81.7, 100, KEPT]
    assert events.rows[0] == ["Basic", "with typing", 61.3, 100, KEPT]
    assert signals.rows[0] == ["AQUAINT: 10 signals, 10 documents", "Basic", None, 100, KEPT]
    assert links.rows[0] == ["≤ 64", "Closest pair", "with typing", 21.8, 0, KEPT]
    assert links.rows[4] == ["≤ 64", "Basic + segments", "with typing", 53.1, 100, KEPT]


def test_en_torder_is_shown_only_with_all_folds(results):
    folds = results["ba-timexes"]
    ours = {f"ba-en_torder-{n + 1}": {"timexes": folds[n] | {"span": [1, 2, 2]}} for n in range(5)}
    assert next(tables({"ba-timexes": folds, **ours})).rows[2][-2:] == [100, 50]
    del ours["ba-en_torder-2"]
    assert next(tables({"ba-timexes": folds, **ours})).rows[2][-2:] == [100, KEPT]


def test_the_tables_fit_the_page(results, tmp_path):
    page = Path(shutil.copy(Path(__file__).parents[3] / "docs/papers.md", tmp_path))
    timexes, events, _, links = tables(results)
    write_tables(page, [timexes, events, links])
    assert "| Span | F | 81.7 | 100.0 | " in page.read_text("utf8")
