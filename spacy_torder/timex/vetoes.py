"""Contexts in which words that read as a time are none."""

from . import cues
from .expressions import (
    Duration,
    Expression,
    Range,
    Stretch,
    Vague,
    Within,
)
from .lexicon import MONTHS, UNITS, word_set
from .site import Site

_ALSO_VERBS = word_set("may march mar mar.")
_NOT_REFERENCES = {
    ("as", "soon"), ("soon", "after"), ("soon", "afterwards"), ("too", "soon"), ("now", "that"),
    ("now", "-"), ("current", "account"), ("electric", "current"), ("electrical", "current"),
    ("strong", "current"), ("current", "of"), ("current", "."), ("current", ","),
}  # fmt: skip


def is_ruled_out(site: Site, expression: Expression) -> bool:
    """Tell whether the context shows that the words are no time, however sure the reading."""
    return (
        _is_inside_word(site)
        or _is_quantity_or_label(site, expression)
        or _is_age(site, expression)
        or _misreads_verb(site)
        or _is_idiom(site, expression)
        or _steals_number(site, expression)
    )


def _is_inside_word(site: Site) -> bool:
    tokens, start, end = site.tokens, site.start, site.end
    if tokens.touches_previous(start):
        if site.before[-1].isalnum() or site.before in ("_", "\\"):
            return True
        is_joined = tokens.touches_previous(start - 1) and tokens.word(start - 2).isalnum()
        if site.before in ".@" and is_joined and not tokens.is_capitalised(start):
            return True  # example.today
    return tokens.touches_previous(end) and (site.after[0].isalnum() or site.after in "_@")


def _is_quantity_or_label(site: Site, expression: Expression) -> bool:
    if site.last[-1].isdigit():
        unit = site.tokens.word(site.end + 1) if site.after == "-" else site.after
        if unit in cues.MEASURES and not _has_date_shape(site):
            return True
        if site.after == "-" and unit in UNITS:
            return True
    if site.first[0].isdigit():
        is_numbering = site.before in cues.NUMBERED_THINGS and site.first.isdigit()
        if is_numbering or site.before in cues.CURRENCIES:
            return True
        is_sure = expression.doubt is None and not isinstance(expression, Within)
        if site.before in cues.LABELS and not is_sure and not _has_date_shape(site):
            return site.first.isdigit() or expression.doubt is not None
    return False


def _has_date_shape(site: Site) -> bool:
    """Tell a whole date or timestamp in one token from a number that ends a reading."""
    return len(site.last) >= 8 and any(site.last.count(mark) == 2 for mark in "-/:")


def _is_age(site: Site, expression: Expression) -> bool:
    if not isinstance(expression, Duration | Stretch):
        return False
    following = site.tokens.word(site.end + 1)
    return (
        (following if site.after == "-" else site.after) in ("old", "olds", "older", "younger")
        or (site.after, following) == ("of", "age")
        or site.before in ("aged", "age", "light")
    )


def _steals_number(site: Site, expression: Expression) -> bool:
    """The 16 in "1 February and 16 May", or in "May 3 and 16 others", ends no range."""
    if not isinstance(expression, Range) or not site.last[0].isdigit() or len(site.last) > 4:
        return False
    following = site.tokens.word(site.end + 1) if site.after == "of" else site.after
    is_list = site.tokens.word(site.end - 2) in ("and", "or")
    return not (site.last.isdigit() and len(site.last) == 4) and (
        following in MONTHS or (is_list and not site.ends_phrase)
    )


def _is_idiom(site: Site, expression: Expression) -> bool:
    if isinstance(expression, Vague):
        return (site.before, site.first) in _NOT_REFERENCES or (
            site.last,
            site.after,
        ) in _NOT_REFERENCES
    if not isinstance(expression, Duration):
        return False
    if site.first in ("a", "an") and site.end - site.start == 2:  # $5 million a year
        return site.before[-1].isdigit() or site.before in cues.MEASURES
    count = site.tokens.word(site.end - 2)
    return site.before == "at" and len(count) == 4 and count.isdigit()  # at 2310 hours


def _misreads_verb(site: Site) -> bool:
    """Catch the verbs in "the first may fail" and "20 march on the capital"."""
    if site.last not in _ALSO_VERBS or site.tokens.is_capitalised(site.end - 1):
        return site.first in _ALSO_VERBS and _is_uncued_lower_case(site)
    if site.last == "may" and not site.ends_phrase:
        return site.before not in ("in", "on", "since", "until") and site.first != "last"
    return site.before not in cues.PREPOSITIONS and site.first not in ("last", "next", "early")


def _is_uncued_lower_case(site: Site) -> bool:
    is_lower = not site.tokens.is_capitalised(site.start)
    return is_lower and site.before not in cues.PREPOSITIONS and not site.last[0].isdigit()
