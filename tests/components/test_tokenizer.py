import pickle
import re
from pathlib import Path

import pytest
import spacy

STORED = Path(__file__).parents[1] / "stored/pipeline-0.1.0"


@pytest.fixture(scope="module")
def nlp():
    return spacy.load(STORED)


@pytest.mark.parametrize("mark", ["=", "!", ".", "_", ":", "?!", "(", "😀", "'s"])
def test_the_search_for_suffixes_grows_in_line_with_a_run(nlp, mark):
    def characters_searched(length):
        tokenizer, searched = pickle.loads(pickle.dumps(nlp.tokenizer)), []
        tokenizer.suffix_search = lambda text: searched.append(len(text)) or suffix(text)
        searched.clear()
        text = f"It closed{mark * length} We didn't know."
        doc = tokenizer(text)
        assert doc.text == text
        assert [token.norm_ for token in doc[-5:]] == ["we", "do", "not", "know", "."]
        return sum(searched)

    suffix = re.compile(r"(?:\W|_|'s)$").search
    assert characters_searched(4000) <= 2.5 * characters_searched(2000)


def test_words_and_addresses_beside_a_long_run_stay_whole(nlp):
    address = "https://example.org/" + "a1/" * 200
    doc = nlp.make_doc(f"It closed{'.' * 3000}reopened ({address}).")
    assert [token.text for token in doc if token.text.strip(".")] == [
        "It", "closed", "reopened", "(", address, ")",
    ]  # fmt: skip
    assert not doc.has_annotation("SENT_START")


def test_markup_does_not_join_a_word(nlp):
    text = "He was killed.[3] We [left](https://example.org/a) in 1873[^1]."
    doc = nlp.make_doc(text)
    assert doc.text == text
    assert {"killed", "left", "1873"} <= {token.text for token in doc}
