import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_torder.components.tokenizer import blank_pipeline
from spacy_torder.extensions.sentences import sentence_starts
from spacy_torder.models.layout import Layout
from spacy_torder.models.windows import cut_windows

NLP = blank_pipeline()


@pytest.mark.parametrize(
    ("text", "openers"),
    [
        ('Dr. Orr left the U.S. Navy. "Why?" he asked. It rained.', ["Dr.", '"', "It"]),
        ("Big news\r\n\r\nIt rained\r\nall day.", ["Big", "It"]),
        ("Steps:\n* peel\n* slice", ["Steps", "*", "*"]),
        ("It fell at\n14:05 on the dot", ["It"]),
        ("09:00 woke\n10:00 left", ["09:00", "10:00"]),
        ("", []),
    ],
)
def test_sentence_starts(text, openers):
    doc = NLP(text)
    assert [doc[int(i)].text for i in sentence_starts(doc)] == openers


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("3–5", ["3", "–", "5"]),
        ("Feb.6", ["Feb.", "6"]),
        ("5pm-7pm", ["5pm", "-", "7pm"]),
        ("\ufeffMay", ["\ufeff", "May"]),
    ],
)
def test_the_tokenizer_uncovers_dates(text, tokens):
    assert [token.text for token in NLP(text)] == tokens


def test_windows_end_with_sentences_and_ignore_wrapping():
    text = "The old ferry sailed at dawn with nine people on board. " * 30
    layout = Layout(NLP(text))
    windows = cut_windows(layout, 100)
    assert len(windows) == 4
    assert all(start % 12 == 0 for start, _ in windows)
    assert cut_windows(Layout(NLP(textwrap.fill(text, 30))), 100) == windows


@pytest.mark.parametrize("added", [1, 5, 20])
def test_a_footer_moves_no_window_but_the_last(added):
    text = "The old ferry sailed at dawn with nine people on board. " * 30
    *windows, _ = cut_windows(Layout(NLP(text)), 100)
    longer = cut_windows(Layout(NLP(text + "This message is confidential. " * added)), 100)
    assert longer[: len(windows)] == windows


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["Go", "go", ".", "\n\n", "x" * 40]), max_size=200))
def test_windows_cover_each_word_once_and_stay_small(words):
    layout = Layout(NLP(" ".join(words)))
    windows = cut_windows(layout, 20)
    assert [word for window in windows for word in range(*window)] == list(range(len(layout)))
    assert all(end - start <= 31 for start, end in windows)
