from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_torder import Offset

FRIDAY = date(2021, 3, 5)


@pytest.mark.parametrize(
    ("offset", "first", "last"),
    [
        (Offset(2, "week"), "2021-03-19", "2021-03-19"),
        (Offset(4, "day", 2), "2021-03-07", "2021-03-11"),
        (Offset(48, "hour"), "2021-03-07", "2021-03-07"),
        (Offset(-20, "minute"), "2021-03-04", "2021-03-05"),
        (Offset(-6, "month"), "2020-09-05", "2020-09-05"),
        (Offset(7, "year", kind="running"), "2028-03-05", "2029-03-04"),
        (Offset(1, "year", kind="calendar"), "2022-01-01", "2022-12-31"),
        (Offset(-1, "week", kind="calendar"), "2021-02-22", "2021-02-28"),
    ],
)
def test_window(offset, first, last):
    assert offset.window(FRIDAY) == (date.fromisoformat(first), date.fromisoformat(last))


def test_hours_move_a_clock_and_only_whole_days_move_a_date():
    assert Offset(90, "minute").add_to(datetime(2021, 3, 5, 23)) == datetime(2021, 3, 6, 0, 30)
    assert Offset(-20, "minute").add_to(FRIDAY) == FRIDAY


@settings(derandomize=True, max_examples=300)
@given(
    st.integers(-40, 40),
    st.sampled_from(["hour", "day", "week", "month", "year"]),
    st.sampled_from(["elapsed", "running", "calendar"]),
    st.dates(date(1950, 1, 1), date(2050, 1, 1)),
)
def test_days_hold_the_window_of_any_origin(amount, unit, kind, origin):
    offset = Offset(amount, unit, kind=kind)
    (least, most), (first, last) = offset.days, offset.window(origin)
    assert least <= (first - origin).days <= (last - origin).days <= most
