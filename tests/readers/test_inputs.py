import json
from datetime import datetime
from io import BytesIO

import openpyxl
import pytest

from spacy_torder.data.source import Source
from spacy_torder.readers.dates import read_date
from spacy_torder.readers.files import read_inputs
from spacy_torder.readers.options import DateOrder, Failure, InputOptions
from spacy_torder.readers.streams import MAX_TEXT

EXPECTED = [Source("a", "Rain, then sun.", "2021-03-04"), Source("b", "Café", "2021-03-25")]
ROWS = [
    {"id": "a", "Date": "2021-03-04", "TEXT": "Rain, then sun."},
    {"text": "Café", "id": "b", "date": "25 March 2021"},
]


@pytest.mark.parametrize(
    "table",
    [
        'id,date,text\na,2021-03-04,"Rain, then sun."\nb,2021-03-25,Café',
        'id, date, text\na, 2021-03-04, "Rain, then sun."\nb, 2021-03-25, Café',
        "\ufeffID; Date ;Text\r\na;04.03.2021;Rain, then sun.\r\n;;\r\n\r\nb;25.03.2021;Café;\r\n",
        "Text\n\ntext\tid\tdate\nRain, then sun.\ta\t3/4/21\nCafé\tb\t3/25/21\n",
        'id,date,text,"Notes\n(optional)"\na,2021-03-04,"Rain, then sun." ,\nb,2021-03-25,Café,',
        "Document ID|Published at|Full text\n"
        "a|2021-03-04 00:00:00|Rain, then sun.\nb|2021-03-25|Café",
        "sep=|\rid|date|text\ra|March 4, 2021|Rain, then sun.\rid|date|text\rb|20210325|Café\r",
    ],
)
def test_a_table_however_it_was_saved(read, table):
    assert read("a.CSV", table) == EXPECTED


@pytest.mark.parametrize(
    "content",
    [
        "\r\n\r\n".join(map(json.dumps, ROWS)),
        json.dumps(ROWS),
        json.dumps(ROWS, indent=1),
        "\n".join(json.dumps(row, indent=1) for row in ROWS),
    ],
)
def test_json_however_it_was_saved(read, content):
    assert read("a.json", content) == EXPECTED


def test_a_workbook(read):
    book, file = openpyxl.Workbook(), BytesIO()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Reports")
    for row in (
        ["Reports"],
        [],
        ["ID", "Date", "Text"],
        ["a", datetime(2021, 3, 4), "Rain, then sun."],
    ):
        sheet.append(row)
    sheet.append([None, datetime(2021, 3, 25, 17, 30), "Café"])
    book.save(file)
    assert read("a.xlsx", file.getvalue()) == [
        EXPECTED[0],
        Source("a.xlsx[Reports]:5", "Café", "2021-03-25T17:30:00"),
    ]


@pytest.mark.parametrize(
    ("table", "texts"),
    [
        ("text\nRain, then sun; fog.\n", ["Rain, then sun; fog."]),
        ('id\ttext\na\t"Rain," he said.\nb\t"Sun"\n', ['"Rain," he said.', "Sun"]),
        ('id,text\na, Rain\nb,"Sun\r\n\r\nContent\r\n"', [" Rain", "Sun\r\n\r\nContent\r\n"]),
    ],
)
def test_cells_keep_their_text(read, table, texts):
    assert [record.text for record in read("a.csv", table)] == texts


def test_an_open_quote_mark_costs_one_row(read):
    bad, *good = read("a.csv", 'n,text\n1,"Rain\n2,Sun\n3,"Fog,\nsnow"\n4,Hail')
    assert bad == Failure("a.csv:2", "The row has a stray quote mark.")
    assert [(x.name, x.text) for x in good] == [
        ("a.csv:3", "Sun"),
        ("a.csv:4", "Fog,\nsnow"),
        ("a.csv:6", "Hail"),
    ]


def test_a_nested_key(read):
    line = '{"text": "Rain", "meta": {"date": "2021-03-04"}}'
    assert read("a.jsonl", line, date_field="meta.date")[0].dct == "2021-03-04"


def test_a_placeholder_is_no_date(read):
    records = read("a.csv", "text,date\nRain,N/A\nSun,NaT", dct="2020-01-02")
    assert [record.dct for record in records] == ["2020-01-02"] * 2


def test_a_field_option_needs_a_format_that_has_fields(read):
    (failure,) = read("export", "id,story\n1,Rain", text_field="story")
    assert "--input-format" in failure.reason


def test_annotation_that_is_not_kept_need_not_fit_the_text(read, notes):
    edited = {"torder_format": 1, "id": "a", "text": "Sun", "events": [{"text": "fell"}]}
    assert read("a.json", json.dumps(edited)) == [Source("a", "Sun")]
    assert "--keep" in notes[0]


def test_an_unused_date_in_a_name_is_noted(read, notes):
    assert read("2021-03-04.txt", "Rain")[0].dct is None
    assert "--date-from-name" in notes[0]


@pytest.mark.parametrize("encoding", ["latin_1", "utf-8-sig", "utf_16"])
def test_timeml_in_a_named_encoding(read, encoding):
    timeml = '<?xml version="1.0" encoding="ascii"?><TimeML><TEXT>Café</TEXT></TimeML>'
    assert read("a.tml", timeml.encode(encoding), encoding=encoding)[0].text == "Café"


def test_named_fields_and_a_default_date(read):
    table = "Case No,Story,Filed\n7,Rain,\n,Sun,2020-01-02"
    options = {"text_field": "story", "id_field": "case_no", "date_field": "FILED"}
    assert read("a.csv", table, dct="2019-01-01", **options) == [
        Source("7", "Rain", "2019-01-01"),
        Source("a.csv:3", "Sun", "2020-01-02"),
    ]


def test_a_missing_date_column_is_noted(read, notes):
    assert read("a.csv", "text,filed\nRain,2020-01-02") == [Source("a.csv:2", "Rain")]
    assert "--date-field" in notes[0]


def test_dates_that_the_column_does_not_settle(read):
    table = "date,text\n03/04/2021,a\n05/05/2021,b\n"
    unsettled, same_either_way = read("a.csv", table)
    assert "--date-order" in unsettled.reason and same_either_way.dct == "2021-05-05"
    assert read("a.csv", table, date_order=DateOrder.DAY_FIRST)[0].dct == "2021-04-03"
    mixed, *rest = read("a.csv", table + "13/01/2021,c\n01/14/2021,d\n")
    assert "more than one order" in mixed.reason
    assert [record.dct for record in rest] == ["2021-05-05", "2021-01-13", "2021-01-14"]


@pytest.mark.parametrize("clock", [" 17:30", " 5:30 PM", ", 17:30:00"])
def test_a_numeric_date_keeps_its_time(clock):
    assert read_date(f"3/4/2021{clock}", DateOrder.DAY_FIRST) == "2021-04-03T17:30:00"


@pytest.mark.parametrize(
    "text", ["31/02/2021", "13/13/2021 10:00", "04/25/2021 10:00", "13/13/2021", "04/25/2021"]
)
def test_an_impossible_date(text):
    with pytest.raises(ValueError, match=text):
        read_date(text, DateOrder.DAY_FIRST)


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.txt", b"Caf\xe9", "--encoding"),
        ("a.txt", "Rain".encode("utf-16-le"), "NUL"),
        ("a.txt", "a" * (MAX_TEXT + 1), "limit of 1,000,000"),
        ("a.csv", "id;story\n1;Rain", "no field 'text' among 'id', 'story'"),
        ("a.csv", "Text,TEXT\na,b", "Two columns"),
        ("a.csv", "text\nRain".encode("utf-16-le"), "NUL"),
        ("a.csv", "text,date\nRain,44259", "day number or a Unix time"),
        ("a.jsonl", '{"text": "Rain", "date": 1614816000000}', "day number or a Unix time"),
        ("a.rtf", "<p>Rain</p>", "save it as"),
        ("a", '{"text": "Rain"}', "--input-format"),
        ("a.dat", "<TimeML/>", "--input-format"),
        ("a.json", '[\n{"text": }\n]', "Line 2 is not JSON"),
        ("a.xml", "<html/>", "not TimeML"),
        ("a.xlsx", "PK", "not an .xlsx workbook"),
        ("a.tml", "<TimeML>", "not well-formed"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_named(read, name, content, reason):
    (failure,) = read(name, content)
    assert failure.name.startswith(name) and reason in failure.reason


def test_rows_after_a_bad_one_are_read(read):
    *bad, good = read("a.jsonl", '{"text"\n7\n{"id": 3, "text": null}\n{"text": "Rain"}')
    assert [type(item) for item in bad] == [Failure] * 3
    assert [item.name for item in bad] == ["a.jsonl:1", "a.jsonl:2", "3"] and good.text == "Rain"
    bad, good = read("a.csv", "id,text\na,Rain, then sun\nb,Sun")
    assert bad.name == "a" and "3 cells" in bad.reason and good.text == "Sun"


def test_text_is_kept_as_it_is(read):
    assert read("a.txt", "\ufeffRain\r\nfell.")[0].text == "Rain\r\nfell."
    assert read("a.txt", b"Caf\xe9", encoding="cp1252")[0].text == "Café"


def test_timeml_is_kept_only_on_request(read, notes):
    timeml = """<TimeML><DCT><TIMEX3 tid="t0" value="2020-01-02"
        functionInDocument="CREATION_TIME"/></DCT>
        <TEXT>Rain <EVENT eid="e1" class="STATE">fell</EVENT></TEXT></TimeML>"""
    assert read("a.tml", timeml) == [Source("a.tml", "Rain fell", "2020-01-02")]
    assert "--keep" in notes[0]
    (kept,) = read("a.tml", timeml, keep=True)
    assert (kept.events[0].start, kept.events[0].label, kept.timexes) == (5, "STATE", None)


def test_a_folder_with_dates_in_its_names(tmp_path, notes):
    for name in ("2021/03/05/a.txt", "20210304-b.txt", "c.txt", ".d.txt", "e.rtf", "out/f.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("Rain")
    options = InputOptions(date_from_name=True)
    b, c, a = read_inputs([tmp_path], options, notes.append, skip=lambda x: x.name == "out")
    assert (a.dct, b.dct) == ("2021-03-05", "2021-03-04")
    assert "holds no date" in c.reason and ".rtf" in notes[0]
