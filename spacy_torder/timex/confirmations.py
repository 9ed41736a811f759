"""For each kind of doubt, the contexts that confirm a latent reading."""

from collections.abc import Callable

from . import cues
from .expressions import (
    DayOfMonth,
    Doubt,
    Duration,
    Expression,
    Holiday,
    Month,
    OnDay,
    PartOfDay,
    Range,
    Recurrence,
    Shift,
    Stretch,
    Vague,
    Weekday,
)
from .lexer import DASH
from .lexicon import DAYS_FROM_TODAY, PARTS_OF_DAY, SEASONS, WEEKDAYS, word_set
from .site import Site
from .verb_forms import is_past_form

_DASHES = ("-", DASH)
_ALSO_NAMES = word_set("january april may june august march jan")
_ALSO_WORDS = word_set("may march mar august jan dec sat sun wed weds mon")
_MONTH_CUES = cues.STRONG_PREPOSITIONS | word_set("by from before after through between of for")
_PRICE_VERBS = word_set("closed opened stood valued priced traded trading peaked sold bought aged")
_ADDRESSING = word_set("speak spoke spoken talk talked talking write wrote said listen married")
_BEFORE_HOUR = cues.MEETING | cues.CALENDAR_NAMES | {*DAYS_FROM_TODAY, *PARTS_OF_DAY, "tonight"}
_REACHING = word_set("came comes amounted amounts rose climbed jumped")
_PRONOUNS = word_set("i we you he she it they")
_CLOCK_CUES = cues.PREPOSITIONS | word_set("at about @ ~ was is 's")


def is_confirmed(site: Site, expression: Expression) -> bool:
    return expression.doubt is None or _CONFIRMATIONS[expression.doubt](site, expression)


def _confirms_year(site: Site, expression: Expression) -> bool:
    tokens = site.tokens
    if site.first.startswith("'"):
        return site.after != "'" and not tokens.touches_previous(site.start)
    if not site.first.isdigit():
        return True
    year = int(site.first)
    outer = tokens.word(site.start - 2) if site.before in _DASHES else tokens.word(site.end + 1)
    is_range = (site.before in _DASHES or site.after in _DASHES) and len(outer) == 4
    if is_range and outer.isdecimal():
        is_labelled = site.before in _DASHES and tokens.word(site.start - 3) in ("pages", "pp")
        return 0 < abs(int(outer) - year) < 150 and not is_labelled
    if (site.before == "-" and outer not in ("pre", "post")) or site.before in ("+", "=", "/"):
        return False
    if site.after == "-" and outer.isdigit() and site.end - site.start == 1:
        return False  # A telephone number.
    if site.precedes_name and {site.after, outer} & cues.STREETS:
        return False
    if site.before in cues.STRONG_PREPOSITIONS or site.before in cues.DATE_LABELS:
        return not (year % 100 == 0 and year != 2000 and site.precedes_plural)
    if _is_amount(site):
        return False
    if site.after in cues.DATED_PLURALS and 1900 < year < 2060:
        return site.before not in cues.QUANTIFYING - {"than", "over"}
    if site.before in ("about", "least"):  # in about 1520, until at least 2014
        preposition = tokens.word(site.start - 2 - (site.before == "least"))
        return preposition in cues.STRONG_PREPOSITIONS and site.ends_phrase
    if site.follows_name:
        return isinstance(expression, Range) and site.ends_phrase
    if site.before in cues.QUANTIFYING or site.before == "at":
        return False
    if tokens.starts_sentence(site.start) and tokens.is_capitalised(site.end):
        return year % 100 != 0 or year in (1900, 2000)  # An entry in a chronology.
    if site.before in cues.DETERMINERS:
        return year > 1500 and not (year % 100 == 0 and year != 2000 and site.precedes_plural)
    if site.before in cues.PREPOSITIONS or site.before in ("(", "and", "c", "."):
        return not site.precedes_plural and (year >= 1700 or year % 50 != 0)
    if isinstance(expression, Range) and site.ends_phrase and is_past_form(site.before):
        return True  # rebuilt 1710-12
    return not site.precedes_plural and (1800 < year < 2060 or tokens.starts_sentence(site.start))


def _is_amount(site: Site) -> bool:
    """Catch "a crowd of 1800", "1999 of them", "sshd[1999]" and the end of "020 7946 2018"."""
    word = site.tokens.word
    if site.before in ("is", "was", "of", ":") and word(site.start - 2) in cues.AMOUNTS:
        return word(site.start - 3) != "the" or site.before != "of"
    if site.before == "to" and word(site.start - 2) in _REACHING:
        return True
    if (site.after, word(site.end + 1)) in (("of", "them"), ("of", "these"), ("out", "of")):
        return True
    if site.before == "[":
        return site.tokens.touches_previous(site.start - 1)
    follows_digits = site.before.isdecimal() and 3 <= len(site.before) <= 4
    return follows_digits and site.ends_phrase and not 1000 <= int(site.before) < 2200


def _confirms_spelled_year(site: Site, expression: Expression) -> bool:
    is_cued = site.before in cues.STRONG_PREPOSITIONS or site.ends_phrase
    return site.before in cues.PREPOSITIONS and is_cued and not site.precedes_plural


def _confirms_name(site: Site, expression: Expression) -> bool:
    is_capitalised = site.tokens.is_capitalised(site.start)
    if isinstance(expression, Recurrence):  # The Daily Mail
        opens_sentence = site.tokens.starts_sentence(site.start)
        if site.first == "quarterly":  # Mostly says what kind of report or dividend it is.
            return site.ends_phrase
        if site.first == "daily" and site.precedes_name:
            return False
        return not is_capitalised or (opens_sentence and not site.precedes_name)
    if site.is_in_date_range:
        return True
    if isinstance(expression, Weekday):
        if site.first in _ALSO_WORDS:
            is_cued = site.before in ("on", "by", "until", "till", "from", "since", "for")
            is_cued = is_cued or (is_capitalised and site.before in ("you", "due", "back"))
            is_cued = is_cued and (site.before != "for" or site.after != "to")  # for Sun to sell
            return is_cued and not site.precedes_name and (is_capitalised or site.first != "sun")
        is_person = site.before in ("mr", "mr.", "mrs", "mrs.", "ms", "ms.")
        return not is_person and site.after not in ("times", "telegraph", "school", "mirror")
    if not isinstance(expression, Month) or site.first not in _ALSO_WORDS | _ALSO_NAMES:
        return site.first.endswith(".") or len(site.first) > 3 or site.before in cues.PREPOSITIONS
    if site.before in cues.STRONG_PREPOSITIONS:
        return is_capitalised or site.ends_phrase or site.first not in _ALSO_WORDS
    if site.before in cues.TITLES or site.follows_name or site.precedes_name:
        return False
    is_surname = (
        site.tokens.is_capitalised(site.start - 1) and site.before not in cues.FUNCTION_WORDS
    )
    if site.first == "may" and (is_surname or site.before in _PRONOUNS):
        return False
    if site.before in _MONTH_CUES:
        return is_capitalised or site.ends_phrase
    if site.first == "march" and site.after in ("for", "of", "on"):
        return site.after == "of" and site.tokens.word(site.end + 1) in ("that", "this", "each")
    if not is_capitalised or site.after in cues.HUMAN_VERBS or site.first in ("jan", "mar", "dec"):
        return False
    if site.tokens.starts_sentence(site.start):
        return site.first not in ("may", "march") or site.after in ("was", "is", "'s", ":")
    is_addressed = site.before == "to" and site.tokens.word(site.start - 2) in _ADDRESSING
    return site.before not in cues.BEFORE_PERSON and not is_addressed


def _confirms_season(site: Site, expression: Expression) -> bool:
    if site.follows_name or (site.precedes_name and site.tokens.is_capitalised(site.end - 1)):
        return False
    if site.after in ("to", "and", "through") and site.tokens.word(site.end + 1) in SEASONS:
        return True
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
    before, outer = site.before, site.tokens.word(site.start - 2)
    if before in ("about", "around", "approximately") and outer in ("at", "by", "until"):
        before, outer = outer, site.tokens.word(site.start - 3)
    if before not in ("at", "by", "until", "till", "around", "about", "before", "after"):
        return False
    following = site.tokens.word(site.end + 1)
    if isinstance(expression, OnDay) or (site.after == "on" and following in WEEKDAYS):
        return outer not in _PRICE_VERBS and before != "by" or site.last in PARTS_OF_DAY
    is_military = site.first.isdigit() and len(site.first) == 4
    if is_military and site.first[0] == "0":
        return True
    if not site.ends_phrase or site.after in ("of", "to", "in", "a", "or", "-", "out"):
        return False
    if is_military:
        return before == "at" and outer not in _PRICE_VERBS and not site.first.endswith("00")
    return before == "at" and outer in _BEFORE_HOUR


def _confirms_adverb(site: Site, expression: Expression) -> bool:
    """Tell "two days before, …" from "two days before the vote"."""
    is_punctuation = not site.after[-1].isalnum() and site.after not in ('"', "'", "`", "$")
    if site.last == "that":
        return site.ends_phrase
    if site.last == "on":
        return site.after in (",", ".", ";") and not site.tokens.starts_sentence(site.start)
    return is_punctuation or site.after in ("and", "but", "when", "in", "at", "on", "with")


def _confirms_noun_phrase(site: Site, expression: Expression) -> bool:
    if isinstance(expression, Vague):
        is_cued = site.last != "moment" or site.before in ("at", "for")
        return is_cued and site.ends_phrase and site.after not in ("of", "when", "that")
    if isinstance(expression, PartOfDay):
        if site.first == "overnight":
            return site.ends_phrase
        is_cued = site.before in cues.PREPOSITIONS - {"of", "to", "for"} or site.before == "at"
        return is_cued and site.after != "of" and not site.precedes_name
    if isinstance(expression, Stretch):
        return site.tokens.word(site.end - 2) != "-" and site.last.endswith("s")
    if isinstance(expression, Duration):
        is_offset = site.after in ("later", "earlier", "after", "before")
        return site.ends_phrase and site.before in ("for", "within", "in") or is_offset
    if site.after in ("ended", "ending"):
        return site.last != "year"
    if site.after == "'s" and isinstance(expression, Shift):
        return site.last != "century"
    return site.ends_phrase and site.after not in cues.RESTRICTORS


def _confirms_weak(site: Site, expression: Expression) -> bool:
    """Of the weak readings, words alone confirm only a few set phrases."""
    if (site.before, site.first) in (("at", "present"), ("in", "future")):
        return site.ends_phrase
    if isinstance(expression, Holiday):  # Christmas and New Year
        return site.before in ("at", "over", "and", "for", "until") and site.ends_phrase
    if isinstance(expression, Recurrence):  # in the mornings
        return (site.tokens.word(site.start - 2), site.before) == ("in", "the") and site.ends_phrase
    if "h" in site.tokens.words[site.start : site.end]:  # in H1, but not "in 1h20"
        is_code = site.tokens.is_capitalised(site.start + (site.first != "h"))
        return is_code and site.before in cues.STRONG_PREPOSITIONS
    if site.first == "one":
        return site.before in cues.MODALS
    is_range = site.before in (*_DASHES, "to") and site.tokens.word(site.start - 2)[-1].isdigit()
    return is_range and site.first == "present" and site.ends_phrase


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
    Doubt.PREPOSITION: _confirms_adverb,
    Doubt.DELAY: lambda site, expression: site.before == "in",
    Doubt.ENDED: lambda site, expression: site.after in ("ended", "ending"),
    Doubt.WEAK: _confirms_weak,
}
