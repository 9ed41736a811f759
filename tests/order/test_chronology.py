from datetime import date, timedelta
from itertools import combinations, permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_torder import Anchor
from spacy_torder.order.chronology import Chronology, IndexLink, Item
from spacy_torder.order.days import ANY_DAY, Days
from spacy_torder.order.gaps import NOT_EARLIER, Gap, Gaps


def test_a_link_cannot_put_an_event_before_one_that_had_already_begun():
    said, open_since = map(Anchor.parse, ("1997-04-08", "(begin:1996-07-01, end:after 1996-07-02)"))
    items = [Item(said, True), Item(open_since, True)]
    chronology = Chronology(items, [IndexLink(0, 1, "BEFORE", 0.9)], dated=True)
    assert chronology.relation(0, 1) != "BEFORE"
    assert chronology.events_in_order == [1, 0]


def test_days_between_add_up_along_a_chain_and_bound_what_lies_within():
    gaps = Gaps([ANY_DAY] * 4)
    for gap in (
        Gap(1, 0, Days(2, 3)),
        Gap(2, 1, Days(4, 4)),
        Gap(3, 1, NOT_EARLIER),
        Gap(2, 3, NOT_EARLIER),
    ):
        assert gaps.add(gap)
    assert [gaps.between(*pair) for pair in ((0, 2), (2, 0), (0, 3))] == [(6, 7), (-7, -6), (2, 7)]
    assert not gaps.add(Gap(0, 2, NOT_EARLIER))


def test_events_that_count_from_one_base_are_ordered_by_their_counts():
    gaps = [Gap(1, 0, Days(13, 13)), Gap(2, 0, Days(7, 7))]
    assert Chronology([Item(None, True)] * 3, [], gaps, dated=False).relation(2, 1) == "BEFORE"


@st.composite
def anchors(draw):
    a, b, c, d = (
        date(2020, 1, 1) + timedelta(n)
        for n in sorted(draw(st.sets(st.integers(0, 9), min_size=4, max_size=4)))
    )
    single = [(a, a), (a, c), (None, b), (b, None)]
    several = [(a, a, d, d), (a, b, c, d), (None, b, c, None), (a, a, b, None)]
    choices = [None, *(Anchor(day * 2) for day in single), *(Anchor(x, True) for x in several)]
    return draw(st.sampled_from(choices))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(anchors(), min_size=6, max_size=6),
    st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=10),
    st.permutations(range(6)) | st.just([None] * 6),
)
def test_the_sequence_never_contradicts_a_relation(anchors, pairs, ranks):
    items = [Item(anchor, True, rank=rank) for anchor, rank in zip(anchors, ranks, strict=True)]
    chronology = Chronology(items, [IndexLink(*pair, "BEFORE", 0.9) for pair in pairs], dated=True)
    order = chronology.events_in_order
    assert sorted(order) == list(range(6))
    assert all(chronology.relation(a, b) != "AFTER" for a, b in combinations(order, 2))
    before = {pair for pair in permutations(order, 2) if chronology.relation(*pair) == "BEFORE"}
    assert all((a, d) in before for a, b in before for c, d in before if b == c)
