import pytest

from spacy_torder.timex.tagging import tag

OPENING = "On 9 March 2018, at 09:00, a glider struck a hedge and was destroyed.\n\n"


def values(text):
    return [mention.timex.value for mention in tag(text)]


def test_a_report_tells_of_the_day_before_and_returns():
    text = OPENING + "The day before the accident, the owner had rigged it. At 18:00 he left.\n\n"
    assert values(text + "At 08:50 the wind was calm.")[-3:] == [
        "2018-03-08", "2018-03-08T18:00", "2018-03-09T08:50",
    ]  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        "He asked if they could leave the following morning. They left the following morning.",
        "A guard saw him the next morning. A cook also saw him the next morning.",
    ],
)
def test_the_next_morning_told_twice_is_one_morning(text):
    assert values(OPENING + text)[-2:] == ["2018-03-10TMO"] * 2


def test_a_story_moves_on_with_each_next_day():
    text = "They left on 1 May 1811. The next day they rode. The next day they fought."
    assert values(text)[1:] == ["1811-05-02", "1811-05-03"]


@pytest.mark.parametrize(
    "text",
    [
        OPENING + "On 2 April 2018 the accident site was searched.",
        "On 1 May 2010 I joined the firm. On 9 March 2018 I had an accident.",
        "On 1 May 2010 I joined the firm. The collision happened on 9 March 2018.",
    ],
)
def test_the_accident_is_the_one_that_the_text_reports(text):
    assert values(text + " I rang two days after the accident.")[-1] == "2018-03-11"


@pytest.mark.parametrize(
    "text", ["It has registration no. 1057 and was sold.", "It had four wins and two seconds."]
)
def test_numbers_that_are_no_times(text):
    assert values(text) == []


def test_a_clock_within_a_log_line_keeps_its_own_value():
    text = "3 May 2021\n\n23:10 We rang Jo, who came at 11:20 p.m.\n00:06 Jo left."
    assert values(text)[1:] == ["2021-05-03T23:10", "2021-05-03T23:20", "2021-05-04T00:06"]


def test_a_report_of_the_small_hours_tells_of_the_evening_before():
    text = "On 7 April 2015, at 00:06, it fell. It had left at 23:07. At 23:54 it turned."
    assert values(text + " At 00:04 it was lost.")[-3:] == [
        "2015-04-06T23:07", "2015-04-06T23:54", "2015-04-07T00:04",
    ]  # fmt: skip
