import csv
import json
from dataclasses import replace
from datetime import UTC, date, time
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from lxml import etree
from spacy.tokens import Span

from spacy_torder import Anchor, Event, Timex
from spacy_torder.data.link import Link
from spacy_torder.data.mention import Mention
from spacy_torder.data.offset import Offset
from spacy_torder.data.segment import Segment, Structure
from spacy_torder.data.source import Source
from spacy_torder.extensions.report import to_report
from spacy_torder.extensions.source import to_source
from spacy_torder.formats import read_docs, write_docs
from spacy_torder.formats.docs import to_doc
from spacy_torder.readers.files import read_inputs
from spacy_torder.readers.json.annotated import read_json, schema, source_from_json
from spacy_torder.readers.options import InputOptions
from spacy_torder.readers.timeml.document import read_timeml_document
from spacy_torder.readers.timeml.markup import read_timeml
from spacy_torder.writers.json import render_json
from spacy_torder.writers.timeml import render_timeml

TEXT = "Café <A&B> closed at 5pm.\r\nIt did not reopen in May. It may close."


def mention(id_, words, label, **values):
    start = TEXT.rindex(words)
    return Mention(id_, start, start + len(words), label, **values)


@pytest.fixture
def record():
    day, may = Anchor.parse("2021-03-04"), Anchor.parse("after 2021-05-01 before 2021-05-31")
    found = {"anchor_score": 0.75, "anchor_evidence": ("t1",), "clock": ("t1", 0)}
    events = [
        mention("e1", "closed", "OCCURRENCE", event=Event("PAST"), anchor=day, **found),
        mention("e2", "reopen", "ASPECTUAL", event=Event("PAST", polarity="NEG"), anchor=may),
        mention("e3", "close", "OCCURRENCE", event=Event(modality="may")),
    ]
    times = [
        mention("t1", "5pm", "TIME", timex=Timex("2021-03-04T17:00"), anchor=day),
        mention("t2", "May", "DATE", timex=Timex("2021-05", mod="START"), anchor=may),
    ]
    links = [
        Link("e1", "e2", "BEFORE", 0.25),
        Link("e1", "t1", "IS_INCLUDED"),
        Link("e2", None, "BEFORE"),
        Link("e2", "e3", "VAGUE"),
    ]
    signals = [mention("s1", "at", "SIGNAL")]
    return Source("café", TEXT, "2021-06-01T09:30:00", events, times, signals, links)


@pytest.fixture
def written(record, tmp_path):
    def write(file, /, **changes):
        write_docs([to_doc(replace(record, **changes))], tmp_path / file)
        return tmp_path / file

    return write


@pytest.mark.parametrize("name", ["a.jsonl", "a.tml"])
@pytest.mark.parametrize("dct", ["2021-06-01T09:30:00", None])
def test_round_trip(record, written, name, dct):
    (doc,) = read_docs(written(name, dct=dct))
    assert to_source(doc) == replace(record, dct=dct)


def test_json_keeps_what_training_needs(record, written):
    changes = {"signals": None, "links": [], "unlabelled": {"class"}}
    changes["other_links"] = {"mine": [Link("e1", "e3", "CAUSES")]}
    assert list(read_json(written("a.jsonl", **changes))) == [replace(record, **changes)]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.text(), st.text())
def test_any_text_keeps_its_offsets(before, after):
    start = len(before) + 1
    event = Mention("e1", start, start + 4, "OCCURRENCE", Event())
    record = Source("a", f"{before} fell {after}", events=[event])
    doc = to_doc(record)
    (line,) = render_json(to_report(doc, [])).splitlines()
    assert source_from_json(json.loads(line), "") == record
    assert read_timeml_document(BytesIO(render_timeml(to_report(doc)).encode()), "").events == [
        event
    ]


def test_json_follows_the_schema(written):
    Draft202012Validator.check_schema(schema())
    data = json.loads(written("a.jsonl").read_bytes())
    Draft202012Validator(schema()).validate(data)
    assert data["timeline"][1] == {
        "event": "e2",
        "when": "in May 2021",
        "bounds": ["2021-05-01", "2021-05-31"] * 2,
        "clause": "It did not reopen in May",
        "window": {"first": "2021-05-01", "last": "2021-05-31", "stated": True},
        "clock": None,
        "statement": "It did not reopen in May",
        "citation": "",
    }


def test_json_corrected_by_hand(written):
    path = written("a.json")
    data = json.loads(path.read_bytes())
    del data["events"][0]
    data["events"].append({"text": "did", "anchor": "2020-01-01"})
    data["timexes"][1] = {"text": "May", "value": "2020-05"}
    path.write_text(2 * (json.dumps(data, indent=2) + "\n"), "utf-8-sig")
    doc, _ = read_docs(path)
    assert [event.text for event in doc._.timeline] == ["did", "reopen", "close"]
    assert str(doc.spans["timexes"][1]._.anchor) == "(begin:2020-05-01, end:2020-05-31)"
    assert len(doc._.tlinks) == 2


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"torder_format": 3}, "version is 3"),
        ({"structure": {"segments": [{"start": 9, "end": 999}]}}, "within the text"),
        ({"evnts": []}, "evnts"),
        ({"dct": "03/04/2021"}, "ambiguous"),
        ({"events": [{"text": "It"}]}, "'It' starts at 27, 53: give its start"),
        ({"events": [{"text": "closed", "start": 3}]}, "'closed' starts at 11"),
        ({"events": [{"start": 3, "end": 999}]}, "within the text"),
        ({"events": [{"text": "closed", "anchor": "soon"}]}, r"events\[0\]: Cannot read"),
        ({"events": [{"text": "closed"}, {"text": "closed"}]}, "same characters"),
        ({"events": [{"text": "closed", "id": "t1"}]}, "the id 't1'"),
        ({"tlinks": [{"source": "e1", "target": None, "label": "before"}]}, "not one of BEFORE"),
        ({"timexes": [{"text": "May", "value": "May 2021"}]}, "not a TIMEX3 value"),
        ({"timexes": [{"text": "May", "value": "2021-5-3"}]}, "not a TIMEX3 value"),
    ],
)
def test_a_slip_in_json_is_placed_and_named(written, change, message):
    path = written("a.jsonl")
    path.write_text("\n" + json.dumps(json.loads(path.read_bytes()) | change))
    with pytest.raises(ValueError, match=f"a.jsonl:2: .*{message}"):
        list(read_json(path))


def test_csv(written):
    with written("a.csv", name='=SUM("a")').open(encoding="utf-8-sig", newline="") as file:
        closed, reopen, close = csv.DictReader(file)
    assert closed["document"] == '\'=SUM("a")'
    assert (closed["score"], closed["evidence"], closed["when"]) == ("0.75", "5pm", "4 Mar 2021")
    assert (reopen["earliest_begin"], reopen["latest_end"]) == ("2021-05-01", "2021-05-31")
    assert (reopen["factual"], close["anchor"]) == ("False", "")
    assert TEXT[int(close["start"]) : int(close["end"])] == "close"


def test_text(written):
    assert written("a.txt", name="a\x1b[2J").read_text("utf-8").splitlines() == [
        "a [2J (written 1 Jun 2021)",
        "  4 Mar 2021, 17:00  Café <A&B> [closed] at 5pm",
        "  in May 2021        It did not [reopen] in May  (negated)",
        "  date unknown       It may [close]  (hypothetical)",
        "",
    ]


@pytest.mark.parametrize(
    "creation",
    [
        '<DCT><TIMEX3 tid="t0" value="2021-03-04"/></DCT>',
        '<TIMEX3 tid="t0" value="2021-03-04TXX:XX" functionInDocument="publication_time"/>',
    ],
)
def test_timeml_as_other_tools_write_it(creation):
    timeml = f"""<TimeML>{creation}<TEXT>No <EVENT eid="e1" polarity="neg">rain</EVENT>
        <EVENT eid="e2">fell</EVENT> on <TIMEX3 tid="t1" type="date">Monday</TIMEX3></TEXT>
        <TLINK eventID="e1" relatedToTime="t0" relType="before"/>
        <TLINK eventID="e1" relatedToEvent="e2" relType="OVERLAP"/></TimeML>"""
    record = read_timeml_document(BytesIO(timeml.encode()), "a")
    assert record.dct == "2021-03-04"
    assert [event.event for event in record.events] == [Event(polarity="NEG"), None]
    assert [(time.label, time.timex) for time in record.timexes] == [("DATE", None)]
    assert record.links == [Link("e1", None, "BEFORE")]
    assert record.skipped == [("link", "OVERLAP is not a TimeML relation.")]


def test_our_undated_timeml_can_serve_as_a_corpus(written):
    assert read_timeml(written("a.tml", dct=None)).dct is None


def test_timeml_nests_mentions(record, written):
    record.timexes[0] = replace(record.timexes[0], start=record.events[0].start)
    assert to_source(next(read_docs(written("a.tml")))) == record


def test_a_refused_write_leaves_the_file_as_it_was(record, written):
    path, doc = written("a.tml"), to_doc(record)
    before = path.read_bytes()
    with pytest.raises(ValueError, match="one document"):
        write_docs([doc, doc], path)
    doc.spans["events"] = [Span(doc, 0, 2, "STATE"), Span(doc, 1, 3, "STATE")]
    with pytest.raises(ValueError, match="partly overlaps"):
        write_docs([doc], path)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [before]


def test_tieval_opens_our_timeml(written):
    readers = pytest.importorskip("tieval.datasets.readers", reason="tieval is not installed")
    document = readers.TempEval3DocumentReader(written("a.tml")).read()
    assert document.text == TEXT
    mentions = {TEXT[slice(*e.offsets)] for e in document.entities if e.offsets}
    assert mentions == {"closed", "reopen", "close", "5pm", "May"}
    links = {(x.source.text, x.relation.interval, x.target.text) for x in document.tlinks}
    assert len(links) == 4 and ("closed", "BEFORE", "reopen") in links


def test_strict_timeml_has_only_what_the_standard_has(record, tmp_path):
    within_a_time = mention("s2", "May", "SIGNAL")
    doc = to_doc(replace(record, signals=[*record.signals, within_a_time]))
    write_docs([doc], path := tmp_path / "a.tml", format="timeml-strict")
    root = etree.parse(path).getroot()
    assert root.find("DCT/TIMEX3").get("value") == record.dct
    assert [(x.tag, len(x)) for x in root.find("TEXT") if x.tag != "EVENT"] == [
        ("SIGNAL", 0), ("TIMEX3", 0), ("TIMEX3", 0),
    ]  # fmt: skip
    assert {name for x in root.iter("EVENT") for name in x.attrib} == {"eid", "class"}
    assert not root.xpath("//@score | //@offsets | //@from | //MAKEINSTANCE/@eid")
    assert root.xpath("TLINK/@relType") == ["BEFORE", "IS_INCLUDED", "BEFORE"]
    assert next(read_docs(path)).text == TEXT


def test_csv_holds_no_control_characters(written):
    assert "\x1b" not in written("a.csv", name="a\x1b[2J").read_text("utf-8")


def test_read_docs_takes_the_options_of_the_command(tmp_path):
    (path := tmp_path / "export").write_bytes(b"filed;story\n03/04/2021;Caf\xe9")
    fields = {"text_field": "story", "date_field": "filed", "date_order": "dmy"}
    (doc,) = read_docs(path, format="csv", encoding="cp1252", **fields)
    assert (doc.text, str(doc._.dct)) == ("Café", "2021-04-03")


def test_json_keeps_pages_and_markup_until_the_text_is_edited(written):
    message = Segment(27, 60, "p. 2", date(2021, 3, 5), time(9, tzinfo=UTC), None, "Z", "Ann")
    structure = Structure((Segment(0, 27, "p. 1"), message), masked=((5, 10),), breaks=(27,))
    path, notes = written("a.jsonl", structure=structure), []
    Draft202012Validator(schema()).validate(json.loads(path.read_bytes()))
    assert to_source(next(read_docs(path))).structure == structure
    assert next(read_inputs([path], InputOptions(), notes.append)).structure == structure
    path.write_bytes(path.read_bytes().replace(b"Caf", b"The caf"))
    assert next(read_inputs([path], InputOptions(), notes.append)).structure == Structure()
    assert "The text was edited" in notes[-1]


@pytest.mark.parametrize("name", ["a.jsonl", "a.tml"])
def test_an_offset_from_an_event_is_kept(record, written, name):
    offset = Offset(-3, "month", 1.5, "calendar")
    record.timexes[1] = replace(record.timexes[1], timex=Timex("P3M", offset=offset))
    assert to_source(next(read_docs(written(name)))).timexes[1].timex.offset == offset


def test_strict_timeml_has_no_zones(record, tmp_path):
    record.timexes[0] = replace(record.timexes[0], timex=Timex("2021-03-04T17:00-05:00"))
    doc = to_doc(replace(record, dct="2021-06-01T09:30:00+00:00"))
    write_docs([doc], path := tmp_path / "a.tml", format="timeml-strict")
    values = etree.parse(path).xpath("//TIMEX3/@value")
    assert values == ["2021-06-01T09:30:00", "2021-03-04T17:00", "2021-05"]
