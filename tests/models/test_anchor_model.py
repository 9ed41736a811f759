from datetime import date

import numpy as np
import pytest
from thinc.api import Model, fix_random_seed

from spacy_torder import Anchor
from spacy_torder.components.tokenizer import blank_pipeline
from spacy_torder.extensions.storage import Place
from spacy_torder.models.anchors import choice
from spacy_torder.models.anchors.calibration import calibrated, fit_calibration
from spacy_torder.models.anchors.candidates import Candidates, count_logits, decode, encode
from spacy_torder.models.anchors.context import Context
from spacy_torder.models.anchors.templates import mine_templates
from spacy_torder.models.layout import Layout
from spacy_torder.models.mentions import MentionTable
from spacy_torder.models.pairs import build_pair_scorer
from spacy_torder.models.times import Time, anchoring_times

DCT = date(2000, 6, 1)
TEXT = "A two-year war ended in 1995 , she said today ."
TEMPLATES = ["DDDD", ".D.D", "aAaA", "aAbB*"]


def at(words):
    return TEXT.index(words), TEXT.index(words) + len(words)


@pytest.fixture
def context():
    stated = [
        Time(*at("two-year"), "DURATION", "P2Y"),
        Time(
            *at("1995"),
            "DATE",
            "1995",
            date(1995, 1, 1).toordinal(),
            date(1995, 12, 31).toordinal(),
        ),
        Time(*at("today"), "DATE", str(DCT), DCT.toordinal(), DCT.toordinal()),
    ]
    events = [Place("events", *at(word)) for word in ("war", "ended", "said")]
    layout = Layout(blank_pipeline()(TEXT))
    return Context(MentionTable(layout, events, anchoring_times(stated, DCT), DCT))


def test_durations_give_times_by_arithmetic(context):
    years = [date.fromordinal(time.first).year for time in context.table.times]
    assert years == [1998, 2002, 1993, 1997, 1995, 2000]


def test_a_duration_pairs_with_its_date_but_not_with_itself(context):
    candidates = Candidates(context, ["aAbB*"], slice(0, 1))
    anchors = candidates.anchors(np.flatnonzero(candidates.possible[0])[None])[0]
    years = {(date.fromordinal(a[0]).year, date.fromordinal(a[3]).year) for a in anchors}
    assert (1993, 1995) in years
    assert (1993, 1997) not in years


def test_mining_prefers_the_template_that_explains_most():
    day, month = ([5, 5, 5, 5, 0], 9, [[5, 5]]), ([1, 4, 1, 4, 0], 9, [[1, 4]])
    span = ([1, 2, 5, 6, 1], 9, [[5, 6], [1, 2]])
    assert mine_templates([day, day, month, span], 10) == ["....", "aAaA", "aAbB*"]


def test_candidates_of_one_anchor_add_up(context):
    logits = np.zeros((len(context.pairs().left), count_logits(TEMPLATES)), np.float32)
    guesses = choice.choose(context, TEMPLATES, logits, carry=True, multi_day=False)
    # Of eight candidates, the creation date and "today" are the same day.
    assert decode(tuple(guesses.anchors[0, 0])) == Anchor.parse(str(DCT))
    assert guesses.chances[0, :2] == pytest.approx([2 / 8, 1 / 8])


def test_following_the_gradient_finds_the_gold_anchors(context):
    gold = [
        Anchor.parse(
            "begin:after 1993-01-01 before 1993-12-31 end:after 1995-01-01 before 1995-12-31"
        ),
        Anchor.parse("after 1995-01-01 before 1995-12-31"),
        Anchor.parse(str(DCT)),
    ]
    # Only the nearest times are combined in pairs.
    context.times[0] = context.table.time_rows[[2, 4, 0, 1, 3, 5]]
    logits = np.zeros((len(context.pairs().left), count_logits(TEMPLATES)), np.float32)
    for _ in range(30):
        logits -= choice.loss(context, TEMPLATES, logits, np.array([encode(a) for a in gold]))[1]
    guesses = choice.choose(context, TEMPLATES, logits, carry=True, multi_day=True)
    assert [decode(tuple(row)) for row in guesses.anchors[:, 0]] == gold


def test_the_pair_networks_gradient_matches_finite_differences(context):
    fix_random_seed(0)
    random = np.random.default_rng(0)
    network = build_pair_scorer(Model("unused", lambda *_: None), 6, 4).get_ref("network")
    network.initialize(X=5, Y=3)
    network.get_ref("output").set_param("W", random.normal(size=(3, 4)).astype("f"))
    for node in network.walk():
        if "dropout_rate" in node.attrs:
            node.attrs["dropout_rate"] = 0.0
    vectors, pairs = random.normal(size=(len(context.table.layout), 5)).astype("f"), context.pairs()
    logits, backprop = network.begin_update(([vectors], [pairs]))
    weights = random.normal(size=logits.shape).astype("f")
    (gradient,) = backprop(weights)
    step = random.normal(size=vectors.shape).astype("f") * 1e-3
    up, down = (network.predict(([vectors + s], [pairs])) for s in (step, -step))
    assert ((up - down) * weights).sum() / 2 == pytest.approx((gradient * step).sum(), rel=0.02)


def test_calibration_removes_overconfidence():
    chances = np.repeat([0.95, 0.7], 1000)
    is_right = np.concatenate([np.arange(1000) < 700, np.arange(1000) < 400])
    scores = [calibrated(chance, *fit_calibration(chances, is_right)) for chance in (0.95, 0.7)]
    assert scores == pytest.approx([0.7, 0.4], abs=0.01)
