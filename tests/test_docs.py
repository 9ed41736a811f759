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


#: Each printed chronology, and lines that it must keep when benchmarks/examples.py reprints it.
PRINTED = {
    "assets/ferry": [
        "2 Nov 2023, 06:40 UTC .* struck .*log.md.*claim.eml",
        "6 Nov 2023 .* crack",
        "11 Mar 2024 .* returned",
    ],
    "assets/examples/outage.md": [
        "12 Jun 2024, 09:09 UTC .* reported",
        "12 Jun 2024, 09:31 UTC .* rolls back",
    ],
    "assets/examples/case": [
        "14 Nov 2022 .* burst .*reply.eml, Helen Marsh",
        "5 Dec 2022 .* repaired",
        "23 Jan 2023 .* closed",
    ],
    "assets/examples/news.txt": [
        "20 Oct 2023 .* flood",
        "January 2024 .* began",
        "14 May 2024 .* reopened",
    ],
}


@pytest.mark.parametrize(("path", "lines"), PRINTED.items())
def test_printed_chronologies_are_current_and_right(path, lines, folder):
    # The package is installed already; .ci/check-install runs that half of the README's command.
    parts = (block.partition("\n") for page in PAGES for block in blocks(page, "console"))
    [shown] = (rest for first, _, rest in parts if first.endswith(f"torder chronology {path}"))
    printed = subprocess.check_output(["torder", "chronology", path], encoding="utf8")
    assert printed.rstrip() == shown.rstrip()
    assert re.search(r".*\n(.*\n)*".join(f"  {line}" for line in lines), printed)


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
