from datetime import date

import pytest

from spacy_torder import Offset
from spacy_torder.timex.periods import clock_of
from spacy_torder.timex.tagging import tag

CREATION = date(2023, 6, 14)


def last(text, creation=CREATION):
    return tag(text, creation)[-1].timex


@pytest.mark.parametrize(
    ("text", "offset"),
    [
        ("She left two days later.", Offset(2, "day")),
        ("She left the next morning.", Offset(1, "day")),
        ("She left on the same day.", Offset(0, "day")),
        ("She left the following year.", Offset(1, "year", kind="calendar")),
        ("She had left five years earlier.", Offset(-5, "year")),
        ("She left several weeks later.", Offset(4, "week", 2)),
        ("She left about ten days later.", Offset(10, "day", 2)),
        ("She left 3 to 5 days later.", Offset(4, "day", 1)),
        ("She left an hour and a half later.", Offset(90, "minute")),
        ("She left a year and two months later.", Offset(14, "month")),
        ("She left two weeks after admission.", Offset(2, "week")),
        ("She fell the day before the wedding.", Offset(-1, "day")),
        ("After 48 hours, the fever broke.", Offset(48, "hour")),
        ("On day 3 the fever broke.", Offset(2, "day")),
        ("On day 3 after surgery the fever broke.", Offset(3, "day")),
        ("The drain came out on POD 5.", Offset(5, "day")),
        ("It came out on the tenth postoperative day.", Offset(10, "day")),
        ("He came with a 3-day history of fever.", Offset(-3, "day")),
        ("He was well at 6-month follow-up.", Offset(6, "month")),
        ("He died aged 30.", Offset(30, "year", kind="running")),
        ("At the age of 7 he went to sea.", Offset(7, "year", kind="running")),
        ("When she was twelve, they moved.", Offset(12, "year", kind="running")),
        ("She left two days ago.", None),
        ("She stayed for two days.", None),
        ("She left at 5 pm on Friday.", None),
    ],
)
def test_offset(text, offset):
    assert last(text).offset == offset


@pytest.mark.parametrize(
    "text", ["A woman aged 80 fell.", "He is 40 years old.", "It was when he was one of us."]
)
def test_an_age_that_dates_nothing(text):
    assert tag(text, CREATION) == []


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("He was admitted on 2 May 2023. Two weeks after admission he fell.", "2023-05-16"),
        ("He was admitted on 2 May 2023. On hospital day 4 he fell.", "2023-05-05"),
        ("She had a colectomy on 6 March 2023. She ate on POD 3.", "2023-03-09"),
        ("The fire was on 1 May 2020. On 9 May it rained. A day after the fire, he left.",
         "2020-05-02"),
        ("On 9 May 2020, after the fire, it rained. He left two days after the fire.", "P2D"),
        ("He was admitted. Two weeks after admission he fell.", "P2W"),
        ("He was admitted. On day 3 he fell.", "XXXX-XX-XX"),
        ("He was admitted. Two days later he fell.", "XXXX-XX-XX"),
    ],
)  # fmt: skip
def test_a_count_has_a_date_only_if_its_event_has(text, value):
    assert last(text).value == value


@pytest.mark.parametrize(
    ("text", "clock"),
    [
        ("It failed at 14:00 UTC.", "14:00:00+00:00"),
        ("It failed at 10:30 EDT.", "10:30:00-04:00"),
        ("It failed at 6 pm (UTC+8).", "18:00:00+08:00"),
        ("It failed on 3 January at 9 am Pacific time.", "09:00:00-08:00"),
        ("It failed at 14:00 IST.", "14:00:00"),
    ],
)
def test_a_clock_keeps_its_zone_without_a_date(text, clock):
    assert str(clock_of(last(text, None))) == clock
