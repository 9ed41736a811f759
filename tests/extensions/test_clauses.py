import textwrap

import pytest

from spacy_torder.data.source import Source
from spacy_torder.extensions.clauses import clause_of
from spacy_torder.formats.docs import to_doc

TEXT = (
    "The mill closed on May 3, 2020, the owner said. Staff left because the river flooded. "
    "The mayor, who was away, resigned. It cost $4 million. "
    "OSLO, May 4 - The ferry sank, and the well-known crew swam."
)


def clause(text, word):
    doc = to_doc(Source("", text))
    start = text.index(word)
    return " ".join(clause_of(doc.char_span(start, start + len(word))).text.split())


@pytest.mark.parametrize("text", [TEXT, textwrap.fill(TEXT, 17).replace("\n", "\r\n")])
@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("closed", "The mill closed on May 3, 2020"),
        ("said", "the owner said"),
        ("flooded", "because the river flooded"),
        ("resigned", "The mayor, who was away, resigned"),
        ("sank", "The ferry sank"),
        ("swam", "the well-known crew swam"),
        ("cost", "It cost $4 million"),
    ],
)
def test_clause(text, word, expected):
    assert clause(text, word) == expected


def test_a_text_without_punctuation_gives_a_short_clause():
    assert len(clause("rain " * 500 + "fell" + " rain" * 500, "fell").split()) == 23


def test_an_event_alone():
    assert clause("Fire", "Fire") == "Fire"
