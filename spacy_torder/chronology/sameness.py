"""Whether two accounts are of one event: a learnt chance, and the dates that forbid it."""

import json
import re
from datetime import timedelta
from functools import cache
from importlib.resources import files
from math import inf
from typing import NamedTuple

from ..order.days import Days
from .accounts import Account, Quote
from .terms import bits, overlap, stems

WEIGHTS_FILE = "sameness.json"

#: In days. An event that is dated only "by" some day is taken to be no older than this.
_RECENT = 90
#: In days: by how much an inferred date may miss, and two sources may disagree.
_SLACK, _MOST_DISSENT, _MOST_CLOCK_DISSENT, _MOST_DISSENT_IF_UNIQUE = 2, 14, 1 / 48, 3 * 366
_UNIQUE = bits(stems("born birth died death founded"))
_REPEATABLE = re.compile(
    r"\b(?:an?|another|again|further|each|every|doses?|mg|ml|units)\b|\dm[gl]\b", re.IGNORECASE
)
#: A reply gives the time of what it quotes in its own zone.
_MOST_ZONE_SHIFT = timedelta(hours=14)


class Evidence(NamedTuple):
    """Each is from 0 to 1, but for `signature`, which is a cosine."""

    signature: float
    same_head: float
    words: float
    context: float
    names: float
    other_names: float
    numbers: float
    other_numbers: float
    same_day: float
    importance: float
    topic_words: float
    topic_names: float


def evidence(a: Account, b: Account, cosine: float, topics: tuple[float, float]) -> Evidence:
    x, y = a.terms, b.terms
    names, numbers = overlap(x.names, y.names), overlap(x.numbers, y.numbers)
    return Evidence(
        cosine,
        bool(x.heads & y.heads),
        overlap(x.words, y.words),
        overlap(x.context, y.context),
        names,
        bool(x.names & ~y.context and y.names & ~x.context),
        numbers,
        bool(x.numbers & ~y.context and y.numbers & ~x.context),
        a.dating.days == b.dating.days and a.dating.days.width == 1,
        min(a.importance, b.importance),
        *topics,
    )


class Rule(NamedTuple):
    """A logistic regression."""

    weights: Evidence
    bias: float
    #: The log-odds from which two accounts are one event.
    threshold: float

    def margin(self, found: Evidence) -> float:
        return sum(map(float.__mul__, self.weights, found)) + self.bias - self.threshold


@cache
def fitted_rule() -> Rule:
    """Return what `benchmarks/merging.py --fit` learnt."""
    stored = json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_bytes())
    return Rule(Evidence(**stored["weights"]), stored["bias"], stored["threshold"])


def may_be_same(a: Account, b: Account) -> bool:
    """A false merge hides an event, so what can happen twice and has two dates is two events."""
    if a.is_factual != b.is_factual or (a.day and b.day and not a.day.meets(b.day)):
        return False
    distance = a.dating.distance(b.dating)
    if not distance:
        return bool(a.dating.clock and b.dating.clock) or _likely_days(a).meets(_likely_days(b))
    if _is_news_to(a, b) or _is_news_to(b, a):
        return False
    if a.dating.stated and b.dating.stated and a.terms.heads & b.terms.heads & _UNIQUE:
        is_one_person = a.terms.names & b.terms.names and not a.terms.numbers | b.terms.numbers
        if is_one_person:
            return distance <= _MOST_DISSENT_IF_UNIQUE
    if _REPEATABLE.search(a.statement) or _REPEATABLE.search(b.statement):
        return False
    if a.dating.clock and b.dating.clock:
        return distance <= _MOST_CLOCK_DISSENT
    return distance <= (_MOST_DISSENT if a.dating.stated and b.dating.stated else _SLACK)


def _likely_days(account: Account) -> Days:
    first, last = account.dating.days
    if first == -inf:
        first = last - _RECENT if last < inf else first
    return Days(first, first + _RECENT if last == inf and first > -inf else last)


def _is_news_to(a: Account, b: Account) -> bool:
    """Whether `b` happened after `a` was written, so that they cannot disagree about it."""
    return a.written is not None and a.written.toordinal() < b.dating.days.first


def is_same_message(a: Quote, b: Quote) -> bool:
    """Mail programs spell one sender in many ways."""
    if a.sent and b.sent:
        shift = abs(a.sent - b.sent)
        if shift > _MOST_ZONE_SHIFT or (shift.seconds + 60) % 1800 > 120:
            return False
    first, second = (re.findall(r"[^\W\d]{3,}", q.sender.lower().split("@")[0]) for q in (a, b))
    return a.sender == b.sender or any(x in y or y in x for x in first for y in second)
