"""For each kind of doubt, the contexts in which the tagger's word is enough for a reading.

They are wider than those of `confirmations`, and still shut out the usual false times.
"""

import re
from collections.abc import Callable

from . import cues
from .confirmations import is_confirmed
from .expressions import DayOfMonth, Doubt, Duration, Expression, Recurrence, Shift, Stretch, Vague
from .lexicon import word_set
from .site import Site

_REACH = 10
_HOUR_CUES = word_set("at by until till around about before after since")
_AMOUNT_VERBS = word_set(
    "stood valued priced traded trading peaked sold bought aged rose fell up down won lost led"
)
_PRICES = word_set("index stock stocks shares price prices rate score")
_NUMBERING = word_set("version versions upgrade upgraded update release firmware driver build v")
_RESULTS = cues.SCORING | word_set("record score scored rated rating")
_FRACTION = re.compile(r"1/[2-48]|2/3|3/[48]|[57]/8|24/7|\d\d?/(?:32|64)")


def is_plausible(site: Site, expression: Expression) -> bool:
    if expression.doubt is None or is_confirmed(site, expression):
        return True
    check = _CHECKS.get(expression.doubt)
    return check is not None and check(site, expression)


def _may_be_year(site: Site, expression: Expression) -> bool:
    is_count = site.before in cues.QUANTIFYING or site.before in ("at", "is", "was", "-", "+")
    return not (is_count or site.precedes_plural or site.after[0].isdigit() or site.after == "-")


def _may_be_name(site: Site, expression: Expression) -> bool:
    if isinstance(expression, Recurrence):
        return not site.tokens.is_capitalised(site.start)
    is_person = site.before in cues.TITLES | cues.BEFORE_PERSON or site.after in cues.HUMAN_VERBS
    is_named = site.follows_name or site.precedes_name or site.before in ("the", "that")
    is_placed = site.ends_phrase and not site.tokens.starts_sentence(site.start)
    return site.tokens.is_capitalised(site.start) and is_placed and not (is_person or is_named)


def _may_be_season(site: Site, expression: Expression) -> bool:
    if site.follows_name or site.precedes_name:
        return False
    if site.last not in ("fall", "spring"):
        return True
    is_cued = site.before in cues.PREPOSITIONS and (site.before, site.first) != ("to", site.last)
    return is_cued and site.after not in ("of", "in", "from")


def _may_be_numeric_date(site: Site, expression: Expression) -> bool:
    if _FRACTION.fullmatch(site.first) or site.after == "of" or site.precedes_plural:
        return False
    before = site.tokens.words[max(site.start - _REACH, 0) : site.start]
    is_amount = site.before[-1].isdigit() or site.before in _AMOUNT_VERBS
    return not is_amount and (_NUMBERING if "." in site.first else _RESULTS).isdisjoint(before)


def _may_be_hour(site: Site, expression: Expression) -> bool:
    before = site.tokens.words[max(site.start - 4, 0) : site.start]
    is_amount = site.tokens.word(site.start - 2) in _AMOUNT_VERBS or not _PRICES.isdisjoint(before)
    is_counted = not site.ends_phrase or site.after in ("of", "a", "out", "-", "%")
    return site.before in _HOUR_CUES and not (is_amount or is_counted)


def _may_be_day_number(site: Site, expression: Expression) -> bool:
    return site.ends_phrase and site.after != "of" and site.before not in ("in", "of")


def _may_be_noun_phrase(site: Site, expression: Expression) -> bool:
    """The value of "the year she was born" is not that of "the year"."""
    if isinstance(expression, Duration | Stretch) and site.after == "of":
        return site.last != "minutes"
    return not (isinstance(expression, Shift) and site.after in cues.RESTRICTORS - {"of"})


def _may_be_weak(site: Site, expression: Expression) -> bool:
    if isinstance(expression, Duration):  # A bare "day" is mostly the rest of a longer name.
        return site.end - site.start > 1 and site.last != "quarter"
    if isinstance(expression, DayOfMonth):
        return site.before == "on" and _may_be_day_number(site, expression)
    if isinstance(expression, Vague):
        return site.first not in ("then", "one")
    is_part = site.after == "of"  # the last half of the 1980s
    return _may_be_noun_phrase(site, expression) and site.first != "new" and not is_part


#: A doubt that is missing here is settled by its neighbours alone.
_CHECKS: dict[Doubt, Callable[[Site, Expression], bool]] = {
    Doubt.YEAR: _may_be_year,
    Doubt.SPELLED_YEAR: _may_be_year,
    Doubt.NAME: _may_be_name,
    Doubt.SEASON: _may_be_season,
    Doubt.NUMBERS: _may_be_numeric_date,
    Doubt.DAY_NUMBER: _may_be_day_number,
    Doubt.HOUR: _may_be_hour,
    Doubt.NOUN_PHRASE: _may_be_noun_phrase,
    Doubt.WEAK: _may_be_weak,
}
