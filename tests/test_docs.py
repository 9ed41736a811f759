"""The examples in the manual and in docstrings run, and print what they show."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
import spacy
from typer.testing import CliRunner

from spacy_torder.cli.app import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SOURCES = sorted(p for p in ROOT.glob("spacy_torder/**/*.py") if ">>> " in p.read_text("utf8"))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf8"), re.M | re.S)


def programs(page):
    # A grammar rule is an excerpt, and runs only within its module.
    return [block for block in blocks(page, "python") if not block.startswith("@rule")]


def commands(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    return [line for line in lines if line.startswith(("torder ", "echo "))]


def name(path):
    return path.stem


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "assets").mkdir()
    shutil.copy(ROOT / "assets/sample.txt", tmp_path / "assets")
    for name in ("assets/ferry", "assets/examples"):
        shutil.copytree(ROOT / name, tmp_path / name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pytest.fixture(scope="module")
def nlp():
    return spacy.load("en_torder")


@pytest.mark.parametrize("page", list(filter(programs, PAGES)), ids=name)
def test_python_examples(page, folder):
    names = {}
    for block in programs(page):
        if block.startswith(">>>"):
            example = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(example, clear_globs=False).failed
            names = example.globs
        else:
            exec(block, names)


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=name)
def test_shell_examples(page, folder):
    script = "\n".join(commands(page))
    result = subprocess.run(["bash", "-ec", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


#: What the texts of each printed chronology say: a word of each happening, in time order, and its
#: date. Those with a star are so plain that every chronology must have them.
FACTS = {
    "assets/ferry": [
        ("*struck", "2 Nov 2023, 06:40 UTC"),
        ("closed", "2 Nov 2023, 07:05 UTC"),
        ("towed", "2 Nov 2023, 11:30 UTC"),
        ("*found", "6 Nov 2023"),
        ("filed", "7 Nov 2023"),
        ("finished", "February 2024"),
        ("*returned", "11 Mar 2024"),
        ("vote", "3 Apr 2024"),
    ],
    "assets/examples/outage.md": [
        ("merged", "10 Jun 2024"),
        ("deploys", "12 Jun 2024, 09:02 UTC"),
        ("*reported", "12 Jun 2024, 09:09 UTC"),
        ("fires", "12 Jun 2024, 09:14 UTC"),
        ("*rolls back", "12 Jun 2024, 09:31 UTC"),
        ("recovers", "12 Jun 2024, 10:01 UTC"),
        ("refunded", "13 Jun 2024"),
    ],
    "assets/examples/case": [
        ("*signed", "1 Feb 2022"),
        ("*burst", "14 Nov 2022"),
        ("reported", "15 Nov 2022"),
        ("claimed", "18 Nov 2022"),
        ("*repaired", "5 Dec 2022"),
        ("inspected", "9 Jan 2023"),
        ("closed", "23 Jan 2023"),
    ],
    "assets/examples/news.txt": [
        ("bridge opened", "1887"),
        ("widened", "1962"),
        ("*swept", "20 Oct 2023"),
        ("built", "23 Oct 2023"),
        ("*began", "January 2024"),
        ("reopened", "14 May 2024"),
    ],
}


def entries(printed):
    """Return each entry's date, text and citations."""
    return [tuple(re.split("  +", line.strip())) for line in printed.splitlines()[1:] if line]


def shown_for(path):
    parts = (block.partition("\n") for page in PAGES for block in blocks(page, "console"))
    [shown] = (rest for first, _, rest in parts if first.endswith(f"torder chronology {path}"))
    return entries(shown)


def dated_rows(rows, word, when):
    return [n for n, row in enumerate(rows) if row[0] == when and word.lstrip("*") in row[1]]


@pytest.mark.parametrize(("path", "facts"), FACTS.items())
def test_the_manual_shows_right_chronologies(path, facts):
    shown = shown_for(path)
    told = [(w, when) for w, when in facts if w[0] == "*" or any(w in row[1] for row in shown)]
    assert [fact for fact in told if not dated_rows(shown, *fact)] == []
    places = [dated_rows(shown, *fact)[0] for fact in told]
    assert places == sorted(places)
    assert [word for word, _ in facts if sum(word.lstrip("*") in row[1] for row in shown) > 1] == []


@pytest.mark.parametrize(("path", "facts"), FACTS.items())
def test_the_command_prints_what_the_manual_shows_but_for_close_calls(path, facts, folder):
    """Under another runtime, an entry or two may be merged, dropped or dated more loosely."""
    printed = entries(CliRunner().invoke(app, ["chronology", path], catch_exceptions=False).stdout)
    assert [fact for fact in facts if fact[0][0] == "*" and not dated_rows(printed, *fact)] == []
    shown = shown_for(path)
    kept = [row for row in shown if row in printed]
    assert len(kept) >= max(len(shown), len(printed)) / 2, "Run benchmarks/examples.py."


@pytest.mark.parametrize("source", SOURCES, ids=name)
def test_docstring_examples(source, nlp):
    module = import_module(".".join(source.relative_to(ROOT).with_suffix("").parts))
    failed, attempted = doctest.testmod(module, extraglobs={"nlp": nlp, "spacy": spacy})
    assert attempted and not failed


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf8"), re.M)
            assert heading in {re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles}
