"""How a tagger's spans, marked here as <words>, combine with the grammar's readings."""

import re
from datetime import date
from itertools import combinations

import pytest

from spacy_torder.timex.lexicon.tokens import Tokens
from spacy_torder.timex.select.marked_spans import MarkedSpan
from spacy_torder.timex.tagging import ParsedText

WEDNESDAY = date(2021, 3, 10)


def spans_of(marked):
    matches = enumerate(re.finditer("<.*?>", marked))
    spans = [MarkedSpan(m.start() - 2 * n, m.end() - 2 * n - 2, "DATE") for n, m in matches]
    return re.sub("[<>]", "", marked), spans


def read(text, proposals, **settings):
    mentions = ParsedText(text, **settings).mentions(WEDNESDAY, proposals)
    return [(text[m.start : m.end], m.timex.value) for m in mentions]


def every_span(text):
    tokens = Tokens(text)
    for first, end in combinations(range(len(tokens) + 1), 2):
        yield MarkedSpan(tokens.starts[first], tokens.ends[end - 1], "DATE")


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("We ate at <nine>.", [("nine", "2021-03-10T09:00")]),
        ("Drain removed <2/26>.", [("2/26", "2021-02-26")]),
        ("It costs $5 million <a year>.", [("a year", "P1Y")]),
        ("It grew in <each of the past two years>.", [("each of the past two years", "P2Y")]),
        ("We met at <Monday's> fair.", [("Monday", "2021-03-08")]),
        ("It ran (<1981–>1985).", [("1981", "1981"), ("1985", "1985")]),
        ("He left <two days before> the vote.", [("two days", "P2D")]),
        ("They voted on <Election Day>.", []),
        ("The quarter was bad.", []),
        ("It flooded in the past.", [("the past", "PAST_REF")]),
    ],
)
def test_what_the_tagger_can_change(marked, expected):
    assert read(*spans_of(marked)) == expected


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("It opened on 4 July 1976, and 12 firms came.", ["1976-07-04"]),
        ("Table 12 October 2020 sales", ["2020-10"]),
        ("In March 2019, 45 people left.", ["2019-03"]),
        ("It ran from 3-5 May 2020 in all.", ["2020-05-03", "2020-05-05"]),
        ("It shut on Friday and will open on 2021-04-01.", ["2021-03-05", "2021-04-01"]),
        ("You may march, said Theresa May to the Sun.", []),
        ("A fall in prices came second.", []),
        ("They won 21-14 and the stock fell 7/8 to 4 5/8.", []),
        ("Upgrade from 2.10.12 to 3.1.20 on Windows 2000.", []),
        ("About 2000 walkers paid $1999 for 3/4 cup.", []),
        ("A 45-year-old read the minutes of the meeting.", []),
        ("It says February 30, 2021, 31/04/2020 and 25:61.", []),
    ],
)
def test_no_span_spoils_a_plain_date_or_brings_a_false_time(text, values):
    for proposal in every_span(text):
        assert [value for _, value in read(text, [proposal])] == values, proposal


@pytest.mark.parametrize(
    "words", ["5. March 2019", "2019 March 5", "Mar/05/2019", "05.Mar.2019", "2019_03_05"]
)
def test_dateparser_reads_a_date_that_no_rule_knows(words):
    text, spans = spans_of(f"It was filed on <{words}> and lost the next day.")
    assert read(text, spans) == [(words, "2019-03-05"), ("the next day", "2019-03-06")]
    assert ParsedText(text).meanings(None, spans, {})[0].timex.value == "2019-03-05"


@pytest.mark.parametrize(("label", "value"), [("DURATION", "P2W"), ("DATE", "2021-03-24")])
def test_a_given_type_settles_a_delay(label, value):
    (meaning,) = ParsedText("Back in two weeks").meanings(WEDNESDAY, [MarkedSpan(8, 17, label)], {})
    assert meaning.timex.value == value


def test_dateparser_follows_the_date_order():
    text, spans = spans_of("Filed as <03_04_2019>.")
    assert read(text, spans)[0][1] == "2019-03-04"
    assert read(text, spans, day_first=True)[0][1] == "2019-04-03"


@pytest.mark.parametrize("words", ["Feb/30/2019", "2019_13_05", "31_04_2019", "Mar/2019_", "03_04"])
def test_dateparser_invents_no_day(words):
    assert all(len(value) < 10 for _, value in read(*spans_of(f"Filed as <{words}>.")))
