"""Whether two accounts are of one event: a learnt chance, and the dates that forbid it."""

import json
import re
from collections.abc import Sequence
from datetime import timedelta
from functools import cache
from importlib.resources import files
from math import exp, inf
from typing import NamedTuple

from ..order.days import Days
from .accounts import Account, Quote
from .candidates import Partner
from .terms import Terms, bits, overlap, stems

WEIGHTS_FILE = "sameness.json"

#: In days. An event that is dated only "by" some day is taken to be no older than this.
_RECENT = 90
#: In days: by how much two sources may disagree. `_SLACK` is for an inferred date, or "a fire".
_SLACK, _MOST_DISSENT, _MOST_CLOCK_DISSENT, _MOST_DISSENT_IF_UNIQUE = 3, 14, 1 / 48, 3 * 366
_UNIQUE = bits(stems("born birth died death founded"))
#: Reports of one event differ on these numbers.
_REVISED = bits(stems("killed died dead injured wounded missing magnitude"))
#: Of words: the overlap of statements that say the same, and how soon overlap ends a doubt.
_ALIKE, _ASSURANCE = 0.7, 1.5
#: So that equal words alone cannot outweigh it.
_DOUBT = 1.5
_INDEFINITE = re.compile(r"an?\s", re.IGNORECASE)
_REPEATABLE = re.compile(
    r"\b(?:another|again|further|each|every|doses?|mg|ml|units)\b|\dm[gl]\b", re.IGNORECASE
)
#: A reply gives the time of what it quotes in its own zone.
_MOST_ZONE_SHIFT = timedelta(hours=14)


class Evidence(NamedTuple):
    """Each is about from 0 to 1."""

    signature: float
    #: By how much each has a likelier partner in the other's document.
    least_outdone: float
    most_outdone: float
    same_head: float
    #: One is only a *said* or a *told*.
    no_head: float
    nouns: float
    #: One is a plural noun, and the other is not.
    one_plural: float
    words: float
    #: Both say more than the event's own word, and nothing of that is alike.
    other_words: float
    names: float
    sentences: float
    near_day: float
    other_day: float
    importance: float
    #: How far the documents use these words for other events too.
    rivals: float

    @classmethod
    def of(cls, a: Account, b: Account, partner: Partner, rivals: int) -> "Evidence":
        x, y = a.terms, b.terms
        others = ~(x.heads | y.heads)
        first, second = x.words & others, y.words & others
        return cls(
            *partner[2:],
            bool(x.heads & y.heads),
            not (x.heads and y.heads),
            not (a.is_verb or b.is_verb),
            a.is_plural != b.is_plural,
            overlap(x.words, y.words),
            bool(first and second and not first & second),
            overlap(x.names, y.names),
            overlap(x.context & others, y.context & others),
            _nearness(a.dating.days, b.dating.days),
            not a.dating.days.meets(b.dating.days),
            min(a.importance, b.importance),
            rivals / (rivals + 2),
        )


def _nearness(a: Days, b: Days) -> float:
    if a.first != a.last or b.first != b.last:
        return 0
    return max(1 - abs(a.first - b.first) / _MOST_DISSENT, 0)


class Regression(NamedTuple):
    weights: Sequence[float]
    bias: float

    def log_odds(self, inputs: Sequence[float]) -> float:
        return sum(map(float.__mul__, self.weights, inputs), self.bias)


class Rule(NamedTuple):
    #: From `Topic.likeness`: whether two documents tell one story.
    story: Regression
    #: From `Evidence`: whether two accounts of one story are of one event.
    event: Regression
    #: Two groups are one event if the mean chance of their pairs is higher.
    threshold: float

    def chance(self, found: Evidence, story_odds: float) -> float:
        """A doubt about their story counts against two accounts, unless the same words come with
        a date or a name: an e-mail is unlike a judgment."""
        log_odds = self.event.log_odds(found)
        if story_odds < 0:
            assurance = min(_ASSURANCE * found.words * max(found.near_day, found.names), 1)
            log_odds += _DOUBT * story_odds * (1 - assurance)
        return 1 / (1 + exp(-log_odds))


@cache
def fitted_rule() -> Rule:
    """Return what `training.merging` learnt."""
    stored = json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_bytes())
    story, event = (
        Regression([*stored[name]["weights"].values()], stored[name]["bias"])
        for name in ("story", "event")
    )
    return Rule(story, event, stored["threshold"])


def dates_allow(a: Account, b: Account) -> bool:
    """A false merge hides an event, so what can happen twice and has two dates is two events."""
    if a.day and b.day and not a.day.meets(b.day):
        return False
    if a.dating == b.dating:
        return True
    distance = a.dating.distance(b.dating)
    if not distance:
        return bool(a.dating.clock and b.dating.clock) or likely_days(a).meets(likely_days(b))
    if a.dating.stated and b.dating.stated:
        # 2020 and 2021 are a year apart, and not a day.
        distance = max(distance, min(a.dating.days.width, b.dating.days.width) - 1)
    if distance <= _MOST_DISSENT and (_is_guessed(a) or _is_guessed(b)):
        return not (is_repeatable(a) or is_repeatable(b))
    if _is_news_to(a, b) or _is_news_to(b, a):
        return False
    if a.dating.stated and b.dating.stated and a.terms.heads & b.terms.heads & _UNIQUE:
        is_one_person = a.terms.names & b.terms.names and not a.terms.numbers | b.terms.numbers
        if is_one_person:
            return distance <= _MOST_DISSENT_IF_UNIQUE
    if is_repeatable(a) or is_repeatable(b):
        return False
    if a.dating.clock and b.dating.clock:
        return distance <= _MOST_CLOCK_DISSENT
    is_known = not (_INDEFINITE.match(a.statement) or _INDEFINITE.match(b.statement))
    return distance <= (
        _MOST_DISSENT if is_known and a.dating.stated and b.dating.stated else _SLACK
    )


def are_surely_apart(a: Account, b: Account) -> bool:
    """Dates that were only inferred are often a little wrong, but seldom by months."""
    x, y = likely_days(a), likely_days(b)
    is_sure = (a.is_firm and b.is_firm) or max(x.first - y.last, y.first - x.last) > _RECENT
    return is_sure and not dates_allow(a, b)


def is_repeatable(account: Account) -> bool:
    return bool(_REPEATABLE.search(account.statement))


def _is_guessed(account: Account) -> bool:
    return account.dating.stated and not account.is_firm


def differ(a: Terms, b: Terms) -> bool:
    """Whether it is done by another, or the same is said of another name or number."""
    if a.actors and b.actors and not (a.actors & b.context or b.actors & a.context):
        return True
    if a.heads & b.heads and not (a.words | b.words) & _REVISED:
        if a.numbers & ~b.context and b.numbers & ~a.context:
            return True
        is_alike = overlap(a.words & ~a.names, b.words & ~b.names) > _ALIKE
        return bool(is_alike and a.names & ~b.context and b.names & ~a.context)
    return False


def likely_days(account: Account) -> Days:
    first, last = days = account.dating.days
    if (first == -inf) == (last == inf):
        return days
    if first == -inf:
        return Days(last - _RECENT, last)
    return Days(first, first + _RECENT)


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
