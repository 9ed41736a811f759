"""Docs that other code merges, splits, joins, cuts or edits after the pipeline has run."""

import pickle
from datetime import date, datetime

import numpy as np
import pytest
import spacy
from spacy.tokens import Doc, Span

from spacy_torder import Anchor
from spacy_torder.extensions.source import to_source

TEXT = "New York police arrested him on 3 March, two days after he fled"


@pytest.fixture(scope="module")
def nlp():
    return spacy.load("en_torder")


def dated(nlp, text=TEXT, dct="2021-03-08"):
    doc = nlp.make_doc(text)
    doc._.dct = dct
    return doc


def words(spans):
    return [span.text for span in spans]


def merge(doc, *texts):
    with doc.retokenize() as retokenizer:
        for text in texts:
            retokenizer.merge(doc.char_span(TEXT.index(text), TEXT.index(text) + len(text)))


def test_merge_entities_moves_no_event(nlp):
    merging = spacy.load("en_torder")
    patterns = [{"label": "X", "pattern": text} for text in ("New York", "3 March")]
    merging.add_pipe("entity_ruler").add_patterns(patterns)
    merging.add_pipe("merge_entities")
    given = dated(merging)
    given.spans["events"] = [given[3:4], given[-1:]]
    for doc in (merging(dated(merging)), merging(given)):
        for copy in (pickle.loads(pickle.dumps(doc)), doc):
            assert copy[0].text == "New York"
            assert words(copy.spans["events"]) == ["arrested", "fled"]
            assert words(copy._.timeline) == ["fled", "arrested"]
    assert to_source(merging(dated(merging))) == to_source(nlp(dated(nlp)))


@pytest.mark.parametrize("is_stored", [False, True])
def test_a_mention_inside_a_merged_token_keeps_its_values(nlp, is_stored):
    doc = nlp(dated(nlp))
    doc = pickle.loads(pickle.dumps(doc)) if is_stored else doc
    before = to_source(doc)
    assert words(doc._.timeline) == ["fled", "arrested"]
    merge(doc, "police arrested him", "on 3 March")
    assert words(doc._.timeline) == ["fled", "police arrested him"]
    assert doc[2:3]._.anchor == Anchor.parse("2021-03-03")
    assert words(doc._.timeline[1]._.anchor_evidence) == ["on 3 March"]
    assert to_source(doc if is_stored else doc.copy()) == before


def test_a_split_and_a_merge_that_keep_the_length_move_no_event(nlp):
    doc = nlp(dated(nlp))
    merge(doc, "New York")
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[-1], ["fl", "ed"], heads=[(doc[-1], 0)] * 2)
    assert words(doc.spans["events"]) == ["arrested", "fled"]


@pytest.mark.parametrize("is_stored", [False, True])
def test_the_timeline_shows_an_event_that_replaced_another(nlp, is_stored):
    doc = nlp(dated(nlp))
    doc = pickle.loads(pickle.dumps(doc)) if is_stored else doc
    assert "arrested" in words(doc._.timeline)
    doc.spans["events"][0] = Span(doc, 2, 3, "OCCURRENCE")
    assert sorted(words(doc._.timeline)) == ["fled", "police"]


class NotATime(datetime):
    """As pandas' NaT."""

    def __ne__(self, other):
        return True


@pytest.mark.parametrize(
    "value", [float("nan"), np.datetime64("2021-03-08"), 20210308, b"2021", NotATime(1, 1, 1)]
)
def test_a_creation_date_of_another_type_is_refused(nlp, value):
    doc = dated(nlp)
    with pytest.raises(TypeError, match="takes a date, a datetime, a string or None"):
        doc._.dct = value
    assert doc._.dct == date(2021, 3, 8)


@pytest.mark.parametrize("ends", [("1990-01-01", None), (None, 2021), ("", date(2021, 1, 1))])
def test_a_range_of_another_type_is_refused(nlp, ends):
    with pytest.raises(TypeError, match="a date or None"):
        nlp("A red table.")._.timeline.within(*ends)


def anchors(doc):
    return {event.text: str(event._.anchor) for event in doc.spans["events"]}


@pytest.mark.filterwarnings("ignore:.*W10[12]")
@pytest.mark.parametrize(
    ("second", "shared"),
    [("2021-03-08", date(2021, 3, 8)), ("2021-03-08T14:00", date(2021, 3, 8)),
     ("2020-01-02", None), (None, None)],
)  # fmt: skip
def test_joined_docs_have_the_date_that_they_share(nlp, second, shared):
    parts = [dated(nlp, "It sank yesterday."), dated(nlp, "We left today.", second)]
    doc = nlp(Doc.from_docs(parts))
    assert doc._.dct == shared
    if shared:
        assert anchors(doc) == {"sank": "2021-03-07", "left": "2021-03-08"}
    doc._.dct = None
    assert doc._.dct is None


@pytest.mark.parametrize(("top", "dct"), [("", "2021-03-08"), ("March 8, 2021\n\n", None)])
def test_a_cut_doc_keeps_its_date_and_its_corrections(nlp, top, dct):
    doc = nlp(dated(nlp, f"{top}We left today. It sank yesterday. They wept.", dct))
    doc.spans["events"][-1]._.anchor = Anchor.parse("1999-01-01")
    part = nlp(doc[-7:].as_doc(copy_user_data=True))
    assert part._.dct == date(2021, 3, 8)
    assert anchors(part) == {"sank": "2021-03-07", "wept": "1999-01-01"}


@pytest.mark.parametrize("name", ["torder_tagger", "torder_relations", "torder_anchors"])
@pytest.mark.parametrize("can_train", [False, True])
def test_a_new_component_says_where_to_get_weights(name, can_train, monkeypatch):
    if not can_train:
        monkeypatch.setattr("spacy_torder.components.head._LISTENER", "absent.Listener.v1")
    nlp = spacy.blank("en")
    with pytest.raises(ValueError, match=r"no weights.*source=spacy.load\('en_torder'\)"):
        nlp.add_pipe(name)
        nlp("It rained.")
