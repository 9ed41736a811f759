"""For each kind of doubt, the contexts that confirm a latent reading."""

from collections.abc import Callable

from ..grammar.expressions import (
    DayOfMonth,
    Doubt,
    Duration,
    Expression,
    Holiday,
    Month,
    NumericDay,
    PartOfDay,
    Recurrence,
    Shift,
    Stretch,
    Vague,
    Weekday,
)
from ..grammar.verb_forms import is_past_form
from ..lexicon import context_words
from ..lexicon.time_words import SEASONS, WEEKDAYS, word_set
from ..lexicon.tokens import DASH
from .clocks import confirms_clock, confirms_hour
from .counts import confirms_age, confirms_count
from .phrase import Phrase
from .shorthand import confirms_clipped_length, confirms_dose
from .years import confirms_short_year, confirms_spelled_year, confirms_year

_DASHES = ("-", DASH)
_ALSO_NAMES = word_set("january april may june august march jan")
_ALSO_WORDS = word_set("may march mar august jan dec sat sun wed weds mon")
_MONTH_CUES = context_words.STRONG_PREPOSITIONS | word_set(
    "by from before after through between of for"
)
_ADDRESSING = word_set("speak spoke spoken talk talked talking write wrote said listen married")
_SEASONAL = word_set("offensive offensives campaign semester term session election elections")
_SEASON_LINKS = word_set("to and through")
_ONSETS = word_set("onset arrival coming approach")
_FRACTIONS = word_set("1/2 1/3 2/3 1/4 3/4 24/7")
#: What notes date without a preposition.
_NOTED = word_set(
    """admitted readmitted discharged seen reviewed transferred operated repaired excised removed
    inserted fitted installed ordered arrived shipped delivered signed filed submitted
    released vaccinated swabbed intubated extubated appointment"""
)
#: "Seen 2/12" is also two months, and "removed 3/10" a share.
_CLINICAL_UNITS = (5, 7, 10, 12)
_DAY_NAMES = frozenset(WEEKDAYS)
_BEFORE_THEN = word_set("by during around about until from since throughout in")
_PRONOUNS = word_set("i we you he she it they")


def is_confirmed(phrase: Phrase, expression: Expression) -> bool:
    return expression.doubt is None or _CONFIRMATIONS[expression.doubt](phrase, expression)


def _confirms_name(phrase: Phrase, expression: Expression) -> bool:
    is_capitalised = phrase.tokens.is_capitalised(phrase.start)
    if isinstance(expression, Recurrence):  # The Daily Mail
        opens_sentence = phrase.tokens.starts_sentence(phrase.start)
        if phrase.first == "quarterly":  # Mostly says what kind of report or dividend it is.
            return phrase.ends_here
        if phrase.first == "daily" and phrase.precedes_name:
            return False
        return not is_capitalised or (opens_sentence and not phrase.precedes_name)
    if phrase.is_in_date_range:
        return True
    if isinstance(expression, Weekday):
        if phrase.first in _ALSO_WORDS:
            is_cued = phrase.before in ("on", "by", "until", "till", "from", "since", "for")
            is_cued = is_cued or (is_capitalised and phrase.before in ("you", "due", "back"))
            is_cued = is_cued and (
                phrase.before != "for" or phrase.after != "to"
            )  # for Sun to sell
            return (
                is_cued and not phrase.precedes_name and (is_capitalised or phrase.first != "sun")
            )
        is_person = phrase.before in ("mr", "mr.", "mrs", "mrs.", "ms", "ms.")
        return not is_person and phrase.after not in ("times", "telegraph", "school", "mirror")
    if not isinstance(expression, Month) or phrase.first not in _ALSO_WORDS | _ALSO_NAMES:
        return (
            phrase.first.endswith(".")
            or len(phrase.first) > 3
            or phrase.before in context_words.PREPOSITIONS
        )
    if phrase.before in context_words.STRONG_PREPOSITIONS:
        return is_capitalised or phrase.ends_here or phrase.first not in _ALSO_WORDS
    if phrase.before in context_words.TITLES or phrase.follows_name or phrase.precedes_name:
        return False
    is_surname = (
        phrase.tokens.is_capitalised(phrase.start - 1)
        and phrase.before not in context_words.FUNCTION_WORDS
    )
    if phrase.first == "may" and (is_surname or phrase.before in _PRONOUNS):
        return False
    if phrase.before in _MONTH_CUES:
        return is_capitalised or phrase.ends_here
    if phrase.first == "march" and phrase.after in ("for", "of", "on"):
        return phrase.after == "of" and phrase.tokens.word(phrase.end + 1) in (
            "that",
            "this",
            "each",
        )
    if (
        not is_capitalised
        or phrase.after in context_words.HUMAN_VERBS
        or phrase.first in ("jan", "mar", "dec")
    ):
        return False
    if phrase.tokens.starts_sentence(phrase.start):
        return phrase.first not in ("may", "march") or phrase.after in ("was", "is", "'s", ":")
    is_addressed = phrase.before == "to" and phrase.tokens.word(phrase.start - 2) in _ADDRESSING
    return phrase.before not in context_words.BEFORE_PERSON and not is_addressed


def _confirms_season(phrase: Phrase, expression: Expression) -> bool:
    if phrase.follows_name or (
        phrase.precedes_name and phrase.tokens.is_capitalised(phrase.end - 1)
    ):
        return False
    if phrase.after == "of" and phrase.tokens.is_capitalised(phrase.end - 1):
        return False  # the Summer of Love
    word = phrase.tokens.word
    following = word(phrase.end + 1 + (word(phrase.end + 1) in ("early", "late", "the")))
    if phrase.after in _SEASON_LINKS and following in SEASONS:
        return True
    if phrase.before in _SEASON_LINKS and word(phrase.start - 2) in SEASONS:
        return phrase.after != "of"
    if phrase.before == "of" and word(phrase.start - 2) in _ONSETS:
        return phrase.first != "the"
    is_cued = phrase.before in context_words.STRONG_PREPOSITIONS or phrase.before in (
        "by",
        "before",
        "over",
        "through",
    )
    if phrase.last not in ("fall", "spring"):
        return is_cued or phrase.ends_here or phrase.after in _SEASONAL
    if phrase.after in _SEASONAL:
        return True
    return is_cued and phrase.after not in ("of", "in", "from") and phrase.ends_here


def _confirms_numbers(phrase: Phrase, expression: Expression) -> bool:
    before = phrase.tokens.word(phrase.start - 2) if phrase.before == ":" else phrase.before
    is_field = phrase.before == ":" and phrase.has_before(context_words.DATE_LABELS, 5)
    if before in context_words.DATE_LABELS or before == "on" or is_field:
        return phrase.after != "of" and not phrase.precedes_plural
    if phrase.has_before(_DAY_NAMES, 3) and "/" in phrase.first and phrase.ends_here:
        return phrase.first not in _FRACTIONS  # on Saturday evening, 6/30
    is_fraction = phrase.first in _FRACTIONS
    if before in ("since", "until", "till", "by", "before", "after") and not is_fraction:
        return phrase.ends_here and phrase.after != "of"
    if not is_fraction and _is_noted_day(phrase, expression):
        return True
    if phrase.after in ("season", "seasons"):
        return False
    is_padded = phrase.first[0] == "0" and phrase.first[1:2].isdigit()
    return is_padded or (
        phrase.end - phrase.start > 1 and phrase.ends_here and phrase.last.isdigit()
    )


def _is_noted_day(phrase: Phrase, expression: Expression) -> bool:
    """Match the terse "admitted 3/14", and "28/07", which nobody writes for a fraction."""
    if not isinstance(expression, NumericDay) or not phrase.ends_here or phrase.after == "of":
        return False
    if phrase.last[-2] == "0":
        is_number = (
            phrase.follows_name or phrase.before in context_words.LABELS or phrase.before == "."
        )
        return expression.first > 12 and not is_number
    return phrase.before in _NOTED and expression.second not in _CLINICAL_UNITS


def _confirms_day_number(phrase: Phrase, expression: Expression) -> bool:
    is_cued = (
        phrase.before in context_words.PREPOSITIONS - {"in", "of", "as", "into"}
        or phrase.before == "and"
    )
    if isinstance(expression, DayOfMonth) and expression.weekday:
        is_cued = phrase.after not in ("to", "-", "or", "and") or not phrase.last.isdigit()
    return is_cued and (phrase.ends_here or is_past_form(phrase.after)) and phrase.after != "of"


def _confirms_adverb(phrase: Phrase, expression: Expression) -> bool:
    """Tell "two days before, …" from "two days before the vote"."""
    is_punctuation = not phrase.after[-1].isalnum() and phrase.after not in ('"', "'", "`", "$")
    if phrase.last == "that":
        return phrase.ends_here
    if phrase.first == "the" and phrase.last != "following":  # the day before the vote
        return True
    if phrase.last == "on":
        return phrase.after in (",", ".", ";") and not phrase.tokens.starts_sentence(phrase.start)
    return is_punctuation or phrase.after in ("and", "but", "when", "in", "at", "on", "with")


def _confirms_noun_phrase(phrase: Phrase, expression: Expression) -> bool:
    if isinstance(expression, Vague):
        is_cued = phrase.last != "moment" or phrase.before in ("at", "for")
        return is_cued and phrase.ends_here and phrase.after not in ("of", "when", "that")
    if isinstance(expression, PartOfDay):
        if phrase.first == "overnight":
            return phrase.ends_here
        if phrase.event_of_day:
            return True
        is_cued = (
            phrase.before in context_words.PREPOSITIONS - {"of", "to", "for"}
            or phrase.before == "at"
        )
        return is_cued and phrase.after != "of" and not phrase.precedes_name
    if isinstance(expression, Stretch):
        return phrase.tokens.word(phrase.end - 2) != "-" and phrase.last.endswith("s")
    if isinstance(expression, Duration):
        is_offset = phrase.after in ("later", "earlier", "after", "before")
        return phrase.ends_here and phrase.before in ("for", "within", "in") or is_offset
    if phrase.after in ("ended", "ending"):
        return phrase.last != "year"
    if phrase.after == "'s" and isinstance(expression, Shift):
        return phrase.last != "century"
    return phrase.ends_here and phrase.after not in context_words.RESTRICTORS


def _confirms_weak(phrase: Phrase, expression: Expression) -> bool:
    """Of the weak readings, words alone confirm only a few set phrases."""
    if (phrase.before, phrase.first) in (("at", "present"), ("in", "future")):
        return phrase.ends_here
    if phrase.last in ("time", "period") and isinstance(expression, Vague):
        is_cued = phrase.before == "at" or (phrase.first != "the" and phrase.before in _BEFORE_THEN)
        is_named = phrase.after == "of" or (phrase.first == "the" and phrase.after[0].isalpha())
        return is_cued and not is_named
    if phrase.last == "day" and isinstance(expression, Shift):
        return phrase.event_of_day is not None
    if phrase.last == "date":
        return phrase.tokens.word(phrase.start - 1) not in ("up", "-", "date") and phrase.ends_here
    if isinstance(expression, Holiday):  # Christmas and New Year
        return phrase.before in ("at", "over", "and", "for", "until") and phrase.ends_here
    if isinstance(expression, Recurrence):  # in the mornings
        return (phrase.tokens.word(phrase.start - 2), phrase.before) == (
            "in",
            "the",
        ) and phrase.ends_here
    if "h" in phrase.tokens.words[phrase.start : phrase.end]:  # in H1, but not "in 1h20"
        is_code = phrase.tokens.is_capitalised(phrase.start + (phrase.first != "h"))
        return is_code and phrase.before in context_words.STRONG_PREPOSITIONS
    if phrase.first == "one":
        return phrase.before in context_words.MODALS
    is_range = (
        phrase.before in (*_DASHES, "to") and phrase.tokens.word(phrase.start - 2)[-1].isdigit()
    )
    return is_range and phrase.first == "present" and phrase.ends_here


_CONFIRMATIONS: dict[Doubt, Callable[[Phrase, Expression], bool]] = {
    Doubt.YEAR: confirms_year,
    Doubt.SPELLED_YEAR: confirms_spelled_year,
    Doubt.NAME: _confirms_name,
    Doubt.SEASON: _confirms_season,
    Doubt.NUMBERS: _confirms_numbers,
    Doubt.DAY_NUMBER: _confirms_day_number,
    Doubt.CLOCK: confirms_clock,
    Doubt.HOUR: confirms_hour,
    Doubt.NOUN_PHRASE: _confirms_noun_phrase,
    Doubt.PREPOSITION: _confirms_adverb,
    Doubt.DELAY: lambda phrase, expression: phrase.before == "in",
    Doubt.ENDED: lambda phrase, expression: phrase.after in ("ended", "ending"),
    Doubt.COUNT: confirms_count,
    Doubt.AGE: confirms_age,
    Doubt.DOSE: confirms_dose,
    Doubt.CLIPPED_LENGTH: confirms_clipped_length,
    Doubt.SHORT_YEAR: confirms_short_year,
    Doubt.WEAK: _confirms_weak,
}
