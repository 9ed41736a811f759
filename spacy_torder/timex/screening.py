"""Whether the words around a reading let it stand as a time."""

from collections.abc import Callable

from . import cues
from .expressions import (
    Clock,
    DayOfMonth,
    Doubt,
    Duration,
    Expression,
    Month,
    OnDay,
    PartOfDay,
    Recurrence,
    Stretch,
    Vague,
    Weekday,
    Within,
)
from .lexer import DASH, Tokens
from .lexicon import SMALL_NUMBERS, UNITS, word_set
from .tense import is_past_form

_ALSO_VERBS = word_set("may march mar mar.")
_ALSO_NAMES = word_set("january april may june august march jan")
_ALSO_WORDS = word_set("may march mar august jan dec sat sun wed weds mon")
_MONTH_CUES = cues.STRONG_PREPOSITIONS | word_set("by from before after through between of for")
_RANGE_WORDS = word_set(f"- {DASH} / to and or through")
_CLOCK_CUES = cues.PREPOSITIONS | word_set("at about @ ~ was is 's")


class Site:
    """A reading's place in its text."""

    def __init__(self, tokens: Tokens, start: int, end: int) -> None:
        self.tokens, self.start, self.end = tokens, start, end
        self.first, self.last = tokens.words[start], tokens.words[end - 1]
        self.before, self.after = tokens.word(start - 1), tokens.word(end)

    @property
    def ends_phrase(self) -> bool:
        if self.after == "-":
            return not self.tokens.word(self.end + 1).isalpha()
        return self.after in cues.FUNCTION_WORDS or not self.after[-1].isalnum()

    @property
    def precedes_plural(self) -> bool:
        is_plural = self.after.endswith("s") and not self.after.endswith(("ss", "is", "us"))
        return not self.ends_phrase and (is_plural or self.after in ("people", "men", "women"))

    @property
    def follows_name(self) -> bool:
        index = self.start - 1
        return (
            self.tokens.is_capitalised(index)
            and not self.tokens.starts_sentence(index)
            and self.before not in cues.FUNCTION_WORDS
        )

    @property
    def precedes_name(self) -> bool:
        return self.tokens.is_capitalised(self.end) and not self.ends_phrase

    @property
    def is_in_date_range(self) -> bool:
        word = self.tokens.word
        return (self.before in _RANGE_WORDS and word(self.start - 2) in cues.CALENDAR_NAMES) or (
            self.after in _RANGE_WORDS and word(self.end + 1) in cues.CALENDAR_NAMES
        )


def is_ruled_out(site: Site, expression: Expression) -> bool:
    """Tell whether the context shows that the words are no time, however sure the reading."""
    return (
        _is_inside_word(site)
        or _is_quantity_or_label(site, expression)
        or _is_age(site, expression)
        or _misreads_verb(site)
    )


def is_confirmed(site: Site, expression: Expression) -> bool:
    return expression.doubt is None or _CONFIRMATIONS[expression.doubt](site, expression)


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
        if site.before in cues.CURRENCIES:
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


def _confirms_year(site: Site, expression: Expression) -> bool:
    tokens = site.tokens
    if site.first.startswith("'"):
        return site.after != "'" and not tokens.touches_previous(site.start)
    if not site.first.isdigit():
        return True
    year = int(site.first)
    outer = tokens.word(site.start - 2) if site.before == "-" else tokens.word(site.end + 1)
    is_range = "-" in (site.before, site.after) and len(outer) == 4 and outer.isdigit()
    if is_range:
        return 0 < abs(int(outer) - year) < 150
    if (site.before == "-" and outer not in ("pre", "post")) or site.before in ("+", "=", "/"):
        return False
    if site.after == "-" and outer.isdigit() and site.end - site.start == 1:
        return False  # A telephone number.
    if site.precedes_name and {site.after, outer} & cues.STREETS:
        return False
    if site.before in cues.STRONG_PREPOSITIONS or site.before in cues.DATE_LABELS:
        return not (year % 100 == 0 and year != 2000 and site.precedes_plural)
    if site.before in cues.QUANTIFYING or site.before == "at" or site.follows_name:
        return False
    if site.before in cues.DETERMINERS:
        return year > 1500 and not (year % 100 == 0 and year != 2000 and site.precedes_plural)
    if site.before in cues.PREPOSITIONS or site.before in ("(", "and", "c", "."):
        return not site.precedes_plural and (year >= 1700 or year % 50 != 0)
    return not site.precedes_plural and (1800 < year < 2060 or tokens.starts_sentence(site.start))


def _confirms_spelled_year(site: Site, expression: Expression) -> bool:
    is_cued = site.before in cues.STRONG_PREPOSITIONS or site.ends_phrase
    return site.before in cues.PREPOSITIONS and is_cued and not site.precedes_plural


def _confirms_name(site: Site, expression: Expression) -> bool:
    is_capitalised = site.tokens.is_capitalised(site.start)
    if isinstance(expression, Recurrence):  # The Daily Mail
        opens_sentence = site.tokens.starts_sentence(site.start)
        return not is_capitalised or (opens_sentence and not site.precedes_name)
    if site.is_in_date_range:
        return True
    if isinstance(expression, Weekday):
        if site.first in _ALSO_WORDS:
            is_cued = site.before in ("on", "by", "until", "till", "from", "since", "for")
            return is_cued and not site.precedes_name and (is_capitalised or site.first != "sun")
        return site.after not in ("times", "telegraph", "school", "mirror")
    if not isinstance(expression, Month) or site.first not in _ALSO_WORDS | _ALSO_NAMES:
        return site.first.endswith(".") or len(site.first) > 3 or site.before in cues.PREPOSITIONS
    if site.before in cues.STRONG_PREPOSITIONS:
        return is_capitalised or site.ends_phrase or site.first not in _ALSO_WORDS
    if site.before in cues.TITLES or site.follows_name or site.precedes_name:
        return False
    if site.before in _MONTH_CUES:
        return is_capitalised or site.ends_phrase
    if not is_capitalised or site.after in cues.HUMAN_VERBS or site.first in ("jan", "mar", "dec"):
        return False
    if site.tokens.starts_sentence(site.start):
        return site.first not in ("may", "march") or site.after in ("was", "is", "'s", ":")
    return site.before not in ("with", "named", "called", "said", "told", "asked")


def _confirms_season(site: Site, expression: Expression) -> bool:
    if site.follows_name or (site.precedes_name and site.tokens.is_capitalised(site.end - 1)):
        return False
    is_cued = site.before in cues.STRONG_PREPOSITIONS or site.before in ("by", "over", "through")
    if site.last not in ("fall", "spring"):
        return is_cued or site.ends_phrase
    return is_cued and site.after not in ("of", "in", "from") and site.ends_phrase


def _confirms_numbers(site: Site, expression: Expression) -> bool:
    before = site.tokens.word(site.start - 2) if site.before == ":" else site.before
    if before in cues.DATE_LABELS or before == "on":
        return site.after != "of" and not site.precedes_plural
    is_fraction = site.first in ("1/2", "1/3", "2/3", "1/4", "3/4", "24/7")
    if before in ("since", "until", "till", "by", "before", "after") and not is_fraction:
        return site.ends_phrase and site.after != "of"
    is_padded = site.first[0] == "0" and site.first[1:2].isdigit()
    return is_padded or (site.end - site.start > 1 and site.ends_phrase and site.last.isdigit())


def _confirms_day_number(site: Site, expression: Expression) -> bool:
    is_cued = site.before in cues.PREPOSITIONS - {"in", "of", "as", "into"} or site.before == "and"
    if isinstance(expression, DayOfMonth) and expression.weekday:
        is_cued = True
    return is_cued and (site.ends_phrase or is_past_form(site.after)) and site.after != "of"


def _confirms_clock(site: Site, expression: Expression) -> bool:
    if site.before in cues.SCORING or site.tokens.word(site.start - 2) in cues.LABELS - {"line"}:
        return site.before == "at"
    if site.before in ("in", "of") or site.after in ("ratio", "scale", "split", "mix"):
        return False  # She finished in 3:05.
    if site.first.isdigit():
        return site.first[0] == "0" or site.before in ("at", "by", "until", "about", "around")
    is_padded = site.first[2:3] == ":"
    return site.before in _CLOCK_CUES or not site.follows_name or (is_padded and site.first < "1")


def _confirms_hour(site: Site, expression: Expression) -> bool:
    if site.before not in ("at", "by", "until", "till", "around", "about", "before", "after"):
        return False
    if isinstance(expression, OnDay):
        return True
    if not site.ends_phrase or site.after in ("of", "to", "in", "a", "or", "-", "out"):
        return False
    if isinstance(expression, Clock) and site.first[0] == "0" and len(site.first) > 3:
        return site.first[1] != "."
    outer = site.tokens.word(site.start - 2)
    is_day = outer in ("today", "tomorrow", "yesterday", "tonight") or outer in cues.CALENDAR_NAMES
    is_hour = site.first.isdigit() or site.first in SMALL_NUMBERS or outer in cues.MEETING
    return site.before == "at" and is_hour and (is_day or outer in cues.MEETING)


def _confirms_noun_phrase(site: Site, expression: Expression) -> bool:
    if isinstance(expression, Vague):
        return site.ends_phrase and site.after != "of"
    if isinstance(expression, PartOfDay):
        if site.first == "overnight":
            return site.ends_phrase
        is_cued = site.before in cues.PREPOSITIONS - {"of", "to", "for"} or site.before == "at"
        return is_cued and site.after != "of" and not site.precedes_name
    if isinstance(expression, Stretch):
        return site.tokens.word(site.end - 2) != "-" and site.last.endswith("s")
    if isinstance(expression, Duration):
        return site.before in ("for", "within") and site.ends_phrase
    return site.after not in ("of", "-") and (site.ends_phrase or site.after == "ended")


_CONFIRMATIONS: dict[Doubt, Callable[[Site, Expression], bool]] = {
    Doubt.YEAR: _confirms_year,
    Doubt.SPELLED_YEAR: _confirms_spelled_year,
    Doubt.NAME: _confirms_name,
    Doubt.SEASON: _confirms_season,
    Doubt.NUMBERS: _confirms_numbers,
    Doubt.DAY_NUMBER: _confirms_day_number,
    Doubt.CLOCK: _confirms_clock,
    Doubt.HOUR: _confirms_hour,
    Doubt.NOUN_PHRASE: _confirms_noun_phrase,
    Doubt.WEAK: lambda site, expression: False,
}
