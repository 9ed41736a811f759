from dataclasses import replace

import pytest

from spacy_torder.papers.boguraev_ando import data, experiments
from spacy_torder.papers.boguraev_ando.evaluation import pooled
from spacy_torder.papers.boguraev_ando.tables import tables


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
    assert timexes.rows[2] == ["Span", "F", 81.7, 100, None]
    assert events.rows[0] == ["Basic", "with typing", 61.3, 100, None]
    assert signals.rows[0] == ["AQUAINT: 10 signals, 10 documents", "Basic", None, 100, None]
    assert links.rows[0] == ["≤ 64", "Closest pair", "with typing", 21.8, 0, None]
    assert links.rows[4] == ["≤ 64", "Basic + segments", "with typing", 53.1, 100, None]


def test_unfinished_folds_are_named_and_compared_like_with_like(results):
    folds = results["ba-timexes"]
    folds[1]["span"] = [0, 2, 2]
    ours = {"timexes": folds[1] | {"span": [1, 2, 2]}}
    (table,) = tables({"ba-timexes": folds, "ba-en_torder-2": ours})
    assert table.columns[-2:] == ["Rebuild, 1 of 5 folds", "`en_torder`, 1 of 5 folds"]
    assert table.rows[2][-3:] == [80, 0, 50]
