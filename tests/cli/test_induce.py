import csv
from datetime import datetime

import openpyxl
import pytest
from typer.testing import CliRunner

from spacy_torder.cli.app import app

CLEAN = """document,event,anchor
storm,hit,2020-03-04
other,alone,2020-03-04
storm,warned,"(after 2020-02-01, before 2020-03-01)"
storm,closed,beginPoint=2020-03-02endPoint=2020-03-15
"""
PAIRS = [
    ["storm", "hit", "warned", "AFTER"],
    ["storm", "hit", "closed", "IS_INCLUDED"],
    ["storm", "warned", "closed", "BEFORE"],
]


@pytest.fixture
def induce(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *options, name="a.csv"):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode())
        result = CliRunner().invoke(app, ["induce", name, *options], catch_exceptions=False)
        result.pairs = list(csv.reader(result.stdout.splitlines()))[1:]
        return result

    return run


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace('"', ""),
        CLEAN.replace(",", ";").replace("; before", ", before"),
        "\ufeffAnchors, by event\r\n\r\n" + CLEAN.replace("\n", "\r\n,,\r\n"),
        CLEAN.replace("document,event,anchor", "Doc ID , EVENT,Time anchor,notes"),
        CLEAN.replace("2020-03-04", "4 March 2020"),
        CLEAN.replace("2020-03-04", "2020-03-04 00:00:00"),
        CLEAN.replace("2020-03-04", "3/4/2020").replace("2020-03-15", "3/15/2020"),
    ],
)
def test_spreadsheets_as_people_save_them(induce, content):
    result = induce(content)
    assert (result.exit_code, result.pairs, result.stderr) == (0, PAIRS, "")


def test_workbook(induce):
    book = openpyxl.Workbook()
    book.active.append(["How to label an event"])
    sheet = book.create_sheet("Anchors")
    for row in csv.reader(CLEAN.splitlines()):
        sheet.append([datetime(2020, 3, 4) if cell == "2020-03-04" else cell for cell in row])
    sheet.append(["storm", "ended", "soon"])
    book.save("a.xlsx")
    result = induce(None, name="a.xlsx")
    assert result.pairs == PAIRS
    assert "\na.xlsx[Anchors]:6: Cannot read the anchor 'soon'" in result.stderr
    assert result.stderr.startswith("Passed over a.xlsx[Sheet]")


def test_event_times_table(induce):
    anchors = ["2020-03-04", "after2020-03-04before2020-03-09", "n/a"]
    table = "".join(f"d\t0\t{n}\tevent\te{n}\t1\ttime\t{a}\n" for n, a in enumerate(anchors))
    result = induce(table, name="a.tab")
    assert [pair[3] for pair in result.pairs] == ["BEFORE", "VAGUE", "VAGUE"]
    assert (result.exit_code, result.stderr) == (
        0,
        "a.tab:3: 'e2' has no anchor, so its pairs are VAGUE.\n",
    )


def test_event_times_table_below_a_title_and_a_broken_row(induce):
    rows = "".join(f"d\t0.0\t{n}\tevent\te{n}\t1\ttime\t2020-03-0{n}\n" for n in (1, 2))
    result = induce(f"Event times\nd\t0\t0\tevent\te0\n{rows}", name="a.tab")
    assert result.pairs == [["d", "e1", "e2", "BEFORE"]]
    assert result.stderr.startswith("a.tab:2: The row has 5 cells")


def test_timeml(induce):
    result = induce(
        """<TimeML><DOCID>d</DOCID><DCT><TIMEX3 tid="t0" type="DATE" value="2020-04-01"/></DCT>
        <TEXT>It <EVENT eid="e1" tanchor="2020-03-04">hailed</EVENT> in
        <TIMEX3 tid="t1" type="DATE" value="2020-03">March</TIMEX3> and
        <EVENT eid="e2" tanchor="2020-SP-FIRST">thawed</EVENT>.</TEXT></TimeML>""",
        name="a.tml",
    )
    assert result.pairs == [["d", "t0", "e1", "AFTER"], ["d", "e1", "t1", "IS_INCLUDED"]]
    assert result.stderr.startswith("a.tml:4: Cannot read the anchor")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("storm,x,last week", "Cannot read the anchor 'last week'"),
        ("storm,x,2020-02-30", "'2020-02-30' is unreadable"),
        ("storm,x,after 2020-05-01 before 2020-04-01", "contradict each other"),
        ("storm,x,05/06/2020", "ambiguous: give --date-order"),
        (",x,2020-03-04", "The document cell is empty"),
        ("storm,x,43894", "day number"),
        ("storm,x", "has 2 cells"),
        ('storm,"x,2020-03-04', "stray quote mark"),
    ],
)
def test_unreadable_row_is_named_and_costs_no_other(induce, row, cause):
    result = induce(CLEAN.replace("anchor\n", f"anchor\n\n{row}\n"))
    assert (result.exit_code, result.pairs) == (3, PAIRS)
    assert result.stderr.startswith("a.csv:3: ") and cause in result.stderr


def test_document_typed_in_another_case(induce):
    result = induce(CLEAN.replace("storm,closed", "Storm,closed"))
    assert result.pairs == PAIRS
    assert result.stderr == "a.csv:5: The document 'Storm' is taken to be 'storm'.\n"


def test_date_order_option(induce):
    assert induce(CLEAN.replace("2020-03-04", "04.03.2020"), "--date-order", "dmy").pairs == PAIRS


def test_repeated_names_stay_apart_and_formulas_stay_text(induce):
    result = induce("document,event,anchor\n=1+1,said,2020-03-04\n=1+1,said,2020-03-04\n")
    assert result.pairs == [["'=1+1", "said", "said#2", "SAME_DAY"]]


def test_output_file(induce, tmp_path):
    induce(CLEAN, "-o", "out.csv")
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert rows == [["document", "source", "target", "torder"], *PAIRS]


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.csv", "document,event,when\nd,e,2020-03-04", [], "no 'anchor' column"),
        ("a.csv", "document,event,anchor,Anchor\n", [], "Two columns"),
        ("a.csv", "document,event,anchor\n", [], "holds no events"),
        ("a.csv", "document,event,anchor\nd,e,soon", [], "No row"),
        ("a.csv", None, [], "does not exist"),
        ("a.csv", CLEAN, ["-o", "a.csv"], "would replace"),
        ("a.csv", CLEAN, ["--encoding", "nope"], "not a text encoding"),
        ("a.xlsx", CLEAN, [], "not an .xlsx workbook"),
        ("a.ods", CLEAN, [], "as .xlsx or .csv"),
        ("a.tml", "<TimeML/>", [], "tanchor"),
    ],
)
def test_refusals(induce, name, content, options, message):
    with pytest.raises(ValueError, match=message):
        induce(content, *options, name=name)
