"""The trainable components, each on a small encoder that needs no torch."""

import pytest
import spacy
from spacy.training import Example
from spacy.util import fix_random_seed
from thinc.api import Adam

from spacy_torder import Anchor, Event, Timex
from spacy_torder.data.link import Link
from spacy_torder.data.mention import Mention
from spacy_torder.data.source import Source
from spacy_torder.extensions.source import to_source
from spacy_torder.formats.docs import to_doc
from spacy_torder.training.corpus import make_example

TEXT = "The pump failed on Monday after a pipe burst in 2019 and will not restart."


def mention(word, label, anchor=None, **values):
    start = TEXT.index(word)
    return Mention(
        word, start, start + len(word), label, anchor=anchor and Anchor.parse(anchor), **values
    )


RECORD = Source(
    "pump",
    TEXT,
    "2021-03-10",
    events=[
        mention("failed", "OCCURRENCE", "2021-03-08", event=Event("PAST")),
        mention("burst", "OCCURRENCE", "after 2019-01-01 before 2019-12-31", event=Event("PAST")),
        mention("restart", "ASPECTUAL", "after 2021-03-10", event=Event("FUTURE", polarity="NEG")),
    ],
    timexes=[
        mention("Monday", "DATE", timex=Timex("2021-03-08")),
        mention("2019", "DATE", timex=Timex("2019")),
    ],
    signals=[mention("after", "SIGNAL")],
    links=[Link("burst", "failed", "CAUSES"), Link("failed", "restart", "PREVENTS")],
    other_links={"order": [Link("failed", "burst", "AFTER"), Link("failed", "restart", "BEFORE")]},
)


def make_pipeline(tok2vec, *factories):
    nlp = spacy.blank("en")
    for factory in factories:
        nlp.add_pipe(
            factory, config={} if factory == "torder_timex" else {"model": {"tok2vec": tok2vec}}
        )
    return nlp


@pytest.fixture(scope="module")
def nlp(tok2vec):
    fix_random_seed(0)
    nlp = make_pipeline(
        tok2vec, "torder_tagger", "torder_timex", "torder_relations", "torder_anchors"
    )
    nlp.add_pipe("torder_inducer")
    example = Example(undone(nlp), to_doc(RECORD, nlp))
    nlp.initialize(lambda: [example])
    optimizer = Adam(0.005)
    for _ in range(60):
        nlp.update([example], sgd=optimizer)
    return nlp


def undone(nlp):
    doc = nlp.make_doc(TEXT)
    doc._.dct = RECORD.dct
    return doc


def test_the_tagger_overfits(nlp):
    doc = nlp(undone(nlp))
    found = [(event.text, event.label_, event._.event) for event in doc.spans["events"]]
    assert found == [(event.id, event.label, event.event) for event in RECORD.events]
    assert [signal.text for signal in doc.spans["signals"]] == ["after"]


def test_the_anchor_model_overfits_and_names_its_evidence(nlp):
    doc = nlp(undone(nlp))
    events = doc.spans["events"]
    assert [event._.anchor for event in events] == [event.anchor for event in RECORD.events]
    assert [[t.text for t in event._.anchor_evidence] for event in events] == [
        ["Monday"],
        ["2019"],
        [],
    ]
    assert all(0.8 < event._.anchor_score <= 1 for event in events)


def test_the_pair_classifier_learns_a_users_labels_in_their_direction(nlp):
    assert nlp.get_pipe("torder_relations").labels == ("CAUSES", "PREVENTS")
    links = {(a.text, b and b.text, label) for a, b, label, _ in nlp(undone(nlp))._.tlinks}
    assert links >= {("burst", "failed", "CAUSES"), ("failed", "restart", "PREVENTS")}


def test_evaluate_scores_every_component(nlp):
    scores = nlp.evaluate([make_example(nlp, to_doc(RECORD, nlp), gold_mentions=True)])
    for name in (
        "event_f",
        "timex_value_f",
        "tlinks_f",
        "order_f",
        "anchor_exact",
        "torder_accuracy",
    ):
        assert scores[name] == 1, name


def test_a_reloaded_pipeline_gives_the_same_result(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    reloaded = spacy.load(tmp_path)
    assert to_source(reloaded(undone(reloaded))) == to_source(nlp(undone(nlp)))


@pytest.mark.parametrize("text", ["", " \n "])
def test_a_text_with_no_words(nlp, text):
    doc = nlp(text)
    assert (list(doc._.timeline), list(doc._.torders), doc._.tlinks) == ([], [], [])


@pytest.mark.parametrize("factory", ["torder_tagger", "torder_relations", "torder_anchors"])
def test_a_head_with_no_labels_still_answers_its_encoder(factory, tok2vec):
    nlp = make_pipeline(tok2vec, factory)
    nlp.initialize(lambda: [Example(undone(nlp), to_doc(RECORD, nlp))])
    head = nlp.get_pipe(factory)
    losses = head.update([Example(nlp.make_doc("No labels"), nlp.make_doc("No labels"))])
    assert losses[factory] == 0
    assert any(node.grad_names for node in head.model.get_ref("tok2vec").walk())
