from datetime import date

import pytest

from spacy_torder import Anchor, Window
from spacy_torder.writers.phrases import describe_anchor, describe_begin, describe_gap


@pytest.mark.parametrize(
    ("anchor", "words"),
    [
        ("unknown", "date unknown"),
        ("1998-02-06", "6 Feb 1998"),
        ("before 1998-02-06", "before 6 Feb 1998"),
        ("after 1998-02-06", "after 6 Feb 1998"),
        ("after 1998-01-01 before 1998-01-31", "in January 1998"),
        ("after 1998-01-01 before 1998-03-31", "in January–March 1998"),
        ("after 1990-01-01 before 1999-12-31", "in the 1990s"),
        ("after 1998-01-03 before 1998-01-09", "between 3 and 9 Jan 1998"),
        ("after 1997-12-03 before 1998-01-09", "between 3 Dec 1997 and 9 Jan 1998"),
        ("begin:1998-01-01, end:1998-01-31", "January 1998"),
        ("begin:1998-01-01, end:1998-12-31", "1998"),
        ("begin:1998-01-03, end:1998-01-09", "3–9 Jan 1998"),
        ("begin:1998-01-03, end:1998-02-09", "3 Jan – 9 Feb 1998"),
        ("begin:after 1998-01-01, end:before 1998-01-31", "for a time in January 1998"),
        ("begin:before 1998-02-06, end:before 1998-02-06", "for a time before 6 Feb 1998"),
        ("begin:before 1998-02-06, end:after 1998-02-06", "ongoing on 6 Feb 1998"),
        ("begin:unknown, end:1998-02-06", "until 6 Feb 1998"),
        (
            "begin:after 1997-01-01 before 1997-12-31, end:after 1998-02-06",
            "from 1997 until after 6 Feb 1998",
        ),
    ],
)
def test_anchor_in_words(anchor, words):
    assert describe_anchor(Anchor.parse(anchor)) == words


def test_no_anchor():
    assert describe_anchor(None) == "date unknown"


@pytest.mark.parametrize(
    ("least", "most", "words"),
    [
        (0, 0, "the day of"),
        (1, 1, "1 day after"),
        (-3, 0, "0–3 days before"),
        (-1, 2, "within 2 days of"),
    ],
)
def test_gaps(least, most, words):
    assert describe_gap(least, most, "surgery") == f'{words} "surgery"'


@pytest.mark.parametrize(
    ("first", "last", "is_stated", "words"),
    [
        ("1300-01-01", "1399-12-31", True, "the 14th century"),
        ("2000-01-01", "2099-12-31", True, "the 21st century"),
        ("1000-01-01", "1099-12-31", True, "the 11th century"),
        # A bare run of years would say that it lasted so long.
        ("1970-01-01", "1973-12-31", True, "within 1970–1973"),
        ("2014-01-29", "2014-12-31", False, "probably 2014"),
        ("2022-05-01", "2022-06-30", False, "between May and Jun 2022"),
    ],
)
def test_begins(first, last, is_stated, words):
    window = Window(date.fromisoformat(first), date.fromisoformat(last), is_stated)
    assert describe_begin(window) == words
