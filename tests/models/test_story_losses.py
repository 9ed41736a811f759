"""The story head's inputs and losses, with no network."""

from datetime import date

import numpy as np
import pytest
import spacy

from spacy_torder.components.story import chapters_of
from spacy_torder.data.happening import Chronicle, Happening
from spacy_torder.models.story.answers import Answers
from spacy_torder.models.story.attachment import beside_times, link_kinds
from spacy_torder.models.story.imitation import imitate
from spacy_torder.models.story.logits import count_logits
from spacy_torder.order.days import Days

TEXT = "The kiln cracked on 3 May 2020 at 09:40. Two days later, masons rebuilt it and left."


def chapter_of(text, *events):
    nlp = spacy.blank("en")
    nlp.add_pipe("torder_timex")
    doc = nlp(text)
    doc.spans["events"] = [doc[t.i : t.i + 1] for t in doc if t.text in events]
    (chapter,) = chapters_of(doc, events_of=doc, times_of=doc)
    return chapter


@pytest.fixture(scope="module")
def chapter():
    return chapter_of(TEXT, "cracked", "rebuilt", "left")


def noise(chapter, seed):
    return np.random.default_rng(seed).normal(size=count_logits(chapter))


def slope(loss, logits, direction, step=1e-3):
    return (loss(logits + step * direction)[0] - loss(logits - step * direction)[0]) / (2 * step)


def by_labels(chapter):
    day = Days.of(date(2020, 5, 3), date(2020, 5, 3))
    cracked = Happening(((9, 16),), "stated", day, is_entry=True, statement=((0, 16),))
    return Answers(chapter, Chronicle((cracked,), has_entries=True, has_sameness=True)).grade


def by_teacher(chapter):
    return lambda logits: imitate(logits, noise(chapter, 0), chapter)


@pytest.mark.parametrize("make_loss", [by_labels, by_teacher])
def test_the_gradient_is_that_of_the_loss(chapter, make_loss):
    loss, logits, direction = make_loss(chapter), noise(chapter, 1), noise(chapter, 2)
    expected = slope(loss, logits, direction)
    assert abs(expected) > 0.1
    assert loss(logits)[1] @ direction == pytest.approx(expected, rel=0.01)


def test_a_student_that_agrees_with_its_teacher_has_nothing_to_learn(chapter):
    least, gradient = by_teacher(chapter)(noise(chapter, 0))
    assert not gradient.any()
    assert least < by_teacher(chapter)(noise(chapter, 1))[0]


def link(words):
    return link_kinds(chapter_of(f"It shut. {words}", "shut")).tolist()


def test_words_that_say_the_same_of_a_time_are_one_link():
    assert link("Prior to 1990") == link("Long before the 1990s") != link("Up to 1990")
    assert len({link(f"{word} 5 May 1990")[0] for word in ("On", "By", "After", "Mind", "")}) == 5


def test_a_time_is_beside_the_nearest_events_of_its_sentence():
    text = "It rose. It shook, fell in 1990 and burned, smoking. It sank."
    chapter = chapter_of(text, "rose", "shook", "fell", "burned", "smoking", "sank")
    assert beside_times(chapter)[:, 0].tolist() == [0, 0, 1, 2, 0, 0]
