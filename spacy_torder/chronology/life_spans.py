"""The birth and the death in "Ann Voss (4 May 1901 – 1980) was a painter"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..data.mention import Mention
from ..data.segment import Range
from ..order.days import Days
from ..timex.periods import period_of
from .dates import Dating
from .prose import Prose
from .tellings import Telling

_DATE = r"(?:c\.\s?)?(?:\d\d?\s)?(?:[A-Z][a-z]+\.?\s)?(?:\d\d?,\s)?"
_SPAN = re.compile(
    rf"""\( (?:[^()]{{0,120}}[;,]\s*)?? (?:born\s)? {_DATE} (?P<birth>\d{{3,4}}) [^()\d]{{0,40}}?
    (?:[–—-]|\bdied\b) \s* {_DATE} (?P<death>\d{{3,4}}) [^()\d]{{0,40}} \)
    (?=(?:,[^.()]{{0,120}},)? \s+was\s)""",
    re.VERBOSE,
)
_NAME = re.compile(r"(?:[A-Z][\w.'’-]*,?\s+(?:(?:de|van|von|la|of|bin)\s+|[\"“]\w+[\"”]\s+)*)+$")
#: Wars and dynasties have such dates too, but no such pronoun.
_PERSONAL = re.compile(r"\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er)\b")
_WORDS = {"born": ("born", "birth"), "died": ("died", "death", "killed")}
_NAME_REACH, _PRONOUN_REACH, _LONGEST_LIFE = 80, 500, 125


class LifeSpan(NamedTuple):
    name: str
    #: The digits of the two years, which stand for the events.
    birth: Range
    death: Range


def life_spans(prose: str) -> Iterator[LifeSpan]:
    for span in _SPAN.finditer(prose):
        start, end = span.span()
        line = max(prose.rfind("\n", 0, start) + 1, start - _NAME_REACH)
        name = _NAME.search(prose, line, start)
        is_life = 0 <= int(span["death"]) - int(span["birth"]) <= _LONGEST_LIFE
        if name and is_life and _PERSONAL.search(prose, end, end + _PRONOUN_REACH):
            words = name[0].split()
            if words[0] != "The" and not prose.endswith(("the ", "The "), 0, name.start()):
                yield LifeSpan(" ".join(words), span.span("birth"), span.span("death"))


def with_life_spans(
    tellings: list[Telling], prose: Prose, times: Sequence[Mention]
) -> list[Telling]:
    """Tell each year of a life span as "Ann Voss [born]", unless a sentence tells the same."""
    for span in life_spans(prose.text):
        for word, year in (("born", span.birth), ("died", span.death)):
            if event := next((m for t in tellings for m in t.mentions if _is_on(m, year)), None):
                dating = Dating(_days(prose.text, year, times), stated=True)
                place = event.start, event.end
                own = Telling([event], place, [place], dating, 1, label=f"{span.name} [{word}]")
                tellings = _with(tellings, own, _WORDS[word], prose.text)
    return tellings


def _is_on(mention: Mention, year: Range) -> bool:
    return mention.start < year[1] and year[0] < mention.end


def _days(text: str, year: Range, times: Sequence[Mention]) -> Days:
    digits = text[slice(*year)].zfill(4)
    values = [time.timex.value for time in times if time.timex and _is_on(time, year)]
    period = period_of(next((value for value in values if value.startswith(digits)), digits))
    return Days.of(*period or (None, None))


def _with(tellings: list[Telling], own: Telling, words: Sequence[str], text: str) -> list[Telling]:
    [event] = own.mentions
    place = next(n for n, telling in enumerate(tellings) if event in telling.mentions)
    others = [
        telling._replace(mentions=[m for m in telling.mentions if m is not event])
        for telling in tellings
        if telling.mentions[0] is not event
    ]
    # What the model took for other mentions of it stays with it.
    own = own._replace(mentions=tellings[place].mentions) if len(others) < len(tellings) else own
    for number, other in enumerate(others):
        is_sure = other.dating.stated or "born" in words
        if text[slice(*other.event)] in words and is_sure and not other.dating.distance(own.dating):
            dating = min(own.dating, other.dating, key=lambda d: (d.days.width, not d.clock))
            mentions = [*other.mentions, *own.mentions]
            others[number] = other._replace(mentions=mentions, dating=dating, importance=1)
            return others
    return [*others[:place], own, *others[place:]]
