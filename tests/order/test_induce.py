from datetime import date
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_torder import Anchor, induce
from spacy_torder.order.chronology import Chronology, IndexLink, Item
from spacy_torder.order.labels import TLINK_LABELS, invert


def all_anchors(days):
    for bounds, multi_day in product(product([None, *days], repeat=4), (False, True)):
        try:
            yield Anchor(bounds, multi_day)
        except ValueError:
            continue


ANCHORS = list(all_anchors([date(2000, 1, day) for day in (1, 2, 3)]))


def anchor(text):
    """Expand `@5` to a day of one month."""
    return Anchor.parse(text.replace("@", "2000-01-"))


@pytest.mark.parametrize(
    ("a", "b", "label"),
    [
        ("@1", "@2", "BEFORE"),
        ("@2", "@2", "SAME_DAY"),
        ("@2", "after @2", "BEFORE"),
        ("@2", "before @2", "AFTER"),
        ("@2", "after @1 before @3", "VAGUE"),
        ("before @2", "after @2", "BEFORE"),
        ("before @2", "before @2", "PVAGUE"),
        ("before @2", "before @3", "VAGUE"),
        ("@1", "begin:@2 end:@4", "BEFORE"),
        ("@2", "begin:@2 end:@4", "IS_INCLUDED"),
        ("@4", "begin:@2 end:@4", "IS_INCLUDED"),
        ("@5", "begin:@2 end:@4", "AFTER"),
        ("@3", "begin:before @3 end:after @3", "IS_INCLUDED"),
        ("before @3", "begin:@2 end:@4", "VAGUE"),
        ("begin:@1 end:@2", "begin:@3 end:@4", "BEFORE"),
        ("begin:@1 end:@2", "begin:@1 end:@2", "SAME_SPAN"),
        ("begin:@1 end:@2", "begin:@1 end:@4", "IS_INCLUDED"),
        ("begin:@1 end:@3", "begin:@2 end:@4", "VAGUE"),
        ("begin:before @1 end:@3", "begin:before @1 end:@3", "PVAGUE"),
        ("unknown", "unknown", "VAGUE"),
    ],
)
def test_tables_1_and_2(a, b, label):
    assert induce(anchor(a), anchor(b)) == label


def test_a_missing_anchor_is_vague():
    assert induce(None, anchor("@1")) == induce(anchor("@1"), None) == "VAGUE"


def test_parse_reads_str():
    assert [Anchor.parse(str(a)) for a in ANCHORS] == ANCHORS


def test_swapping_a_pair_inverts_its_label():
    for a, b in product(ANCHORS, repeat=2):
        assert induce(b, a) == invert(induce(a, b)), (a, b)


def test_before_is_transitive():
    later = {a: {b for b in ANCHORS if induce(a, b) == "BEFORE"} for a in ANCHORS}
    assert any(later[b] for a in ANCHORS for b in later[a])
    for a in ANCHORS:
        assert all(later[b] <= later[a] for b in later[a]), a


def test_without_links_the_timeline_orders_just_what_anchors_do():
    chronology = Chronology([Item(a, True) for a in ANCHORS], [], dated=True)
    for (i, a), (j, b) in product(enumerate(ANCHORS), repeat=2):
        assert (chronology.relation(i, j) == "BEFORE") == (induce(a, b) == "BEFORE"), (a, b)


NODES = st.integers(0, 6)
LINKS = st.builds(
    IndexLink,
    NODES,
    NODES | st.none(),
    st.sampled_from(TLINK_LABELS[:2] * 3 + TLINK_LABELS),
    st.floats(0.4, 1),
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.none() | st.sampled_from(ANCHORS), min_size=7, max_size=7),
    st.lists(LINKS, min_size=6, max_size=25),
    st.booleans(),
)
def test_links_never_make_a_cycle_or_overrule_anchors(anchors, links, dated):
    chronology = Chronology([Item(a, True) for a in anchors], links, dated=dated)
    order = chronology.events_in_order
    assert sorted(order) == list(range(7))
    for i, j in product(range(7), repeat=2):
        relation = chronology.relation(i, j)
        assert chronology.relation(j, i) == invert(relation)
        if relation == "BEFORE":
            assert order.index(i) < order.index(j)
        if (torder := induce(anchors[i], anchors[j])) in ("BEFORE", "INCLUDES"):
            assert relation == torder
