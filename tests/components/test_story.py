"""The story head, on a small encoder, from its labels to what a user reads."""

from dataclasses import replace
from datetime import date, time
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin
from spacy.training import Example
from spacy.util import fix_random_seed
from thinc.api import Adam

from spacy_torder import Anchor, Window
from spacy_torder.data.happening import Basis, Chronicle, Happening
from spacy_torder.data.mention import Mention
from spacy_torder.data.source import Source
from spacy_torder.formats.docs import to_doc
from spacy_torder.order.days import Days
from spacy_torder.training.stories.fingerprints import fingerprint, locate
from spacy_torder.training.stories.labels import read_chronologies
from spacy_torder.training.stories.teacher import make_teacher

pytest.importorskip("torch", reason="needs the train extra")

TEXT = (
    "The kiln cracked on 3 May 2020 at 09:40. Two days later, masons rebuilt the wall. "
    "The owner said that the crack was old. She bought the kiln in 2011."
)


def at(words):
    return TEXT.index(words), TEXT.index(words) + len(words.rstrip())


def entry(step, words, statement, first, last=None, **fields):
    days = Days.of(first, last or first)
    mentions = tuple(map(at, words))
    return Happening(
        mentions, "stated", days, is_entry=True, step=step, statement=(at(statement),), **fields
    )


LATER = Basis("after", at("cracked"), is_event=True, amount=at("Two days later"))
HAPPENINGS = (
    entry(1, ["bought"], "She bought the kiln", date(2011, 1, 1), date(2011, 12, 31)),
    entry(2, ["cracked", "crack "], "The kiln cracked", date(2020, 5, 3), clock="09:40"),
    entry(3, ["rebuilt"], "masons rebuilt the wall", date(2020, 5, 5), basis=LATER),
)
EVENTS = [
    Mention(w, *at(w), "OCCURRENCE") for w in ("cracked", "rebuilt", "said", "crack ", "bought")
]


def unread(nlp):
    return to_doc(Source("kiln", TEXT, events=EVENTS), nlp)


def trained_on(source, happenings, tok2vec, teacher=None):
    fix_random_seed(0)
    nlp = spacy.blank("en")
    times = nlp.add_pipe("torder_timex")
    model = {"tok2vec": tok2vec, "word_width": 32, "width": 32, "dropout": 0.0}
    nlp.add_pipe("torder_story", config={"model": model}).teacher = teacher
    nlp.add_pipe("torder_inducer")
    chronicle = Chronicle(happenings, has_entries=not teacher, has_sameness=not teacher)
    reference = to_doc(replace(source, chronicle=chronicle), nlp)
    nlp.example = Example(times(to_doc(source, nlp)), reference)
    nlp.initialize(lambda: [nlp.example])
    optimizer = Adam(0.01)
    for _ in range(80):
        nlp.update([nlp.example], sgd=optimizer)
    return nlp


@pytest.fixture(scope="module")
def nlp(tok2vec):
    return trained_on(Source("kiln", TEXT, events=EVENTS), HAPPENINGS, tok2vec)


def lines(doc):
    return [(e.window, e.clock, e.text, [m.text for m in e.mentions]) for e in doc._.chronology]


def test_it_overfits(nlp):
    def on(*day):
        return Window(date(*day), date(*day), stated=True)

    doc = nlp(unread(nlp))
    assert lines(doc) == [
        (
            Window(date(2011, 1, 1), date(2011, 12, 31), True),
            None,
            "She [the owner] bought the kiln",
            ["bought"],
        ),
        (on(2020, 5, 3), time(9, 40), "The kiln cracked", ["cracked", "crack"]),
        (on(2020, 5, 5), None, "masons rebuilt the wall", ["rebuilt"]),
    ]
    assert doc._.timeline.days_between(doc.spans["events"][0], doc.spans["events"][1]) == (2, 2)


def test_it_learns_from_a_teacher_what_no_label_says(nlp, tok2vec, tmp_path):
    nlp.to_disk(tmp_path)
    make_teacher(str(tmp_path))(nlp, {})
    teacher = vars(nlp.get_pipe("torder_story")).pop("teacher")
    student = trained_on(Source("kiln", TEXT, events=EVENTS), (), tok2vec, teacher)
    learnt, taught = (
        [(e.text, e.window) for e in x(unread(x))._.chronology] for x in (student, nlp)
    )
    assert len(learnt) == 3 and learnt == taught


def test_a_story_with_no_calendar_is_counted_from_its_day_zero(tok2vec):
    text = "A mare arrived lame. She had stumbled two days earlier. The vet poulticed the hoof."

    def place(words):
        return text.index(words), text.index(words) + len(words)

    def on(day, word, kind="stated", **fields):
        return Happening((place(word),), kind, Days(day, day), on_calendar=False, **fields)

    earlier = Basis("before", place("arrived"), is_event=True, amount=place("two days earlier"))
    happenings = on(0, "arrived", "origin"), on(-2, "stumbled", basis=earlier), on(0, "poulticed")
    events = [Mention(w, *place(w), "OCCURRENCE") for w in ("arrived", "stumbled", "poulticed")]
    source = Source("mare", text, events=events)
    nlp = trained_on(source, happenings, tok2vec)
    doc = nlp(to_doc(source, nlp))
    arrived, *others = doc.spans["events"]
    assert [doc._.timeline.days_between(arrived, other) for other in others] == [(-2, -2), (0, 0)]


def test_its_scores_are_perfect_and_fall_with_a_wrong_date(nlp):
    doc = nlp(unread(nlp))
    score = nlp.get_pipe("torder_story").score
    assert set(score([Example(doc, nlp.example.reference)]).values()) == {0, 1}
    doc.spans["events"][4]._.anchor = Anchor.parse("2021-01-01")
    scores = score([Example(doc, nlp.example.reference)])
    assert [scores[name] for name in ("window_wrong", "entry_order")] == pytest.approx([1 / 3] * 2)


def test_a_reloaded_pipeline_and_a_stored_doc_give_the_same_chronology(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    expected = lines(doc := nlp(unread(nlp)))
    assert lines(spacy.load(tmp_path)(unread(nlp))) == expected
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    assert lines(next(DocBin().from_bytes(stored).get_docs(nlp.vocab))) == expected


@pytest.mark.parametrize("text", ["", " \n ", "No events"])
def test_a_text_with_no_events(nlp, text):
    assert list(nlp(text)._.chronology) == []


def test_a_batch_with_no_events_still_answers_the_encoder(nlp):
    doc = nlp.make_doc("No labels")
    assert nlp.get_pipe("torder_story").update([Example(doc, doc)]) == {"torder_story": 0}


def test_labels_find_their_words_after_a_reader_changes():
    labelled = "The kiln cracked on the third of May, and masons rebuilt the wall in June."
    text = "Menu | Home\n\nThe *kiln* cracked on the third of May [1], and masons rebuilt the wall."
    words = locate(fingerprint(labelled), text)
    assert [text[slice(*words[n])] for n in (2, 10)] == ["cracked", "rebuilt"]
    assert 14 not in words


def test_labels_of_another_text_are_refused(tmp_path):
    smoke = Path(__file__).parents[2] / "assets/smoke"
    (tmp_path / "own+notes").mkdir()
    (tmp_path / "own+notes/kiln.md").write_text("Something else was saved here, by mistake.")
    with pytest.raises(ValueError, match="kiln is not the one that was labelled"):
        list(read_chronologies(smoke / "labelled/chronologies", tmp_path, tmp_path))
