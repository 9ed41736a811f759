import json
from pathlib import Path

import pytest
import spacy
from typer.testing import CliRunner

from spacy_torder.cli.app import app

STORY = {
    "torder_format": 1,
    "id": "mill",
    "text": "The mill closed. It opened. It burned.",
    "events": [
        {"text": "closed", "anchor": "2021-03-04"},
        {"text": "opened", "anchor": "before 2020-01-01"},
        {"text": "burned", "anchor": "after 2021-03-04"},
    ],
}


@pytest.fixture(scope="session")
def rules(tmp_path_factory):
    nlp, path = spacy.blank("en"), tmp_path_factory.mktemp("rules")
    nlp.add_pipe("torder_timex")
    nlp.to_disk(path)
    return str(path)


@pytest.fixture
def annotate(rules, tmp_path, monkeypatch):
    """Run the command in a folder that holds `rows.csv`, whose row 3 is bad, and `story.json`."""
    monkeypatch.chdir(tmp_path)
    rows = [f"d{i},{'soon' if i == 3 else '2021-03-04'},Rain fell yesterday." for i in range(200)]
    Path("rows.csv").write_text("\n".join(["id,date,text", *rows]))
    Path("story.json").write_text(json.dumps(STORY))

    def annotate(arguments, stdin=None):
        command = ["annotate", "--pipeline", rules, *arguments.split()]
        return CliRunner().invoke(app, command, input=stdin, catch_exceptions=False)

    return annotate
