"""Dates of an event that a noun names: "the 1974 invasion", "the strike ended on 4 March"."""

import re

from ...timex.grammar.verb_forms import is_past_form
from ..arrays import IMPOSSIBLE
from .chapters import FIRST_TIME, Chapter
from .logits import Logits, Ways

#: In log odds.
_OWN_DATE = 3.0
_AFTER_DETERMINER = re.compile(r"(?<=\b[Tt]he\s)|(?<=\b(?:his|her|its)\s)|(?<=\w['’]s\s)")
_MODIFIERS = re.compile(
    r"(?:\s+(?!(?:is|are|was|were|has|have|had|will|to|of|in|on|for|and|or|that)\s)[\w-]+){0,2}\s+"
)
_ENDED = re.compile(
    r"\s+(?:had\s+)?(?:[a-z]+ly\s+)?"
    r"(?:ended|concluded|finished|ceased|was\s+(?:lifted|called\s+off))\s+(?:on|in)\s+"
)


def date_nouns(logits: Logits, chapter: Chapter) -> None:
    text, ways = chapter.layout.text, Ways.of(chapter)
    places = chapter.next_events.tolist()
    for number, (time, following) in enumerate(zip(chapter.times, places, strict=True)):
        if not time.is_placed_date:
            continue
        if _AFTER_DETERMINER.match(text, time.start) and following < len(chapter.events):
            start, end = chapter.events[following]
            if _MODIFIERS.fullmatch(text, time.end, start) and not is_past_form(text[start:end]):
                logits.way[following, ways.at_time + FIRST_TIME + number] += _OWN_DATE
        # The verb of the ending is mostly an event too.
        for event in range(max(following - 2, 0), following):
            if _ENDED.fullmatch(text, chapter.events[event][1], time.start):
                _end_at(logits, chapter, event, number)
                is_noun = chapter.stems == chapter.stems[event]
                logits.same[event + 1 : following, 1:][:, is_noun] = IMPOSSIBLE


def _end_at(logits: Logits, chapter: Chapter, event: int, date: int) -> None:
    """It began by the date of its end, and so long before it as "the six-week strike" says."""
    way, column = logits.way[event], FIRST_TIME + date
    way[:] = IMPOSSIBLE
    length = chapter.times[date - 1]
    noun = chapter.events[event][0]
    is_own = date > 0 and _MODIFIERS.fullmatch(chapter.layout.text, length.end, noun)
    if is_own and length.type == "DURATION" and length.amount:
        logits.base[event] = IMPOSSIBLE
        way[Ways.of(chapter).minus_amount + column - 1] = logits.base[event, column] = 0
    else:
        logits.high[event] = logits.low[event, 1 + column] = IMPOSSIBLE
        way[0] = logits.high[event, 1 + column] = 0
