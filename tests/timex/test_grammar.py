"""Each row is a text with its time expressions marked as [words|value]."""

import re
import textwrap
from datetime import date

import pytest

from spacy_torder.data.timex import Timex
from spacy_torder.timex.tagging import tag

WEDNESDAY = date(2021, 3, 10)
MARK = re.compile(r"\[([^|\]]+)\|([^\]]+)\]")

DATES = """
It opened on [4 July 1976|1976-07-04] and shut on [Sept. 12, 2001|2001-09-12].
Signed [the twenty-first day of June, two thousand and nine|2009-06-21].
Filed [Mon, Jan 6th, 2014|2014-01-06] and [07-Aug-19|2019-08-07].
Seen [2019/11/05|2019-11-05], [Feb.6, 2020|2020-02-06] and [12Mar2018|2018-03-12].
Visits: [1/9/2020|2020-01-09] [2/17/2020|2020-02-17]
Sent on [05/06/2020|2020-06-05] and returned on [19/06/2020|2020-06-19].
Figure 3 [June 2018|2018-06] sales
We met in [nineteen eighty-four|1984] and married in ['91|1991].
It ended on [the last day of February 2020|2020-02-29].
They vote on [the second Tuesday of November 2022|2022-11-08].
It thrived in [the 1920s|192], [the late sixties|196] and [the 18th century|17].
He died in [44 BC|BC0044]; the wall dates from [AD 122|0122].
Sales fell in [Q2 2020|2020-Q2], [the first half of 2019|2019-H1] and [FY2018|2018].
Margins rose in [3Q20|2020-Q3].
It froze in [the winter of 1962|1962-WI].
Due in [2021-W14|2021-W14].
We flew home on [Boxing Day|2020-12-26] and will return on [Good Friday|2021-04-02].
She called on [Thanksgiving|2020-11-26].
In [2004|2004] the mill employed 1850 workers.
"""
RELATIVE = """
He resigned on [Friday|2021-03-05] and will leave on [Monday|2021-03-15].
The trial is scheduled to start in [January|2022-01].
The bridge closed in [November|2020-11].
The hearing is on [Tuesday|2021-03-16].
we got in on [sunday|2021-03-07] and leave [tmrw|2021-03-11]
I will ring on [Tues.|2021-03-16] instead.
See you [Sat|2021-03-13].
Talks Resume [Next Week|2021-W11] After [Two Months|P2M] Of Silence
It began [three weeks ago|2021-W07], [a decade ago|2011] or [last summer|2020-SU].
Come [a week from tomorrow|2021-03-18] or [Friday of next week|2021-03-19].
It broke [the day before yesterday|2021-03-08], not [last weekend|2021-W09-WE].
He left [two days|P2D] before the vote.
It is [now|PRESENT_REF] shut, as it was in [the past|PAST_REF].
The firm, founded in [1987|1987], cut jobs in [January|2021-01].
Profit rose in [the fourth quarter|2020-Q4] from $2 million [a year earlier|2019-Q4].
"""
STORIES = """
Ida Marsh sailed in [May 1903|1903-05]. In [August|1903-08] she reached Lima.
He enlisted in [November 1914|1914-11]. In [February|1915-02] he was wounded.
It sank on [31 December 1899|1899-12-31]. [The next day|1900-01-01] help came.
It opened in [1950|1950]. [That year|1950] it lost money; [three years later|1953] it shut.
She fell on [2 May 1980|1980-05-02] and died [two weeks later|1980-05-16].
"""
RANGES = """
The fair ran [3|2020-05-03]–[5 May 2020|2020-05-05].
The fair ran [May 3|2020-05-03]-[5, 2020|2020-05-05].
He served in [1939|1939]–[45|1945] and [1998|1998]-[02|2002].
It snowed from [December|2011-12] to [February 2012|2012-02].
We were shut from [24 December|2020-12-24] to [2 January|2021-01-02].
Treated between [1 February|2020-02-01] and [16 May 2020|2020-05-16].
Open [5|2021-03-10T17:00]-[7pm|2021-03-10T19:00].
Police held him on [March 3|2021-03-03] and 12 others fled.
"""
TIMES = """
It failed at [2020-02-29T23:59:01Z|2020-02-29T23:59:01Z].
GET /a at [12/Mar/2020:10:15:32 +0000|2020-03-12T10:15:32Z] failed
We land at [5 p.m. EST Friday|2021-03-12T17:00-05:00].
It rang at [11:15 am|2021-03-08T11:15] on [Monday|2021-03-08].
She woke at [3 last night|2021-03-10T03:00] and left [this afternoon|2021-03-10TAF].
Meet me [tomorrow|2021-03-11] at [half past ten|2021-03-11T10:30].
On [5 March|2021-03-05] it died at [23:40|2021-03-05T23:40] and woke at [00:15|2021-03-06T00:15].
It began at [14:00|2021-03-10T14:00] and ended [90 minutes later|2021-03-10T15:30].
"""
LENGTHS = """
Wait [an hour and a half|PT1H30M], [ten days|P10D] or [several weeks|PXW].
A [five-year|P5Y] plan took [3 years and 2 months|P3Y2M] in [the past two decades|P20Y].
It runs [every two hours|PT2H], [twice a week|P1W] and on [Mondays|XXXX-WXX-1].
We swim [every morning|XXXX-XX-XXTMO] and travel [each July|XXXX-07].
"""
NO_TIMES = """
You may march, but the first may fall.
April Jones and Mr. May read the Sun and the Daily Mail.
He came second after a fall; the spring was rusty.
They won 21-14 and then lost 3:10 on aggregate.
Install version 3.11.12 or v2.4.19 on Windows 2000.
It costs $1999 and weighs 2010 kg.
Add 1/2 cup of rice, as in John 3:16.
A 45-year-old man and a girl who is nine years old.
Room 1914 is on the 3rd floor; call 555-1987.
The stamp reads February 30, 2021, 31/04/2020, 2019-13-45 and 25:61.
Read the minutes of the meeting as soon as you can.
"""
WITHOUT_CREATION_DATE = """
It rained [yesterday|XXXX-XX-XX], on [Friday|XXXX-WXX-5] and [last year|XXXX].
They left on [19 July|XXXX-07-19] and came back [the next day|XXXX-07-20].
It opened on [2 June 1890|1890-06-02] and burnt down on [9 October|1890-10-09].
"""
ROWS = [
    row
    for rows in (DATES, RELATIVE, STORIES, RANGES, TIMES, LENGTHS, NO_TIMES)
    for row in rows.strip().splitlines()
]


def marked(text: str, creation: date | None) -> str:
    for start, end, _, timex in reversed(tag(text, creation)):
        text = f"{text[:start]}[{text[start:end]}|{timex.value}]{text[end:]}"
    return text


@pytest.mark.parametrize("row", ROWS)
def test_extents_and_values(row):
    assert marked(MARK.sub(r"\1", row), WEDNESDAY) == row


@pytest.mark.parametrize("row", WITHOUT_CREATION_DATE.strip().splitlines())
def test_no_date_is_assumed(row):
    assert marked(MARK.sub(r"\1", row), None) == row


@pytest.mark.parametrize("row", ROWS)
def test_layout_does_not_change_values(row):
    text = MARK.sub(r"\1", row)
    variants = [
        *("\r\n".join(textwrap.wrap(text, width, break_long_words=False)) for width in (15, 28)),
        "\ufeff" + text.replace("'", "’").replace(" ", "\u00a0"),
    ]
    expected = [value for _, value in MARK.findall(row)]
    for variant in variants:
        assert [mention.timex.value for mention in tag(variant, WEDNESDAY)] == expected


def test_log_lines_are_apart_and_roll_over_midnight():
    log = "2021-03-01 23:58 backup of disk 2\n23:59 verified in May\n00:02 done"
    values = [mention.timex.value for mention in tag(log, WEDNESDAY)]
    assert (values[0], values[-1]) == ("2021-03-01T23:58", "2021-03-02T00:02")


@pytest.mark.parametrize(
    ("text", "label", "timex"),
    [
        ("in early 1998", "DATE", Timex("1998", mod="START")),
        ("for more than two years", "DURATION", Timex("P2Y", mod="MORE_THAN")),
        ("every week", "SET", Timex("P1W", quant="EVERY")),
        ("three times a day", "SET", Timex("P1D", freq="3X")),
        ("at about 4 pm", "TIME", Timex("2021-03-10T16:00", mod="APPROX")),
    ],
)
def test_types_and_attributes(text, label, timex):
    assert [mention[2:] for mention in tag(text, WEDNESDAY)] == [(label, timex)]
