from contextlib import suppress
from datetime import date
from functools import cache
from itertools import combinations_with_replacement, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_torder import Anchor, allen

# Open bounds need room on each side for two whole intervals and a gap.
CALENDAR = [date(2020, 3, day) for day in range(1, 15)]
BOUNDS = [None, *CALENDAR[5:9]]


def all_anchors():
    anchors = [None]
    for bounds, multi_day in product(product(BOUNDS, repeat=4), (False, True)):
        with suppress(ValueError):
            anchors.append(Anchor(bounds, multi_day))
    return anchors


ANCHORS = all_anchors()


@cache
def runs_of_days(anchor):
    def fits(day, bounds):
        return (bounds.after or day) <= day <= (bounds.before or day)

    return [
        (first.day, last.day + 1)
        for first, last in combinations_with_replacement(CALENDAR, 2)
        if anchor is None
        or (fits(first, anchor.begin) and fits(last, anchor.end))
        and (anchor.multi_day or first == last)
    ]


@cache
def relation(a, b):
    if a[1] <= b[0]:
        return "MEETS" if a[1] == b[0] else "BEFORE"
    if b[1] <= a[0]:
        return "MET_BY" if b[1] == a[0] else "AFTER"
    names = [
        ["OVERLAPS", "FINISHED_BY", "CONTAINS"],
        ["STARTS", "EQUALS", "STARTED_BY"],
        ["DURING", "FINISHES", "OVERLAPPED_BY"],
    ]
    return names[(a[0] >= b[0]) + (a[0] > b[0])][(a[1] >= b[1]) + (a[1] > b[1])]


def brute_force(a, b):
    return {relation(x, y) for x in runs_of_days(a) for y in runs_of_days(b)}


def test_all_single_days_agree_with_brute_force():
    days = [anchor for anchor in ANCHORS if not (anchor and anchor.multi_day)]
    for a, b in product(days, repeat=2):
        assert allen(a, b) == brute_force(a, b), (a, b)


@settings(derandomize=True, max_examples=800, deadline=None)
@given(st.sampled_from(ANCHORS), st.sampled_from(ANCHORS))
def test_any_anchors_agree_with_brute_force(a, b):
    assert allen(a, b) == brute_force(a, b) != set()


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("2020-02-29", "2020-03-01", {"MEETS"}),
        ("2020-03-01", "2020-03-01", {"EQUALS"}),
        ("before 2020-03-01", "2020-03-01", {"BEFORE", "MEETS", "EQUALS"}),
        ("2020-03-01", "(begin:2020-03-01, end:2020-03-31)", {"STARTS"}),
        ("0001-01-01", "9999-12-31", {"BEFORE"}),
    ],
)
def test_examples(a, b, expected):
    assert allen(Anchor.parse(a), Anchor.parse(b)) == expected


def test_missing_anchors_leave_all_thirteen():
    assert len(allen(None, None)) == 13
