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
    shutil.copytree(ROOT / "assets/ferry", tmp_path / "assets/ferry")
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


def test_the_readmes_first_command_prints_what_it_shows(folder):
    command, *shown = blocks(ROOT / "README.md", "console")[0].splitlines()
    # The package is installed already; .ci/check-install runs that half.
    script = command.removeprefix("$ pip install . && ")
    assert script.startswith("torder ")
    result = subprocess.run(script.split(), capture_output=True, encoding="utf8", check=True)
    assert result.stdout.rstrip().splitlines() == shown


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
