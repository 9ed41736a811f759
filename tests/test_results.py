"""The benchmarks' figures find their places in the docs."""

import runpy
import shutil
from pathlib import Path

import pytest

from spacy_torder.training.evaluation import Result

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def results():
    return runpy.run_path(str(ROOT / "benchmarks/results.py"))


def test_scores_are_written_into_the_results_page_and_the_readme(results, tmp_path):
    (tmp_path / "docs").mkdir()
    for name in ("README.md", "docs/results.md"):
        shutil.copy(ROOT / name, tmp_path / name)
    measures = [
        ("anchor_exact", "gold"),
        ("anchor_exact", "predicted"),
        ("timex_value_f", "predicted"),
    ]
    rows = [Result(*measure, 0.123, (0.1, 0.2), 0.0)._asdict() for measure in measures]
    results["write"](dict.fromkeys(results["TABLES"], rows), tmp_path)
    page, readme = (
        (tmp_path / name).read_text("utf8") for name in ("docs/results.md", "README.md")
    )
    assert "| Anchor exact | gold | .123 (.10–.20) | .000 | .420 |" in page
    assert "| MATRES F1 | gold | – | – | – |" in page
    assert "| .123 (.10–.20) | .420, Reimers" in readme
    assert "| 12.3 (10–20) | " in readme


def test_chronologies_are_shown_by_genre(results, tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/results.md").write_text("<!-- table: chronologies -->\n\n")
    scores = {
        genre: [Result("chronology_f", "predicted", score, (0.1, 0.9), None)._asdict()]
        for genre, score in {"email": 0.2, "news": 0.6}.items()
    }
    results["write"](scores, tmp_path)
    *_, email, _, mean = (tmp_path / "docs/results.md").read_text("utf8").splitlines()
    assert email.startswith("| Email | .200 (.10–.90) | – |")
    assert mean.startswith("| Mean of the genres | .400 | – |")


def test_scores_of_other_documents_are_refused(results, tmp_path):
    with pytest.raises(ValueError, match="lack the test part"):
        results["write"]({"gold": []}, tmp_path)
