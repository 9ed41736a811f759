from datetime import date, datetime

import pytest

from spacy_torder import Anchor

JAN_1, JAN_31, FEB_6 = date(1998, 1, 1), date(1998, 1, 31), date(1998, 2, 6)


@pytest.mark.parametrize(
    ("texts", "bounds", "multi_day"),
    [
        (["1998-02-06", " 1998-2-6 "], (FEB_6,) * 4, False),
        (
            ["before1998-02-06", "Before 1998-02-06", "(, before 1998-02-06)"],
            (None, FEB_6) * 2,
            False,
        ),
        (
            ["after1998-01-01before1998-01-31", "(after 1998-01-01, before 1998-01-31)"],
            (JAN_1, JAN_31) * 2,
            False,
        ),
        (
            [
                "beginPoint=1998-01-01endPoint=after1998-02-06",
                "(begin:1998-01-01, end:after 1998-02-06)",
                "(begin:1998-01-01, end:after 1998-02-06, freq:1T/1D, dur:P2M)",
            ],
            (JAN_1, JAN_1, FEB_6, None),
            True,
        ),
    ],
)
def test_reads_both_corpora_notations(texts, bounds, multi_day):
    assert {Anchor.parse(text) for text in texts} == {Anchor(bounds, multi_day)}


@pytest.mark.parametrize("text", ["", "n/a", "1998-AU-FIRST", "1998-02-30", "after", "1998"])
def test_unreadable_text_is_named(text):
    with pytest.raises(ValueError, match=f"Cannot read the anchor '{text}'"):
        Anchor.parse(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("(after 1998-02-06, before 1998-01-01)", "earliest begin .* is after the latest begin"),
        ("(begin:1998-02-06, end:1998-01-01)", "earliest begin .* is after the latest end"),
        ("(begin:after 1998-02-06, end:before 1998-02-06)", "no room for several days"),
    ],
)
def test_contradictory_bounds_are_refused_with_the_reason(text, reason):
    with pytest.raises(ValueError, match=reason):
        Anchor.parse(text)


def test_malformed_bounds_are_refused():
    with pytest.raises(ValueError, match="repeats its two bounds"):
        Anchor((JAN_1, JAN_1, FEB_6, FEB_6))
    with pytest.raises(ValueError, match="four bounds"):
        Anchor((JAN_1, JAN_1))
    with pytest.raises(TypeError, match="date or None"):
        Anchor((datetime(1998, 1, 1),) * 4)
