import pickle
from datetime import date, datetime

import pytest
import spacy
from spacy.tokens import Doc, DocBin, Span

from spacy_torder import Anchor, Event, Timex
from spacy_torder.data.mention import Mention
from spacy_torder.data.source import Source
from spacy_torder.extensions import alignment, creation_time, register_extensions
from spacy_torder.extensions.report import to_report
from spacy_torder.formats.docs import to_doc


@pytest.fixture
def doc():
    """She slept after her bath on Monday and left"""
    register_extensions()
    doc = spacy.blank("en")("She slept after her bath on Monday and left")
    doc._.dct = "2021-03-10"
    doc.spans["events"] = [Span(doc, i, i + 1, "OCCURRENCE") for i in (1, 4, 8)]
    doc.spans["timexes"] = [Span(doc, 6, 7, "DATE")]
    doc.spans["timexes"][0]._.timex = Timex("2021-03-08")
    for event, day in zip(
        doc.spans["events"], ("2021-03-08", "2021-03-08", "2021-03-09"), strict=True
    ):
        event._.anchor = Anchor.parse(day)
    doc._.tlinks = [(doc.spans["events"][0], doc.spans["events"][1], "AFTER", 0.9)]
    return doc


def summary(doc):
    return (
        [(e.text, e._.anchor) for e in doc._.timeline],
        [(a.text, b.text, label) for a, b, label in doc._.torders],
        [(a.text, b.text, label, score) for a, b, label, score in doc._.tlinks],
    )


def test_dct_reads_back_as_a_date_and_keeps_its_time(doc):
    doc._.dct = datetime(2020, 5, 4, 13, 30)
    assert doc._.dct == date(2020, 5, 4)
    assert creation_time(doc) == datetime(2020, 5, 4, 13, 30)
    doc._.dct = None
    assert doc._.dct is None


def test_a_bad_dct_is_refused_and_the_old_one_kept(doc):
    with pytest.raises(ValueError, match="ambiguous"):
        doc._.dct = "03/04/2021"
    assert doc._.dct == date(2021, 3, 10)


def test_torders_cover_event_pairs_and_event_time_pairs_in_text_order(doc):
    assert summary(doc)[1] == [
        ("slept", "bath", "SAME_DAY"),
        ("slept", "Monday", "SAME_DAY"),
        ("slept", "left", "BEFORE"),
        ("bath", "Monday", "SAME_DAY"),
        ("bath", "left", "BEFORE"),
        ("Monday", "left", "BEFORE"),
    ]
    assert len(doc._.torders) == 6


def test_between_takes_spans_anchors_and_dates(doc):
    between = doc._.torders.between
    assert between(doc[1:2], date(2021, 3, 9)) == "BEFORE"
    assert between(Anchor.parse("after 2021-03-08"), doc[6:7]) == "AFTER"
    assert between(datetime(2021, 3, 9, 8), doc[8:9]) == "SAME_DAY"
    with pytest.raises(TypeError, match="Span or a date"):
        between("2021-03-09", doc[1:2])


def test_links_order_the_events_of_one_day(doc):
    slept, bath, _ = doc.spans["events"]
    assert [event.text for event in doc._.timeline] == ["bath", "slept", "left"]
    assert doc._.timeline.relation(bath, slept) == "BEFORE"
    assert doc._.timeline.relation(slept, doc.spans["timexes"][0]) == "IS_INCLUDED"
    assert doc._.timeline.relation(date(2021, 3, 9), slept) == "AFTER"


def test_a_corrected_anchor_shows_at_once_and_overrules_a_link(doc):
    timeline, torders = doc._.timeline, doc._.torders
    assert timeline[0].text == "bath"
    doc.spans["events"][1]._.anchor = Anchor.parse("2021-03-20")
    assert [event.text for event in timeline] == ["slept", "left", "bath"]
    assert next(iter(torders)).label == "BEFORE"


def test_a_changed_group_shows_at_once(doc):
    timeline = doc._.timeline
    assert len(timeline) == 3
    doc.spans["events"] = list(doc.spans["events"])[1:]
    assert [event.text for event in timeline] == ["bath", "left"]
    assert doc._.tlinks == []


def test_within_tells_certain_from_possible(doc):
    doc.spans["events"][2]._.anchor = Anchor.parse("after 2021-03-01")
    week = date(2021, 3, 8), date(2021, 3, 14)
    assert {event.text for event in doc._.timeline.within(*week)} == {"slept", "bath"}
    assert len(doc._.timeline.within(*week, certain=False)) == 3
    assert [e.text for e in doc._.timeline.within(date(2021, 4, 1), None, certain=False)] == [
        "left"
    ]
    with pytest.raises(ValueError, match="after it ends"):
        doc._.timeline.within(*reversed(week))


def test_with_no_date_the_past_still_precedes_the_future(doc):
    doc._.dct = None
    slept, bath, left = doc.spans["events"]
    for event in (slept, bath, left):
        event._.anchor = None
    doc._.tlinks = [(slept, None, "AFTER"), (left, None, "BEFORE")]
    assert doc._.timeline.relation(left, slept) == "BEFORE"
    assert doc._.timeline.relation(left, date(2021, 1, 1)) == "VAGUE"


def test_an_event_and_a_time_on_the_same_words_keep_their_own_values(doc):
    event = Span(doc, 6, 7, "OCCURRENCE")
    doc.spans["events"].append(event)
    event._.anchor = Anchor.parse("1990-01-01")
    assert doc.spans["timexes"][0]._.anchor == Anchor.parse("2021-03-08")


def test_wrong_values_are_refused(doc):
    slept = doc.spans["events"][0]
    with pytest.raises(TypeError, match="Anchor or None"):
        slept._.anchor = "2021-03-08"
    with pytest.raises(ValueError, match="no event or time expression"):
        doc._.tlinks = [(slept, doc[0:1], "BEFORE")]
    with pytest.raises(ValueError, match="no event or time expression"):
        doc._.timeline.relation(slept, doc[0:1])
    assert len(doc._.tlinks) == 1


def test_annotation_survives_docbin_and_pickle(doc):
    doc.spans["events"][0]._.event = Event("PAST", polarity="NEG")
    data = DocBin(docs=[doc], store_user_data=True).to_bytes()
    (stored,) = DocBin(store_user_data=True).from_bytes(data).get_docs(spacy.blank("en").vocab)
    for copy in (stored, pickle.loads(pickle.dumps(doc))):
        assert summary(copy) == summary(doc)
        assert copy._.dct == doc._.dct
        assert copy.spans["events"][0]._.event == Event("PAST", polarity="NEG")


@pytest.mark.filterwarnings("ignore:.*W10[12]")
def test_from_docs_keeps_anchors_and_links(doc):
    merged = Doc.from_docs([doc, doc.copy()])
    assert [(a.start, b.start) for a, b, *_ in merged._.tlinks] == [(1, 4), (10, 13)]
    assert merged.spans["events"][-1]._.anchor == Anchor.parse("2021-03-09")


def test_the_work_on_unlabelled_events_grows_with_their_number(monkeypatch):
    reads, read = [], alignment.aligned_span
    monkeypatch.setattr(alignment, "aligned_span", lambda *args: reads.append(1) or read(*args))
    events = [Mention(f"e{n}", 5 * n, 5 * n + 4, "") for n in range(200)]
    report = to_report(to_doc(Source("", "fell " * 200, events=events)))
    assert len(report.timeline) == 200 and len(reads) < 20 * 200
