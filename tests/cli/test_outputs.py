"""A run harms neither its input nor an earlier output."""

import csv
import errno
import json
import os
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from spacy_torder.writers.output import open_output

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes and signals")


@pytest.fixture
def docs(annotate):
    Path("docs").mkdir()
    Path("docs/a.txt").write_text("Rain fell on 4 March 2021.")
    Path("docs/d.csv").write_text("id,text\nb,Snow fell in 2019.")
    return Path("docs")


def ids(result):
    return [json.loads(line)["id"] for line in result.stdout.splitlines()]


@pytest.mark.parametrize("output", ["docs/d.csv", "docs/a.txt", "docs/../docs/d.csv", "link.csv"])
def test_an_input_within_a_folder_is_never_overwritten(annotate, docs, output):
    os.link("docs/d.csv", "link.csv")
    before = Path(output).read_bytes()
    with pytest.raises(ValueError, match="both an input"):
        annotate(f"docs -o {output}")
    assert Path(output).read_bytes() == before


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "txt", "html"])
def test_an_output_within_the_folder_is_replaced_and_never_read_twice(annotate, docs, suffix):
    for _ in range(2):
        assert annotate(f"docs -o docs/t.{suffix}").exit_code == 0
    assert ids(annotate("docs -f json")) == ["docs/a.txt", "b"]


def test_an_output_that_alone_holds_a_text_is_an_input(annotate, docs):
    annotate("docs -o docs/t.jsonl")
    with pytest.raises(ValueError, match="both an input"):
        annotate("docs --keep -o docs/t.jsonl")
    Path("docs/a.txt").unlink()
    with pytest.raises(ValueError, match="both an input"):
        annotate("docs -o docs/t.jsonl")
    assert ids(annotate("docs -f json")) == ["b", "docs/a.txt"]


def test_a_corrected_copy_outranks_its_original(annotate, docs):
    copy = {"torder_format": 1, "id": "b", "text": "Snow fell in 2019."}
    Path("docs/t.jsonl").write_text(json.dumps(copy | {"events": [{"text": "Snow"}]}))
    rows = csv.DictReader(annotate("docs --keep -f csv").stdout.splitlines())
    assert [(row["document"], row["event"]) for row in rows] == [("b", "Snow")]


def test_each_of_two_overlapping_runs_leaves_a_whole_file(tmp_path):
    path = tmp_path / "out.txt"
    with open_output(path) as slow:
        slow.write("slow " * 9000)
        with open_output(path) as quick:
            quick.write("quick")
        assert path.read_text() == "quick"
        slow.write("end")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["slow " * 9000 + "end"]


@posix
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o664])
def test_a_file_and_its_draft_keep_the_mode(tmp_path, mode):
    path = tmp_path / "out.csv"
    path.touch()
    path.chmod(mode)
    with open_output(path):
        assert [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()] == [mode] * 2
    assert stat.S_IMODE(path.stat().st_mode) == mode


def test_a_full_disk_is_reported_under_the_name_of_the_output(tmp_path):
    with pytest.raises(OSError) as caught, open_output(tmp_path / "out.csv"):
        raise OSError(errno.ENOSPC, "No space left on device")
    assert caught.value.filename == str(tmp_path / "out.csv") and not [*tmp_path.iterdir()]


@posix
def test_a_terminated_run_leaves_no_draft(tmp_path):
    code = """import pathlib, signal, typer
from spacy_torder.cli.app import run
from spacy_torder.writers.output import open_output
app = typer.Typer()
@app.command()
def write():
    with open_output(pathlib.Path("out.txt")):
        signal.raise_signal(signal.SIGTERM)
run(app)"""
    status = subprocess.run([sys.executable, "-c", code], cwd=tmp_path).returncode
    assert (status, [*tmp_path.iterdir()]) == (128 + signal.SIGTERM, [])


def test_strict_timeml_files_have_the_names_of_their_documents(annotate, docs):
    annotate("docs docs/a.txt -f timeml-strict --output-dir out")
    assert sorted(path.name for path in Path("out").glob("part-*/*")) == [
        "a-2.tml",
        "a.tml",
        "b.tml",
    ]
