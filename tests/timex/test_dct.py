from datetime import date, datetime

import pytest

from spacy_torder.readers.structure import find_structure
from spacy_torder.timex.dct import parse_dct
from spacy_torder.timex.tagging import ParsedText

DAY = date(1998, 2, 16)


@pytest.mark.parametrize(
    "text",
    ["1998-02-16", "19980216", "1998/2/16", " Feb 16, 1998", "16 February 1998", "16/02/1998"],
)
def test_spellings(text):
    assert parse_dct(text) == DAY


@pytest.mark.parametrize("text", ["1998-02-16T14:30", "Feb 16, 1998 2:30 pm"])
def test_a_time_of_day_is_kept(text):
    assert parse_dct(text) == datetime(1998, 2, 16, 14, 30)


@pytest.mark.parametrize(
    "text", ["", "soup", "yesterday", "March 2021", "1998", "3 May", "1998-02-30", "1998-13-02"]
)
def test_what_is_no_full_date_is_refused(text):
    with pytest.raises(ValueError, match="unreadable, incomplete or relative"):
        parse_dct(text)


def test_an_ambiguous_date_is_refused():
    with pytest.raises(ValueError, match="ambiguous"):
        parse_dct("03/04/2021")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("LONDON, Feb 16, 1998 (Wire) - Shares fell.", DAY),
        ("new york, feb 16, 1998 - shares fell.", DAY),
        ("we met them in york, feb 16, 1998 - it rained.", None),
        ("Shares fall\n\n16 February 1998\n\nThey fell.", DAY),
        ("From: Ann\nDate: Mon, 16 Feb 1998\n\nHello.", DAY),
        ("Published on February 16, 1998 by Ann", DAY),
        ("On 16 February 1998, shares fell.", None),
        ("Shares fell on\n16 February 1998\nand rose again.", None),
        ("Ann Lee (16 February 1998 – 3 May 2020) was a poet.", None),
        ("Argued January 5, 1998—Decided February 16, 1998\n\nWe affirm.", DAY),
        ("Date of birth: 3 May 1950\nDate of visit: 16 February 1998", DAY),
        ("Posted by Ann Lee on February 16, 1998", DAY),
        ("Shares fall\r\rFebruary 16, 1998 at 3:00 p.m.\r\rThey fell.", datetime(1998, 2, 16, 15)),
        ("Last updated 1 May 2001\nPublished 16 February 1998", DAY),
        ("Council meeting 1998-02-16\n\nWe met.", DAY),
        ("Lord Lee\n" * 40 + "JUDGMENT GIVEN ON\n\n16 February 1998", DAY),
        ("It went on. " * 40 + "\n\nDate: 16 February 1998", None),
        ("Lord Lee\n" * 40 + "Date: 16 February 1998\nIt fell.\nDate: 3 May 1998", None),
        ("Due date: 16 February 1998", None),
    ],
)
def test_datelines(text, expected):
    assert ParsedText(text).dateline() == expected


def test_a_quoted_message_does_not_date_the_reply():
    text = "It is mended.\n\nFrom: Ann\nSent: 16 February 1998 09:00\nSubject: Pump\n\nIt broke."
    assert ParsedText(text, find_structure(text)).dateline() is None
