import pytest
import spacy
from spacy.training import Example

from spacy_torder import Anchor
from spacy_torder.data.link import Link
from spacy_torder.data.mention import Mention
from spacy_torder.data.source import Source
from spacy_torder.formats.docs import to_doc
from spacy_torder.scoring.anchors import is_partial_match, score_anchors
from spacy_torder.scoring.events import score_events
from spacy_torder.scoring.links import score_links
from spacy_torder.scoring.torders import score_torders

NLP = spacy.blank("en")


def document(anchors, links=None, label="OCCURRENCE", score=None):
    """Each letter of "a b c d" is an event if `anchors` names it."""
    events = [
        Mention(
            name, 2 * i, 2 * i + 1, label, anchor=Anchor.parse(anchors[name]), anchor_score=score
        )
        for i, name in enumerate("abcd")
        if name in anchors
    ]
    return to_doc(Source("", "a b c d", "2000-01-05", events, links=links), NLP)


GOLD = {"a": "2000-01-01", "b": "2000-01-05", "c": "after 2000-01-05"}
FOUND = {"a": "2000-01-01", "b": "before 2000-01-05", "d": "2000-01-05"}


def test_events():
    scores = score_events([Example(document(FOUND, label="STATE"), document(GOLD))])
    assert (scores["event_f"], scores["event_class_f"]) == (pytest.approx(2 / 3), 0)
    assert scores["signal_f"] is None


def test_an_event_that_was_not_found_has_a_wrong_anchor():
    scores = score_anchors([Example(document(FOUND, score=0.9), document(GOLD))])
    assert scores["anchor_exact"] == scores["anchor_exact_trivial"] == pytest.approx(1 / 3)
    assert scores["anchor_partial"] == pytest.approx(2 / 3)
    assert scores["anchor_calibration_error"] == pytest.approx(0.4)


def test_anchors_by_their_length_and_by_their_score():
    gold = document({**GOLD, "d": "begin:2000-01-01 end:2000-01-03"})
    sure, unsure = (score_anchors([Example(document(FOUND, score=s), gold)]) for s in (0.8, 0.7))
    assert (sure["single_day_exact"], sure["multi_day_exact"]) == (pytest.approx(1 / 3), 0)
    assert (sure["confident_exact"], sure["confident_share"]) == (pytest.approx(1 / 3), 0.75)
    assert (unsure["confident_exact"], unsure["confident_share"]) == (None, 0)


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("1998-02-06", "after 1998-02-06", True),
        ("after 1998-02-06", "after 1998-02-06 before 1998-02-21", True),
        ("after 1998-02-06", "before 1998-02-06", False),
        ("1998-02-07", "after 1998-02-06", False),
        ("1998-02-06", "begin:1998-02-06 end:1998-02-09", False),
    ],
)
def test_partial_match(a, b, expected):
    a, b = Anchor.parse(a), Anchor.parse(b)
    assert is_partial_match(a, b) is is_partial_match(b, a) is expected


def test_torders():
    found = {**GOLD, "b": "2000-01-01"}
    scores = score_torders([Example(document(found), document(GOLD))])
    assert scores["torder_accuracy"] == pytest.approx(2 / 3)
    assert scores["torder_accuracy_trivial"] == 0


def test_vague_as_a_class_and_as_no_answer():
    gold = [Link("a", "b", "BEFORE"), Link("a", "c", "BEFORE"), Link("b", "c", "VAGUE")]
    found = [Link("b", "a", "AFTER"), Link("a", "c", "VAGUE"), Link("b", "c", "AFTER")]
    scores = score_links([Example(document(GOLD, found), document(GOLD, gold))])
    assert (scores["tlinks_f"], scores["tlinks_answered_f"]) == (pytest.approx(1 / 3), 0.5)


def test_intervals_resample_documents():
    right, wrong = (Example(document(found), document(GOLD)) for found in (GOLD, {}))
    low, high = score_anchors.intervals([right, wrong] * 50)["anchor_exact"]
    assert (low, high) == pytest.approx((0.4, 0.6), abs=0.02)
