from datetime import date, time, timedelta, timezone
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_torder import Anchor, Offset, Window
from spacy_torder.data.proposals import AnchorGuess, BeginGuess, Cast, ClockGuess, Pairing, Proposal
from spacy_torder.decode.decoder import decode
from spacy_torder.order.days import ANY_DAY, Days
from spacy_torder.order.gaps import Gap

CONFIDENCE = 0.9
WORDS = ((0, 1, "DURATION"),)


def days(first, last=None):
    return Days.of(date.fromisoformat(first), date.fromisoformat(last or first))


def on(day, chance=1.0):
    return BeginGuess(chance, days(day), stated=True)


def after(base, amount, unit):
    return BeginGuess(1, base=base, offset=Offset(amount, unit), stated=True, evidence=WORDS)


def event(*begins, **fields):
    return Proposal(begins or (BeginGuess(1),), **fields)


def at(clock):
    minute = clock.hour * 60 + clock.minute
    return ClockGuess((0, 1, "TIME"), (minute, minute), 0, clock)


def sequence(*proposals):
    ranks = [decision.rank for decision in decode(proposals, CONFIDENCE)]
    return sorted(range(len(ranks)), key=ranks.__getitem__)


def test_a_chain_of_amounts_counts_from_each_event_in_turn():
    chain = [event(on("2020-02-27")), event(after(0, 2, "day")), event(after(1, 1, "week"))]
    _, second, third = decode(chain, CONFIDENCE)
    assert second.window == Window(date(2020, 2, 29), date(2020, 2, 29), stated=True)
    assert third.anchor.anchor == Anchor.parse("2020-03-07")


def test_a_correction_spreads_to_what_hangs_on_it():
    corrected = event(
        on("2020-02-27"), anchors=(AnchorGuess(1, Anchor.parse("1999-05-01")),), is_given=True
    )
    _, dependent = decode([corrected, event(after(0, 2, "day"))], CONFIDENCE)
    assert dependent.window.first == date(1999, 5, 3)


def test_a_correction_replaces_the_grammars_counts_all_along_a_chain():
    def counted(day, base):
        return event(on(day)._replace(recount=(base, Offset(2, "day"))))

    chain = [counted("2020-05-03", 0), counted("2020-05-05", 1)]
    corrected = event(anchors=(AnchorGuess(1, Anchor.parse("1999-05-01")),), is_given=True)
    assert decode([event(), *chain], CONFIDENCE)[2].window.first == date(2020, 5, 5)
    assert decode([corrected, *chain], CONFIDENCE)[2].window.first == date(1999, 5, 5)


def test_days_are_counted_without_a_calendar():
    _, _, third = decode(
        [event(), event(after(0, 2, "day")), event(after(1, 3, "day"))], CONFIDENCE
    )
    assert (third.window, third.gaps[0]) == (Window(), Gap(2, 0, Days(5, 5)))


def test_a_month_later_names_no_day():
    _, later = decode([event(on("2020-01-15")), event(after(0, 3, "month"))], CONFIDENCE)
    assert (later.window.first, later.window.last) == (date(2020, 4, 1), date(2020, 4, 30))


@pytest.mark.parametrize(
    ("confidence", "last", "stated"), [(0.6, 1, True), (0.9, 4, False), (0.99, 20, False)]
)
def test_a_window_widens_until_it_is_likely_enough(confidence, last, stated):
    unsure = event(on("2020-05-01", 0.7), on("2020-05-04", 0.25), on("2020-05-20", 0.05))
    (decision,) = decode([unsure], confidence)
    assert decision.window == Window(date(2020, 5, 1), date(2020, 5, last), stated)
    assert decision.anchor.anchor == Anchor.parse("2020-05-01")


def test_what_nothing_orders_keeps_the_order_of_the_text():
    assert sequence(event(), event(), event()) == [0, 1, 2]


def test_a_flashback_moves_back():
    earlier = (Pairing(0, 0.05), Pairing(1, 0.05))
    assert sequence(event(), event(after=(Pairing(0, 0.9),)), event(after=earlier)) == [2, 0, 1]


def test_a_sure_date_outranks_a_pair():
    later = event(on("2020-05-01"), after=(Pairing(0, 0.99),))
    assert sequence(event(on("2020-06-01")), later) == [1, 0]


def test_a_sure_pair_outranks_a_doubtful_date_and_the_anchor_follows():
    doubtful = event(on("2020-05-01", 0.55), on("2020-07-01", 0.45), after=(Pairing(0, 0.99),))
    _, decision = decode([event(on("2020-06-01")), doubtful], CONFIDENCE)
    assert (decision.rank, decision.anchor.anchor) == (1, Anchor.parse("2020-07-01"))


def test_clocks_are_ordered_across_zones():
    new_york = event(on("2020-05-01"), clock=at(time(9, tzinfo=timezone(timedelta(hours=-4)))))
    london = event(on("2020-05-01"), clock=at(time(12, tzinfo=timezone(timedelta(hours=1)))))
    assert sequence(new_york, london) == [1, 0]


def test_a_clock_is_counted_from_another():
    _, later = decode([event(clock=at(time(9, 50))), event(after(0, 25, "minute"))], CONFIDENCE)
    assert later.clock.time == time(10, 15)


def test_mentions_of_one_event_share_the_date_that_one_of_them_states():
    title, told = event(lead=0.1), event(on("2020-05-01"), same=Pairing(0, 0.95), lead=0.9)
    first, second = decode([title, told], CONFIDENCE)
    assert first.lead == second.lead == 1
    assert first.window == second.window == Window(date(2020, 5, 1), date(2020, 5, 1), True)


def test_two_fires_a_year_apart_stay_two():
    fires = [event(on("2019-05-01")), event(on("2020-05-01"), same=Pairing(0, 0.99))]
    assert [decision.lead for decision in decode(fires, CONFIDENCE)] == [0, 1]


@st.composite
def stories(draw):
    count, chance = draw(st.integers(1, 8)), st.floats(0.01, 0.99)
    runs = st.builds(lambda a, n: Days(737000 + a, 737000 + a + n), *[st.integers(0, 6)] * 2)
    guesses = st.tuples(chance, runs | st.just(ANY_DAY)).map(
        lambda pair: BeginGuess(*pair)
    ) | st.builds(after, st.integers(0, count - 1), st.integers(-3, 3), st.just("day"))
    return [
        event(
            *draw(st.lists(guesses, min_size=1, max_size=3)),
            after=tuple(Pairing(other, draw(chance)) for other in range(number)),
            same=Pairing(draw(st.integers(0, number - 1)), draw(chance)) if number else None,
        )
        for number in range(count)
    ]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(stories())
def test_anchors_lie_in_their_windows_and_windows_agree_with_the_order(proposals):
    decisions = sorted(decode(proposals, CONFIDENCE), key=lambda decision: decision.rank)
    windows = [Days.of(d.window.first, d.window.last) for d in decisions]
    assert [decision.rank for decision in decisions] == list(range(len(proposals)))
    for decision, window in zip(decisions, windows, strict=True):
        anchor = decision.anchor.anchor
        assert window.holds(Days.of(*anchor.begin) if anchor else ANY_DAY)
    assert all(earlier.first <= later.last for earlier, later in combinations(windows, 2))


def test_mentions_with_other_actors_stay_apart_even_through_one_that_names_nobody():
    def died(*names, **fields):
        return event(cast=Cast(frozenset(names), frozenset(names)), **fields)

    again = Pairing(0, 0.9)
    mentions = [
        died(),
        died("lind", same=again),
        died("voss", same=again),
        died("lind", same=again),
    ]
    assert [decision.lead for decision in decode(mentions, CONFIDENCE)] == [0, 0, 2, 0]
