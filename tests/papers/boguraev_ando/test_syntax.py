import pytest

from spacy_torder.papers.boguraev_ando.syntax import chunks, parse
from spacy_torder.papers.parser import PARSER


def test_chunks(sentence_of):
    sentence = sentence_of("The/DT/det/1 ice/NN/nsubj/3 has/VBZ/aux/3 gone/VBN/ROOT/3 ././punct/3")
    assert chunks(sentence) == [(0, 2, "NP"), (2, 4, "VG"), (4, 5, "")]


def test_parsed_words_keep_their_offsets():
    pytest.importorskip(PARSER)
    text = "\nThe ferry  sank\non Monday\n\nDivers arrived on 3–5 May.\n"
    (sentences,) = parse([text])
    assert [sentence[0].text for sentence in sentences] == ["The", "Divers"]
    assert all(text[w.start : w.end] == w.text for sentence in sentences for w in sentence)
