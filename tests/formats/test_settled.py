"""Windows, clocks, ranks and roles in each format, and what a correction does to them."""

import csv
import json
from datetime import UTC, date, time

import pytest
import spacy
from jsonschema import Draft202012Validator

from spacy_torder import Anchor, Event, Timex, Window
from spacy_torder.data.mention import Mention
from spacy_torder.data.role import Role
from spacy_torder.data.segment import Segment, Structure
from spacy_torder.data.source import Source
from spacy_torder.extensions.source import to_source
from spacy_torder.formats import read_docs, write_docs
from spacy_torder.formats.docs import to_doc
from spacy_torder.order.days import Days
from spacy_torder.order.gaps import NOT_EARLIER
from spacy_torder.readers.json.annotated import schema

TEXT = (
    "The pump failed at 09:00 UTC. The failure was grave. It restarted an hour on. "
    "Ann resigned. She sued two days after she left."
)
DAY = date(2021, 3, 4)


def at(words):
    return TEXT.index(words), TEXT.index(words) + len(words)


def event(number, words, anchor, window, role, **values):
    if anchor:
        values |= {"anchor": Anchor.parse(anchor), "anchor_score": 0.5}
    grammar = "OCCURRENCE", Event("PAST")
    return Mention(f"e{number}", *at(words), *grammar, window=window, role=role, **values)


@pytest.fixture
def doc():
    failed = Role(0.9, at("failed"), (at("The pump failed"),), b"\x00\xff")
    restarted = Role(0.7, at("restarted"), gaps=((at("failed"), Days(0, 0)),))
    resigned = Role(0.6, at("resigned"), gaps=((at("failed"), NOT_EARLIER),))
    sued = Role(0.5, at("sued"), gaps=((at("left"), Days(2, 2)),))
    stated, later = Window(DAY, DAY, stated=True), Window(DAY, None)
    nine = {"clock": ("t1", 0)}
    ten = nine | {"counted_clock": time(10, tzinfo=UTC)}
    events = [
        event(1, "failed", "2021-03-04", stated, failed, rank=1, **nine),
        event(2, "failure", "2021-03-04", stated, Role(0.9, at("failed")), rank=2, **nine),
        event(3, "restarted", "2021-03-04", Window(DAY, DAY), restarted, rank=3, **ten),
        event(4, "resigned", "2021-03-05", later, resigned, rank=4),
        event(5, "sued", None, Window(), sued, rank=6),
        event(6, "left", None, Window(), Role(0.2, at("left")), rank=5),
    ]
    times = [Mention("t1", *at("09:00 UTC"), "TIME", timex=Timex("2021-03-04T09:00Z"))]
    structure = Structure((Segment(0, len(TEXT), "p. 3"),))
    return to_doc(Source("pump", TEXT, "2021-06-01", events, times, [], [], structure=structure))


@pytest.fixture
def written(doc, tmp_path):
    def write(name):
        write_docs([doc], tmp_path / name)
        return tmp_path / name

    return write


@pytest.fixture
def edited(written):
    def read(change):
        path = written("a.json")
        change(data := json.loads(path.read_bytes()))
        path.write_text(json.dumps(data))
        return next(read_docs(path))

    return read


def test_json_loses_nothing(doc, written):
    path = written("a.jsonl")
    Draft202012Validator(schema()).validate(json.loads(path.read_bytes()))
    assert to_source(again := next(read_docs(path))) == to_source(doc)
    left, sued = again._.timeline[-2:]
    assert again._.timeline.days_between(left, sued) == (2, 2)
    assert again._.chronology[0].text == "The pump failed"


def test_timeml_loses_nothing_of_an_event(doc, written):
    assert to_source(next(read_docs(written("a.tml")))).events == to_source(doc).events


def test_text_claims_no_more_than_the_window(written):
    assert [" ".join(line.split()) for line in written("a.txt").read_text().splitlines()[1:-1]] == [
        "4 Mar 2021, 09:00 UTC The pump [failed] at 09:00 UTC",
        "The [failure] was grave",
        "probably 4 Mar 2021, 10:00 UTC It [restarted] an hour",
        "after 4 Mar 2021 Ann [resigned] (best guess: 5 Mar 2021)",
        "date unknown She sued two days after she [left]",
        '2 days after "left" She [sued] two days after she left',
    ]


def test_text_shows_no_markup(tmp_path):
    fell = Mention("e1", 9, 13, "OCCURRENCE")
    source = Source(
        "a", "**Rain** fell", events=[fell], structure=Structure(masked=((0, 2), (6, 8)))
    )
    write_docs([to_doc(source)], tmp_path / "a.txt")
    assert "  Rain [fell]" in (tmp_path / "a.txt").read_text()


def test_csv(written):
    with written("a.csv").open(encoding="utf-8-sig", newline="") as file:
        failed, failure, restarted, resigned, left, sued = csv.DictReader(file)
    assert [*failed.values()][-11:] == [
        "2021-03-04", "2021-03-04", "True", "09:00:00+00:00", "", "", "",
        "0.9", failed["start"], "The pump failed", "p. 3",
    ]  # fmt: skip
    assert (failure["lead"], restarted["stated"]) == (failed["start"], "False")
    assert (resigned["when"], resigned["anchor"]) == ("after 4 Mar 2021", "2021-03-05")
    assert (sued["counted_from"], sued["least_days"]) == (left["start"], "2")


def test_a_new_run_does_not_make_a_kept_guess_certain(doc, written):
    nlp = spacy.blank("en")
    nlp.add_pipe("torder_inducer")
    again = nlp(next(read_docs(written("a.jsonl"), nlp)))
    assert [(x.text, x._.window) for x in again._.timeline] == [
        (x.text, x._.window) for x in doc._.timeline
    ]
    again._.timeline[3]._.anchor = Anchor.parse("2021-03-09")
    assert again.spans["events"][3]._.window.last == date(2021, 3, 9)


def test_a_corrected_anchor_outdates_what_hangs_on_it(edited):
    doc = edited(lambda data: data["events"][1].update(anchor="2021-03-01"))
    failed, failure, restarted, resigned, *_ = doc.spans["events"]
    assert failure._.window == Window(date(2021, 3, 1), date(2021, 3, 1), stated=True)
    assert (failure._.anchor_score, failed._.anchor, restarted._.anchor) == (None, None, None)
    assert resigned._.anchor == Anchor.parse("2021-03-05")


def test_a_correction_within_the_window_counts_in_timeml_too(written):
    path = written("a.tml")
    path.write_text(path.read_text().replace('tanchor="2021-03-05"', 'tanchor="2021-04-01"'))
    doc = next(read_docs(path))
    assert doc.spans["events"][3]._.window.first == date(2021, 4, 1)


def test_a_corrected_time_moves_its_clock(edited):
    doc = edited(lambda data: data["timexes"][0].update(value="2021-03-04T08:00"))
    assert doc.spans["events"][0]._.clock == time(8)


@pytest.mark.parametrize("suffix", ["json", "tml"])
@pytest.mark.parametrize("clock", [time(7, 20), None])
def test_a_clock_of_ones_own_is_kept(edited, tmp_path, suffix, clock):
    doc = edited(lambda data: data["events"][0].update(clock={"time": clock and str(clock)}))
    write_docs([doc], path := tmp_path / f"again.{suffix}")
    event = to_source(again := next(read_docs(path))).events[0]
    assert (again.spans["events"][0]._.clock, event.is_clock_given) == (clock, True)


def test_numbers_and_zones_as_other_programs_write_them(written):
    text = written("a.json").read_text()
    data = json.loads(text, parse_int=float)
    data["timexes"][0]["value"] = "2021-03-04T08:00+0100"
    written("b.json").write_text(json.dumps(data))
    [doc] = read_docs(written("a.json").with_name("b.json"))
    assert doc._.chronology[0].text == "The pump failed"
    assert str(doc.spans["events"][0]._.clock) == "08:00:00+01:00"


def test_a_link_of_ones_own_outranks_the_ranks(edited):
    link = {"source": "e4", "target": "e6", "label": "AFTER"}
    order = [x.text for x in edited(lambda data: data["tlinks"].append(link))._.timeline]
    assert order.index("left") < order.index("resigned")


def test_a_deleted_event_leaves_no_trace(edited):
    failure, restarted, *_ = to_source(edited(lambda data: data["events"].pop(0))).events
    assert (failure.role.lead, restarted.role.gaps) == (at("failure"), ())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"window": {"first": "2021-03-05", "last": "2021-03-04"}}, "e1: The window begins"),
        ({"window": {"first": "March"}}, "e1: .*'March'"),
        ({"clock": {"time": "7.20pm"}}, "no time of day such as"),
        ({"role": {"importance": 2}}, r"events\[0\].role.importance"),
        ({"role": {"importance": 1, "gaps": [{"event": "e2", "days": [3, 1]}]}}, "at least 3"),
    ],
)
def test_a_slip_is_named(edited, change, message):
    with pytest.raises(ValueError, match=message):
        edited(lambda data: data["events"][0].update(change))
