import csv
import json
from datetime import datetime, time
from importlib.resources import files
from pathlib import Path

import docx
import pytest
from jsonschema import Draft202012Validator
from markdown_it import MarkdownIt
from openpyxl import load_workbook
from typer.testing import CliRunner

from spacy_torder.cli.app import app
from spacy_torder.formats import write_docs

HOSTILE = "=cmd | <img src=x & *y \x07@ann fell"
SIGNED = "Ann Voss {signed %s} the lease with Harbour Estates."


@pytest.fixture
def chronology(told, tmp_path, monkeypatch):
    """Run the command on a folder of stored documents, with a pipeline that does not exist."""
    monkeypatch.chdir(tmp_path)
    hostile = HOSTILE.replace("fell", "{fell 1850-01-02..1850-01-09}")
    docs = [
        told(f"{hostile}.\n\n{SIGNED % '2021-03-04 at=09:14Z'}", "/home/ann/a.txt"),
        told(SIGNED % "2021-03-06", "/home/ann/b.txt"),
    ]
    write_docs(docs, "case/stored.jsonl")

    def run(*arguments, status=0):
        command = ["chronology", "case", "--pipeline", "none", *arguments]
        result = CliRunner().invoke(app, command, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


def test_stored_documents_need_no_pipeline(chronology):
    assert chronology("--zone", "asia/tokyo").stdout.splitlines() == [
        "Chronology of 2 documents (2 entries)",
        "  between 2 and 9 Jan 1850  =cmd | <img src=x & *y @ann fell  [a.txt, line 1]",
        "  4 Mar 2021, 18:14 JST     Ann Voss signed the lease with Harbour Estates"
        " (but b.txt says 6 Mar 2021)  [a.txt, line 3; b.txt, line 1]",
    ]


@pytest.mark.parametrize("option", ["--top=1", "--from=2021", "--about=voss"])
def test_options_select(chronology, option):
    title, line = chronology(option).stdout.splitlines()
    assert "(1 entry)" in title and "signed" in line


def test_markdown_keeps_text_as_text(chronology):
    page = MarkdownIt().enable("table").render(chronology("-f", "markdown").stdout)
    assert "<td>=cmd | &lt;img src=x &amp; *y @ann fell</td>" in page
    assert "<td><em>between 2 and 9 Jan 1850</em></td>" in page


def test_csv(chronology):
    chronology("-o", "out.csv")
    old, new = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert old["event"].startswith("'=cmd") and old["basis"] == "inferred"
    assert (new["earliest"], new["time"], new["zone"]) == ("2021-03-04", "09:14:00", "UTC")


def test_excel_has_real_dates_and_no_formula(chronology):
    chronology("-o", "out.xlsx")
    _, old, new = load_workbook("out.xlsx").active.rows
    assert old[1].value.startswith("=cmd") and old[1].data_type == "s"
    assert old[0].font.italic and old[3].value == "1850-01-02"
    assert (new[3].value, new[5].value) == (datetime(2021, 3, 4), time(9, 14))


def test_word(chronology):
    chronology("-o", "out.docx")
    _, old, new = (row.cells for row in docx.Document("out.docx").tables[0].rows)
    assert old[1].text == HOSTILE.replace("\x07", "") and old[0].paragraphs[0].runs[0].italic
    assert new[0].text == "4 Mar 2021, 09:14 UTC (b.txt says 6 Mar 2021)"


def test_json_follows_its_schema(chronology):
    data = json.loads(chronology("-f", "json").stdout)
    schema = files("spacy_torder.formats").joinpath("chronology.schema.json").read_bytes()
    Draft202012Validator(json.loads(schema)).validate(data)
    assert data["documents"] == ["a.txt", "b.txt"]
    assert data["entries"][1]["dissents"][0]["citation"] == "b.txt, line 1"


@pytest.mark.parametrize("suffix", ["txt", "md", "csv", "xlsx", "docx", "json", "html"])
def test_earlier_output_is_no_document_and_names_no_folder(chronology, suffix):
    before = chronology().stdout
    chronology("-o", f"case/out.{suffix}")
    assert b"/home/ann" not in Path(f"case/out.{suffix}").read_bytes()
    assert chronology().stdout == before


def test_wrong_options(chronology):
    assert "no zone" in chronology("--zone", "Mars", status=2).output
    with pytest.raises(ValueError, match="names no format"):
        chronology("-o", "out.pdf")
    with pytest.raises(ValueError, match="both an input"):
        chronology("case/stored.jsonl", "-f", "json", "-o", "case/stored.jsonl")
