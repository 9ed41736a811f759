from datetime import date, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_torder.timex.grammar.parser import MAX_READINGS_PER_TOKEN, Parser
from spacy_torder.timex.grammar.rules import RULES
from spacy_torder.timex.lexicon.tokens import Tokens
from spacy_torder.timex.periods import minute_of, period_of
from spacy_torder.timex.tagging import tag

quick = settings(derandomize=True, deadline=None, max_examples=150, database=None)
days = st.dates(date(1900, 1, 1), date(2099, 12, 31))
PARSER = Parser(RULES)
DIGITS = [
    "0",
    "2",
    "12",
    "31",
    "1999",
    "9999",
    "999999",
    "23:59",
    "3/4",
    "1.5",
    "0th",
    "2020-02-30",
]


def value_of(text: str, creation: date | None) -> str:
    (mention,) = tag(text, creation)
    return mention.timex.value


@quick
@given(days, st.sampled_from(["%d %B %Y", "%b %d, %Y", "%Y-%m-%d", "%A, %B %d, %Y", "%m/%d/%Y"]))
def test_a_written_date_reads_back(day, layout):
    assert value_of(f"It was on {day:{layout}}.", None) == day.isoformat()


@quick
@given(days, st.integers(2, 900))
def test_days_ago(creation, count):
    assert value_of(f"{count} days ago", creation) == str(creation - timedelta(count))


@quick
@given(days, st.sampled_from(["week", "month", "quarter", "year"]))
def test_last_this_and_next_tile_the_calendar(creation, unit):
    last, this, following = (
        period_of(value_of(f"{word} {unit}", creation)) for word in ("last", "this", "next")
    )
    assert this[0] <= creation <= this[1]
    assert this[0] - last[1] == following[0] - this[1] == timedelta(1)


@quick
@given(days, st.integers(0, 6))
def test_tense_picks_the_nearest_weekday_on_its_side(creation, distance):
    past, future = creation - timedelta(distance), creation + timedelta(distance)
    assert value_of(f"It closed on {past:%A}.", creation) == str(past)
    assert value_of(f"It will close on {future:%A}.", creation) == str(future)


@quick
@given(
    st.lists(st.sampled_from(sorted(PARSER.vocabulary) + DIGITS * 20) | st.text(max_size=3)),
    st.none() | st.dates() | st.sampled_from([date.min, date.max]),
)
def test_any_text_gives_ordered_mentions(words, creation):
    text = " ".join(words)
    edges = [edge for mention in tag(text, creation) for edge in mention[:2]]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])


def test_odd_digits_and_the_end_of_the_calendar():
    assert [m.timex.value for m in tag("Part 1999-²²²² of 2004", None)] == ["2004"]
    assert tag("It ends next year.", date(9998, 1, 1)) == []


def test_the_chart_grows_no_faster_than_the_text():
    words = Tokens("the day after " * 200 + "tomorrow").words
    readings = PARSER.parse(words, 0, len(words))
    assert len(words) / 3 < len(readings) <= MAX_READINGS_PER_TOKEN * len(words)


def test_minutes_of_the_day():
    assert minute_of("2020-01-01T14:05") == (845, 845)
    assert minute_of("XXXX-XX-XXT09") == (540, 599)
    assert minute_of("2020-01-01TAF") == (720, 1079)
    assert {minute_of(value) for value in ("2020-01-01", "PT12H", "PAST_REF")} == {None}
