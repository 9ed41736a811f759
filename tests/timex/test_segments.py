import pytest

THREAD = """From: Ada Voss <ada@example.org>
Date: Mon, 8 Mar 2021 09:00:00 +0100
Subject: Re: Pump

We fixed it yesterday at 16:00.

-----Original Message-----
From: Ben Ito <ben@example.org>
Sent: Tuesday, February 2, 2021 10:15 AM
Subject: Pump

It broke yesterday.
"""


def values(nlp, text, dct=None):
    doc = nlp.make_doc(text)
    doc._.dct = dct
    return [span._.timex.value for span in nlp(doc).spans["timexes"]]


def test_each_message_counts_from_its_own_date(nlp):
    found = values(nlp, THREAD)
    assert found[1:3] == ["2021-03-07", "2021-03-07T16:00+01:00"]
    assert found[-1] == "2021-02-01"


def test_a_log_keeps_to_its_heading_and_passes_midnight(nlp):
    text = """# Outage

All times are in UTC.

## 2021-03-04

- 23:10 A key that was made on 2 May 2020 expired.
- 23:50 We were paged.
- 00:20 We made a new key.
- 09:15 EST We told the users.

## 2021-03-09

- 08:00 We wrote the report, as we had agreed yesterday.
"""
    assert values(nlp, text, "2021-04-01") == [
        "2021-03-04", "2021-03-04T23:10Z", "2020-05-02", "2021-03-04T23:50Z", "2021-03-05T00:20Z",
        "2021-03-05T09:15-05:00", "2021-03-09", "2021-03-09T08:00Z", "2021-03-08",
    ]  # fmt: skip


def test_markup_holds_no_times(nlp):
    text = "It shut on [9 January 2020](https://example.org/2019/05/06/x).\n\n```\n2018-01-01\n```"
    assert values(nlp, text) == ["2020-01-09"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("It fell at 14:00 CST.", "2021-03-04T14:00"),
        ("It rose at 13:00 EST and fell at 14:00 CST.", "2021-03-04T14:00-06:00"),
        ("It rose at 13:00 +05:30 and fell at 14:00 IST.", "2021-03-04T14:00+05:30"),
        ("All times are in UTC.\n\nIt fell at 14:00 IST.", "2021-03-04T14:00"),
    ],
)
def test_only_the_text_settles_an_ambiguous_zone(nlp, text, value):
    assert values(nlp, text, "2021-03-04")[-1] == value


def test_a_date_that_leads_in_to_a_log_gives_its_day(nlp):
    text = "2021-03-04 09:00 It began.\n\nThe log for 6 March 2021:\n\n10:00 It ended.\n"
    assert values(nlp, text, "2021-04-01")[-1] == "2021-03-06T10:00"


def test_a_history_does_not_return_to_its_last_clock(nlp):
    text = "War came on 1 May 1940. On 3 May 1945 at 10:00 it ended. It had a cause. "
    text += "The raid was on 2 April 1940. At 04:00 the guns fired."
    assert values(nlp, text, "2021-04-01")[-1] == "1940-04-02T04:00"
