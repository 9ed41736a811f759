"""Every record of a table or of JSON is read as it was meant, or reported with its line."""

import json
import re
from datetime import date, datetime
from io import BytesIO
from zipfile import ZipFile

import openpyxl
import pytest

from spacy_torder.readers import streams
from spacy_torder.readers.dates import read_date
from spacy_torder.readers.options import DateOrder, Failure, Omission

ROWS = [{"date": "2021-03-04", "text": "Rain"}, {"date": "2021-03-05", "text": "Sun"}]


def seen(items):
    return [str(x) if isinstance(x, Failure) else (x.dct, x.text) for x in items]


def workbook(*sheets, edit=lambda sheet: None):
    book, file = openpyxl.Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        edit(sheet)
    book.save(file)
    return file.getvalue()


def rewritten(data, change):
    with ZipFile(BytesIO(data)) as old, ZipFile(file := BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [("a.jsonl", b"\n", b'{"text": "%s"}\n'), ("a.csv", b"text\n", b"%s\n")],
)
@pytest.mark.parametrize(("bad", "reason"), [(b"Caf\xe9", "--encoding"), (b"a" * 300, "limit")])
def test_a_bad_line_costs_only_itself(read, monkeypatch, name, header, row, bad, reason):
    monkeypatch.setattr(streams, "MAX_PIECE", 100)
    good = row % ("Café".encode() * 10) * 200
    items = read(name, header + good + row % bad + good)
    assert re.match(f"{name}:202: .*{reason}", str(items.pop(200)))
    assert [item.text for item in items] == ["Café" * 10] * 400


def test_a_slip_in_an_array_says_what_was_not_read(read):
    good, bad = read("a.json", '[\n{"text": "Rain"},\n{"text": },\n{"text": "Sun"}]')
    assert good.text == "Rain" and "Line 3" in bad.reason and "Nothing after a.json:2" in bad.reason


def test_half_an_emoji_is_replaced(read):
    (item,) = read("a.jsonl", r'{"text": "\ud83d\ude00 Rain \ud83d"}')
    assert item.text == "😀 Rain \ufffd"


@pytest.mark.parametrize("separator", "\t,;")
def test_a_quote_mark_does_not_swallow_rows(read, notes, separator):
    rows = ["id|date|text", '2|2021-03-09|"It was cut', "3|2019-03-10|Rain", '4|2021-03-11|End."']
    items = read("a.csv", "\n".join(rows).replace("|", separator))
    assert [item.text for item in items] == ['"It was cut', "Rain", 'End."']
    assert notes[0].startswith("a.csv:2: The quote mark")


def test_a_cell_of_several_lines_with_commas_stays_whole(read):
    text = "Rain fell, then snow, then hail.\nOn 4 May, at 9, it cleared."
    assert seen(read("a.csv", f'id,date,text\n1,2021-03-09,"{text}"')) == [("2021-03-09", text)]


def test_a_header_too_far_down_names_the_limit(read):
    (failure,) = read("a.csv", "note\n" * 60 + "id,text\n1,Rain")
    assert "first 50 lines" in failure.reason


@pytest.mark.parametrize(
    "wrapper",
    [
        {"status": "ok", "articles": ROWS},
        {"response": {"docs": ROWS}, "tags": ["a"]},
        {"date": {"0": "2021-03-04", "1": "2021-03-05"}, "text": {"0": "Rain", "1": "Sun"}},
        dict(enumerate(ROWS)),
        {"columns": ["date", "text"], "index": [0, 1], "data": [[*x.values()] for x in ROWS]},
    ],
)
@pytest.mark.parametrize("indent", [None, 1])
def test_documents_within_one_object(read, wrapper, indent):
    items = read("a.json", json.dumps(wrapper, indent=indent))
    assert seen(items) == [("2021-03-04", "Rain"), ("2021-03-05", "Sun")]


def test_the_comments_of_a_record_are_no_documents(read):
    line = json.dumps({"story": "Fog", "comments": ROWS}) + "\n"
    assert ["--text-field" in item.reason for item in read("a.jsonl", line * 2)] == [True, True]


@pytest.mark.parametrize(
    ("written", "dct"),
    [
        ("Thu Mar 25 14:03:00 +0000 2021", "2021-03-25T14:03:00+00:00"),
        ("20210325140300", "2021-03-25T14:03:00"),
        ("20210325.0", "2021-03-25"),
        ("99-03-25", "1999-03-25"),
        *((x, None) for x in ("#N/A", "unknown", "n.d.", "-", "March 2021", "2021", "2021-03")),
    ],
)
def test_dates_as_exports_write_them(read, written, dct):
    assert seen(read("a.csv", f"date,text\n{written},Rain")) == [(dct, "Rain")]


def test_a_year_of_two_digits_may_stand_first(read):
    table = "date,text\n21-03-25,Rain\n21-03-26,Sun"
    assert all("dmy or ymd" in item.reason for item in read("a.csv", table))
    assert read("a.csv", table, date_order=DateOrder.YEAR_FIRST)[1].dct == "2021-03-26"


@pytest.mark.parametrize("text", ["March 8, 68", "25/03/68"])
def test_a_century_is_not_guessed_into_the_future(text):
    with pytest.raises(ValueError, match="century"):
        read_date(text)


def test_utf16_is_named(read):
    for name in ("a.txt", "a.csv", "a.jsonl"):
        assert "utf-16" in read(name, "text\nRain".encode("utf-16"))[0].reason


@pytest.mark.parametrize("name", ["a.xlsx", "a.xlsm"])
def test_each_sheet_is_read_or_named(read, notes, name):
    data = workbook(
        [["id", "date", "text"], [7, date(2021, 3, 4), "Rain"]],
        [["date", "text"], [date(2021, 3, 5), "Sun"]],
        [["Totals"], [2]],
    )
    items = read(name, data)
    assert seen(items) == [("2021-03-04", "Rain"), ("2021-03-05", "Sun")] and items[0].name == "7"
    assert [isinstance(note, Omission) and "Sheet3" in note for note in notes] == [True]


def test_a_workbook_escapes_carriage_returns(read):
    assert read("a.xlsx", workbook([["text"], ["in_x000D_\nMarch"]]))[0].text == "in\r\nMarch"


def test_a_far_cell_costs_no_memory(read):
    def far(name, value):
        rows = [["text"], ["Rain"]]
        return workbook(rows, edit=lambda sheet: setattr(sheet["Z1048576"], name, value))

    assert seen(read("a.xlsx", far("number_format", "0.00"))) == [(None, "Rain")]
    assert "row 1048576, past the limit" in read("a.xlsx", far("value", 1))[0].reason


def test_a_merged_date_holds_for_each_of_its_rows(read):
    rows = [["date", "text"], [datetime(2021, 3, 4), "Rain"], [None, "Sun"], [None, "Fog"]]
    items = read("a.xlsx", workbook(rows, edit=lambda sheet: sheet.merge_cells("A2:A3")))
    assert [item.dct for item in items] == ["2021-03-04", "2021-03-04", None]


def test_a_formula_without_a_value_is_noted(read, notes):
    read("a.xlsx", workbook([["date", "text"], ["=TODAY()", "Rain"]]))
    assert "no stored value, as in A2" in notes[0]


def test_a_strict_workbook(read):
    def strict(part):
        old, new = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
        for name in (b"spreadsheetml/2006/main", b"officeDocument/2006/relationships"):
            part = part.replace(old + name, new + name.replace(b"2006/", b""))
        return part

    data = rewritten(workbook([["text"], ["Rain"]]), strict)
    assert seen(read("a.xlsx", data)) == [(None, "Rain")]


def test_a_small_file_sets_little_memory_aside():
    class Small(BytesIO):
        def read(self, size):
            if size > 2**20:
                raise MemoryError
            return super().read(size)

    assert streams.read_at_most(Small(b"Rain"), streams.MAX_PIECE, "It") == b"Rain"
