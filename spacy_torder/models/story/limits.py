"""A date that only limits an event, as in "closed before 1990". The network often takes it for
the event's own."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ...data.proposals import BeginGuess
from ...order.days import Days
from .chapters import Chapter
from .times import StoryTime

_LINK = re.compile(
    r"\b(?P<inclusive>(?:on|in)\s+or\s+)?(?:(?P<before>before|prior\s+to)|after)\s+$", re.I
)
_LINK_LETTERS = 24
#: Between an event and a link, these start another clause. Before the event, they turn it round.
_BREAK = re.compile(r"[,;:(]|\b(?:and|but|until|till)\b", re.I)
_NEGATION = re.compile(r"(?:\b(?:not?|never)|n['\u2019]t)\b[^,;:.]*$", re.I)
#: In "after Monday's vote", the date is that of the vote.
_POSSESSIVE = re.compile(r"['\u2019]s\b")
#: "The day before 5 May" and "shortly after 1990" are near their dates, as the network knows.
_DISTANCE = re.compile(
    r"\b(?:(?:day|night|week|month|year)s?|shortly|soon|just|immediately|long)\s+$", re.I
)
_MODIFIERS = {"BEFORE": True, "ON_OR_BEFORE": True, "AFTER": False, "ON_OR_AFTER": False}
#: The chance of the limit alone, which decides where no guess is left.
_BARE_CHANCE = 0.01


class Limit(NamedTuple):
    time: StoryTime
    #: Those that it leaves for the event.
    days: Days


def find_limits(chapter: Chapter) -> dict[int, list[Limit]]:
    limits, text = defaultdict(list), chapter.layout.text
    for time in chapter.times:
        if not time.is_placed_date or _POSSESSIVE.match(text, time.end):
            continue
        link = _LINK.search(text, max(time.start - _LINK_LETTERS, 0), time.start)
        if link:
            start, is_before, step = link.start(), bool(link["before"]), not link["inclusive"]
        elif time.mod in _MODIFIERS:
            # "More than two years ago" may still lie in the year that it gives.
            start, is_before, step = time.start, _MODIFIERS[time.mod], False
        else:
            continue
        first, last = time.days
        if is_before:
            days = Days(last=first - 1 if step else last)
        else:
            days = Days(first=last + 1 if step else first)
        is_near = _DISTANCE.search(text, max(start - _LINK_LETTERS, 0), start)
        if not is_near and (event := _limited_event(chapter, start, time.end)) is not None:
            limits[event].append(Limit(time, days))
    return limits


def within(limit: Limit, guesses: Iterable[BeginGuess]) -> list[BeginGuess]:
    """Keep the guesses that the limit allows, and share the others' chances among them."""
    evidence = (limit.time[:3],)
    kept = [BeginGuess(_BARE_CHANCE, limit.days, evidence=evidence)]
    for guess in guesses:
        if guess.base is not None or guess.offset or guess.days == limit.time.days:
            continue
        if guess.stated and limit.days.holds(guess.days):
            kept.append(guess)
        elif not guess.stated and guess.days.meets(limit.days):
            days = guess.days.shared(limit.days)
            kept.append(BeginGuess(guess.chance, days, evidence=(*guess.evidence, *evidence)))
    total = sum(guess.chance for guess in kept)
    return [guess._replace(chance=guess.chance / total) for guess in kept]


def _limited_event(chapter: Chapter, start: int, end: int) -> int | None:
    """Return the event before these characters, or the one after them if they open a sentence."""
    layout, events = chapter.layout, chapter.event_words
    (first,), (after,) = layout.words_at([(start, end)])
    in_sentence = np.flatnonzero(layout.sentences[events] == layout.sentences[first]).tolist()
    if not in_sentence or after in events:
        return None
    earlier = [event for event in in_sentence if events[event] < first]
    event = earlier[-1] if earlier else in_sentence[0]
    event_start, event_end = chapter.events[event]
    opening = layout.starts[np.searchsorted(layout.sentences, layout.sentences[first])]
    if _NEGATION.search(layout.text, opening, max(event_start, start)):
        return None
    return None if earlier and _BREAK.search(layout.text, event_end, start) else int(event)
