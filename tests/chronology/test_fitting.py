import json
import subprocess
from pathlib import Path

import pytest

from spacy_torder.chronology.sameness import WEIGHTS_FILE, Evidence, fitted_rule
from spacy_torder.chronology.selection import Selection
from spacy_torder.extensions.chronology import digest_of
from spacy_torder.extensions.source import to_source
from spacy_torder.training.merging.articles import Labelled
from spacy_torder.training.merging.fit import save
from spacy_torder.training.merging.scores import by_rule, by_stem, score
from spacy_torder.training.package import build_wheel

ROOT = Path(__file__).parents[2]


def test_scores_count_pairs_of_mentions_in_different_articles(told):
    def article(year):
        doc = told("A fire {destroyed %s} the Skerrow mill." % year)  # noqa: UP031
        source = to_source(doc)
        instances = {(event.start, event.end): year for event in source.events}
        return Labelled((1, False), source, digest_of(doc, Selection()), instances)

    pile = [article(year) for year in ("2020", "2020", "2021")]
    assert score([pile], by_rule(fitted_rule())) == (1, 1)
    assert score([pile], by_stem) == (pytest.approx(1 / 3), 1)


def test_the_shipped_weights_are_those_of_todays_evidence():
    stored = json.loads((ROOT / "spacy_torder/chronology" / WEIGHTS_FILE).read_bytes())
    assert tuple(stored["event"]["weights"]) == Evidence._fields


def test_a_wheel_gets_the_weights_that_were_fitted_to_its_pipeline(tmp_path, monkeypatch):
    def build(command, check):
        built.append(Path(command[-1], "spacy_torder/chronology", WEIGHTS_FILE).read_bytes())

    built = []
    monkeypatch.setattr(subprocess, "run", build)
    (tmp_path / "pipeline/torder_encoder").mkdir(parents=True)
    save(fitted_rule()._replace(threshold=0.42), weights := tmp_path / "weights.json")
    build_wheel(ROOT, tmp_path / "pipeline", tmp_path / "dist", weights)
    assert json.loads(*built)["threshold"] == 0.42
