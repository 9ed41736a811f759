"""Contexts in which words that read as a time are none."""

from . import cues
from .expressions import (
    Duration,
    Expression,
    MonthDay,
    Range,
    Shift,
    Stretch,
    Vague,
    Within,
    Year,
)
from .lexicon import MONTHS, UNITS, word_set
from .site import Site
from .tense import tense_at
from .verb_forms import Tense, is_past_form

_ALSO_VERBS = word_set("may march mar mar.")
_AFTER_OPENER = word_set(", i we you he she they the a")
_SAYING = word_set(
    """said says say added announced confirmed agreed think thought know knew reported reports
    claimed heard found learned learnt believe believed insisted noted stated testified"""
)
_VERBS_OF_BEING = word_set("is was will would had has")
_NOT_REFERENCES = {
    ("as", "soon"), ("soon", "after"), ("soon", "afterwards"), ("too", "soon"), ("so", "soon"),
    ("as", "recently"), ("soon", "-"), ("rip", "current"), ("ocean", "current"),
    ("now", "-"), ("current", "account"), ("electric", "current"), ("electrical", "current"),
    ("strong", "current"), ("current", "of"), ("current", "."), ("current", ","),
    ("current", "is"), ("current", "was"),
}  # fmt: skip
_NAMES = {
    ("quarter", "final"),
    ("quarter", "finals"),
    ("usa", "today"),
    ("night", "live"),
    ("easter", "island"),
    ("christmas", "island"),
}


def is_ruled_out(site: Site, expression: Expression) -> bool:
    """Tell whether the context shows that the words are no time, however sure the reading."""
    return (
        _is_inside_word(site)
        or _is_quantity_or_label(site, expression)
        or _is_age(site, expression)
        or _misreads_verb(site)
        or _is_idiom(site, expression)
        or _steals_number(site, expression)
        or _misreads_that(site)
        or _takes_count(site, expression)
    )


def _is_inside_word(site: Site) -> bool:
    tokens, start, end = site.tokens, site.start, site.end
    if tokens.touches_previous(start):
        if site.before[-1].isalnum() or site.before in ("_", "\\"):
            return True
        if site.before == "/" and "/" in site.first and tokens.word(start - 2) in MONTHS:
            return True  # Mar/05/2021 holds no May.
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
        is_version = site.before in cues.VERSIONS and "." in site.first
        if is_numbering or is_version or site.before in cues.CURRENCIES:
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
    if not isinstance(expression, Range):
        if site.before in MONTHS and site.tokens.word(site.start + 1) == "-":  # Dec 24-Jan 2
            return site.first.isdigit() and site.last in MONTHS and site.after[0].isdigit()
        is_between_days = site.before.isdigit() and site.after in MONTHS  # 30 June-2 July
        return is_between_days and site.first in MONTHS and isinstance(expression, MonthDay)
    if site.before in MONTHS and isinstance(expression.first, MonthDay | Within):
        return site.first[0].isdigit()  # Nor does the 8 in "May 8 to May 11" begin one.
    if not site.last[0].isdigit() or len(site.last) > 4:
        return False
    following = site.tokens.word(site.end + 1) if site.after == "of" else site.after
    is_list = site.tokens.word(site.end - 2) in ("and", "or")
    return not (site.last.isdigit() and len(site.last) == 4) and (
        following in MONTHS or (is_list and not site.ends_phrase)
    )


def _takes_count(site: Site, expression: Expression) -> bool:
    """Catch "in March 15 people died" and "on 12 March 1500 troops arrived"."""
    if not (site.last.isdecimal() and site.precedes_plural):
        return False
    if isinstance(expression, MonthDay):
        return site.before == "in" and is_past_form(site.tokens.word(site.end + 1))
    is_round = (
        len(site.last) == 4 and site.last.endswith("00") and site.last not in ("1900", "2000")
    )
    return is_round and isinstance(expression, Within)


def _is_idiom(site: Site, expression: Expression) -> bool:
    following = site.tokens.word(site.end + 1)
    after = following if site.after == "-" else site.after
    if _NAMES & {(site.before, site.first), (site.last, after), (site.after, following)}:
        return True
    if isinstance(expression, Year) and expression.lacks_century and site.last.endswith("0s"):
        return not cues.TEMPERATURES.isdisjoint(
            site.tokens.words[max(site.start - 6, 0) : site.start]
        )
    if isinstance(expression, Shift) and site.tokens.word(site.start - 2) == "turn":
        return site.before == "of"  # The turn of the century lies between two.
    if site.last == "soon" and tense_at(site.tokens, site.start, site.end) is Tense.PAST:
        return True  # It soon closed.
    if isinstance(expression, Vague):
        return (site.before, site.first) in _NOT_REFERENCES or (
            site.last,
            site.after,
        ) in _NOT_REFERENCES
    if not isinstance(expression, Duration):
        return False
    if (site.first, site.last) == ("one", "day"):  # One day she left. It will one day fall.
        opens_story = site.tokens.starts_sentence(site.start) and site.after in _AFTER_OPENER
        return opens_story or site.before in cues.MODALS
    count = site.tokens.word(site.end - 2)
    return site.before == "at" and len(count) == 4 and count.isdigit()  # at 2310 hours


def is_rate(site: Site, expression: Expression) -> bool:
    """Match "$5 million a year", which is marked only if the tagger asks for it."""
    return (
        isinstance(expression, Duration)
        and site.first in ("a", "an")
        and site.end - site.start == 2
        and (site.before[-1].isdigit() or site.before in cues.MEASURES)
    )


def _misreads_that(site: Site) -> bool:
    """Catch the conjunction in "said that Monday's vote" and "found that the fall"."""
    if site.first != "that":
        return False
    following = site.tokens.word(site.start + 1)
    is_subject = site.before in _SAYING and (
        site.after == "'s" or site.after in _VERBS_OF_BEING or site.precedes_name
    )
    return following in ("the", "sun") or (is_subject and following in cues.CALENDAR_NAMES)


def _misreads_verb(site: Site) -> bool:
    """Catch the verbs in "the first may fail" and "20 march on the capital"."""
    if site.last not in _ALSO_VERBS or site.tokens.is_capitalised(site.end - 1):
        return site.first in _ALSO_VERBS and _is_uncued_lower_case(site)
    if site.last == "may" and not site.ends_phrase:
        return site.before not in ("in", "on", "since", "until") and site.first != "last"
    if site.first in ("last", "next", "early"):
        return site.before in cues.DETERMINERS - {"this", "that"} and site.last == "march"
    ends_sentence = not site.after[0].isalnum() and site.end - site.start > 1
    is_date = ends_sentence and (site.first[0].isdigit() or site.first == "this")
    return site.before not in cues.PREPOSITIONS and not is_date


def _is_uncued_lower_case(site: Site) -> bool:
    is_lower = not site.tokens.is_capitalised(site.start)
    return is_lower and site.before not in cues.PREPOSITIONS and not site.last[0].isdigit()
