from dataclasses import replace

import pytest
import spacy

from spacy_torder import Anchor
from spacy_torder.data.link import Link
from spacy_torder.formats.docs import to_doc


@pytest.fixture
def select(record):
    """Return the event "failed" after `torder_anchors` has seen some links."""

    def run(links, dct=record.dct, **options):
        nlp = spacy.blank("en")
        config = {
            "strategy": {"@misc": "spacy_torder.MostPreciseLink.v1", **options},
            "model": {"tok2vec": {"@architectures": "spacy_torder.EncoderVectors.v1"}},
        }
        nlp.add_pipe("torder_anchors", config=config)
        events = [replace(event, anchor=None) for event in record.events]
        given = replace(record, dct=dct, events=events, links=links, other_links={})
        doc = nlp(to_doc(given, nlp))
        return doc.spans["events"][0]

    return run


def to(target, label, score=1.0):
    return Link("failed", target, label, score)


@pytest.mark.parametrize(
    ("links", "anchor"),
    [
        ([to(None, "SAME_DAY")], "2021-03-10"),
        ([to(None, "BEFORE"), to("Monday", "IS_INCLUDED")], "2021-03-08"),
        ([to("2019", "IS_INCLUDED"), to("Monday", "SIMULTANEOUS", 0.2)], "2021-03-08"),
        ([to(None, "SAME_DAY", 0.4), to("Monday", "SAME_DAY", 0.9)], "2021-03-08"),
        ([Link("2019", "failed", "INCLUDES")], "after 2019-01-01 before 2019-12-31"),
        ([to(None, "BEFORE"), to("Monday", "BEFORE")], "before 2021-03-08"),
        ([to(None, "BEFORE"), to("2019", "AFTER")], "after 2019-12-31 before 2021-03-10"),
        ([to(None, "AFTER", 0.9), to("2019", "BEFORE", 0.5)], "after 2021-03-10"),
        ([to("soon", "IS_INCLUDED")], "after 2021-03-10"),
        ([to(None, "VAGUE"), to("2019", "INCLUDES"), to("burst", "SAME_DAY")], None),
    ],
)
def test_most_precise_anchor(select, links, anchor):
    assert select(links)._.anchor == (anchor and Anchor.parse(anchor))


def test_sources_can_be_left_out(select):
    links = [to(None, "BEFORE"), to("2019", "AFTER")]
    assert str(select(links, times=False)._.anchor) == "before 2021-03-10"
    assert str(select(links, creation_date=False)._.anchor) == "after 2019-12-31"
    assert str(select(links, dct=None)._.anchor) == "after 2019-12-31"


def test_evidence_is_the_chosen_time(select):
    event = select([to("2019", "AFTER"), to("Monday", "SAME_DAY")])
    assert [time.text for time in event._.anchor_evidence] == ["Monday"]
