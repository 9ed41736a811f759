"""For each kind of doubt, the contexts that confirm a latent reading."""

from collections.abc import Callable

from ..grammar.expressions import (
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
from ..grammar.verb_forms import is_past_form
from ..lexicon import context_words
from ..lexicon.time_words import DAYS_FROM_TODAY, PARTS_OF_DAY, SEASONS, WEEKDAYS, word_set
from ..lexicon.tokens import DASH
from .counts import confirms_age, confirms_count
from .phrase import Phrase
from .shorthand import confirms_clipped_length, confirms_dose

_DASHES = ("-", DASH)
_ALSO_NAMES = word_set("january april may june august march jan")
_ALSO_WORDS = word_set("may march mar august jan dec sat sun wed weds mon")
_MONTH_CUES = context_words.STRONG_PREPOSITIONS | word_set(
    "by from before after through between of for"
)
_PRICE_VERBS = word_set("closed opened stood valued priced traded trading peaked sold bought aged")
_ADDRESSING = word_set("speak spoke spoken talk talked talking write wrote said listen married")
_BEFORE_HOUR = (
    context_words.MEETING
    | context_words.CALENDAR_NAMES
    | {*DAYS_FROM_TODAY, *PARTS_OF_DAY, "tonight"}
)
_BEFORE_HOURS = {*WEEKDAYS, *DAYS_FROM_TODAY, *PARTS_OF_DAY} | word_set("tonight open meet meeting")
_PLACES = word_set("there here home back bed")
_REACHING = word_set("came comes amounted amounts rose climbed jumped")
_ROUGHLY = word_set("about around approximately")
_SEASONAL = word_set("offensive offensives campaign semester term session election elections")
_FRACTIONS = word_set("1/2 1/3 2/3 1/4 3/4 24/7")
_DAY_NAMES = frozenset(WEEKDAYS)
_HISTORY_HEADS = word_set("p pmh pmhx psh hx")
_MILITARY_CUES = _ROUGHLY | word_set("at until till by before after from to between and near")
_NEAR_YEARS = 15
_BEFORE_THEN = word_set("by during around about until from since throughout in")
_PRONOUNS = word_set("i we you he she it they")
_CLOCK_CUES = context_words.PREPOSITIONS | word_set("at about @ ~ was is 's")


def is_confirmed(phrase: Phrase, expression: Expression) -> bool:
    return expression.doubt is None or _CONFIRMATIONS[expression.doubt](phrase, expression)


def _confirms_year(phrase: Phrase, expression: Expression) -> bool:
    tokens = phrase.tokens
    if phrase.first.startswith("'"):
        return phrase.after != "'" and not tokens.touches_previous(phrase.start)
    if not phrase.first.isdigit():
        return True
    if is_military_time(phrase):
        return False
    year = int(phrase.first)
    outer = (
        tokens.word(phrase.start - 2) if phrase.before in _DASHES else tokens.word(phrase.end + 1)
    )
    is_range = (phrase.before in _DASHES or phrase.after in _DASHES) and len(outer) == 4
    if is_range and outer.isdecimal():
        is_labelled = phrase.before in _DASHES and tokens.word(phrase.start - 3) in ("pages", "pp")
        return 0 < abs(int(outer) - year) < 150 and not is_labelled
    if (phrase.before == "-" and outer not in ("pre", "post")) or phrase.before in ("+", "=", "/"):
        return False
    if phrase.after == "-" and outer.isdigit() and phrase.end - phrase.start == 1:
        return False  # A telephone number.
    if (
        phrase.before in context_words.STRONG_PREPOSITIONS
        or phrase.before in context_words.DATE_LABELS
    ):
        return not (year % 100 == 0 and year != 2000 and phrase.precedes_plural)
    if _is_amount(phrase):
        return False
    if phrase.after in context_words.DATED_PLURALS and 1900 < year < 2060:
        return phrase.before not in context_words.QUANTIFYING - {"than", "over"}
    if phrase.before in ("about", "least"):  # in or about 1520, until at least 2014
        skipped = phrase.before == "least" or tokens.word(phrase.start - 2) == "or"
        preposition = tokens.word(phrase.start - 2 - skipped)
        return preposition in context_words.STRONG_PREPOSITIONS and phrase.ends_here
    if phrase.after in ("onwards", "onward", "'s"):
        return True
    if phrase.follows_name:  # s/p CABG 2019
        is_history = phrase.has_before(_HISTORY_HEADS, 4)
        return (isinstance(expression, Range) or is_history) and phrase.ends_here
    if phrase.before in context_words.QUANTIFYING or phrase.before == "at":
        return False
    if tokens.starts_sentence(phrase.start) and tokens.is_capitalised(phrase.end):
        return year % 100 != 0 or year in (1900, 2000)  # An entry in a chronology.
    if phrase.before in context_words.DETERMINERS:
        return year > 1500 and not (year % 100 == 0 and year != 2000 and phrase.precedes_plural)
    if phrase.before in context_words.PREPOSITIONS or phrase.before in ("(", "and", "c", "."):
        return not phrase.precedes_plural and (year >= 1700 or year % 50 != 0)
    if isinstance(expression, Range) and phrase.ends_here and is_past_form(phrase.before):
        return True  # rebuilt 1710-12
    return not phrase.precedes_plural and (
        1800 < year < 2060 or tokens.starts_sentence(phrase.start)
    )


def is_military_time(phrase: Phrase) -> bool:
    """Match "about 1830" in a text that writes its times so."""
    digits, tokens = phrase.first, phrase.tokens
    is_clock = len(digits) == 4 and digits.isdigit() and digits < "24" and digits[2] < "6"
    if not (is_clock and phrase.before in _MILITARY_CUES and tokens.has_military_time):
        return False
    if phrase.before == "at":
        return True
    # A war's history has both "at 0630" and "by 1944".
    near_years = sum(abs(year - int(digits)) <= _NEAR_YEARS for year in tokens.plain_years)
    if phrase.before in _ROUGHLY:
        return near_years < 4
    return not (near_years or "1950" < digits < "2040")


def _is_amount(phrase: Phrase) -> bool:
    """Catch "a crowd of 1800", "1999 of them", "sshd[1999]" and the end of "020 7946 2018"."""
    word = phrase.tokens.word
    if (
        phrase.before in ("is", "was", "of", ":")
        and word(phrase.start - 2) in context_words.AMOUNTS
    ):
        return word(phrase.start - 3) != "the" or phrase.before != "of"
    if phrase.before == "to" and word(phrase.start - 2) in _REACHING:
        return True
    if (phrase.after, word(phrase.end + 1)) in (("of", "them"), ("of", "these"), ("out", "of")):
        return True
    if phrase.before == "[":
        return phrase.tokens.touches_previous(phrase.start - 1)
    follows_digits = phrase.before.isdecimal() and 3 <= len(phrase.before) <= 4
    return follows_digits and phrase.ends_here and not 1000 <= int(phrase.before) < 2200


def _confirms_short_year(phrase: Phrase, expression: Expression) -> bool:
    """Match "founded in 793", but not "in 793 cases" or "1 in 500"."""
    outer = phrase.tokens.word(phrase.start - 2)
    is_free = phrase.ends_here or (phrase.precedes_name and not phrase.precedes_plural)
    if phrase.before not in ("in", "since", "until") or not is_free:
        return False
    if (
        phrase.after in ("of", "out", "-", "/", "(", "to", "or")
        or outer[-1].isdigit()
        or outer in ("one", "result", "resulted", "resulting")
    ):
        return False
    return (
        "." in phrase.first
        or phrase.tokens.starts_sentence(phrase.start - 1)
        or phrase.has_before(context_words.HISTORIC_ACTS, 4)
    )


def _confirms_spelled_year(phrase: Phrase, expression: Expression) -> bool:
    is_cued = phrase.before in context_words.STRONG_PREPOSITIONS or phrase.ends_here
    return phrase.before in context_words.PREPOSITIONS and is_cued and not phrase.precedes_plural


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
    if phrase.after in ("to", "and", "through") and phrase.tokens.word(phrase.end + 1) in SEASONS:
        return True
    is_cued = phrase.before in context_words.STRONG_PREPOSITIONS or phrase.before in (
        "by",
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
    is_padded = phrase.first[0] == "0" and phrase.first[1:2].isdigit()
    return is_padded or (
        phrase.end - phrase.start > 1 and phrase.ends_here and phrase.last.isdigit()
    )


def _confirms_day_number(phrase: Phrase, expression: Expression) -> bool:
    is_cued = (
        phrase.before in context_words.PREPOSITIONS - {"in", "of", "as", "into"}
        or phrase.before == "and"
    )
    if isinstance(expression, DayOfMonth) and expression.weekday:
        is_cued = phrase.after not in ("to", "-", "or", "and") or not phrase.last.isdigit()
    return is_cued and (phrase.ends_here or is_past_form(phrase.after)) and phrase.after != "of"


def _confirms_clock(phrase: Phrase, expression: Expression) -> bool:
    if phrase.before in context_words.SCORING or phrase.tokens.word(
        phrase.start - 2
    ) in context_words.LABELS - {"line"}:
        return phrase.before == "at"
    if phrase.before in ("in", "of") or phrase.after in ("ratio", "scale", "split", "mix"):
        return False  # She finished in 3:05.
    if phrase.first.isdigit():
        is_continental = phrase.last.isdigit() and int(phrase.first) > 12  # 14h30, unlike 1h20
        return phrase.first[0] == "0" or phrase.reads_as_clock or is_continental
    is_padded = phrase.first[2:3] == ":"
    if not is_padded and _is_ratio(phrase):
        return False
    return (
        phrase.before in _CLOCK_CUES
        or not phrase.follows_name
        or (is_padded and phrase.first < "1")
    )


def _is_ratio(phrase: Phrase) -> bool:
    return phrase.before not in _CLOCK_CUES - {"to"} and phrase.has_before(context_words.MIXING, 6)


def _confirms_hour(phrase: Phrase, expression: Expression) -> bool:
    before, outer = phrase.before, phrase.tokens.word(phrase.start - 2)
    if isinstance(expression, Range):
        return _confirms_hours(phrase)
    if phrase.first.isdigit() and is_military_time(phrase) and not phrase.precedes_plural:
        return phrase.after != "of" and outer not in _PRICE_VERBS
    if before in ("about", "around", "approximately") and outer in ("at", "by", "until"):
        before, outer = outer, phrase.tokens.word(phrase.start - 3)
    if before not in ("at", "by", "until", "till", "around", "about", "before", "after"):
        return False
    following = phrase.tokens.word(phrase.end + 1)
    if isinstance(expression, OnDay) or (phrase.after == "on" and following in WEEKDAYS):
        return outer not in _PRICE_VERBS and before != "by" or phrase.last in PARTS_OF_DAY
    is_military = phrase.first.isdigit() and len(phrase.first) == 4
    if is_military and phrase.first[0] == "0":
        return True
    if not phrase.ends_here or phrase.after in ("of", "to", "in", "a", "or", "-", "out"):
        return False
    if is_military:
        is_dated = len(outer) == 4 and outer.isdigit()  # on 9 May 2023 at 1900
        return (
            before == "at" and outer not in _PRICE_VERBS and (is_dated or phrase.first[2:] != "00")
        )
    if outer in ("is", "was", "'s", "be"):  # Dinner is at 7.
        outer = phrase.tokens.word(phrase.start - 3)
    return outer in (_BEFORE_HOUR if before == "at" else _PLACES)


def _confirms_hours(phrase: Phrase) -> bool:
    if not phrase.ends_here or phrase.after == "of":
        return False
    if len(phrase.first) == len(phrase.last) == 4 and phrase.first.isdigit():
        is_padded = "0" in (phrase.first[0], phrase.last[0]) and phrase.last[3] in "05"
        is_cued = phrase.before in ("from", "between") and is_military_time(phrase)
        is_number = phrase.before[-1].isdigit() or phrase.before in context_words.LABELS
        return (is_padded and phrase.first[3] in "05" and not is_number) or is_cued
    outer = phrase.tokens.word(phrase.start - 2)
    return phrase.before == "open" or (
        phrase.before in ("from", "between") and outer in _BEFORE_HOURS
    )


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
    Doubt.DELAY: lambda phrase, expression: phrase.before == "in",
    Doubt.ENDED: lambda phrase, expression: phrase.after in ("ended", "ending"),
    Doubt.COUNT: confirms_count,
    Doubt.AGE: confirms_age,
    Doubt.DOSE: confirms_dose,
    Doubt.CLIPPED_LENGTH: confirms_clipped_length,
    Doubt.SHORT_YEAR: _confirms_short_year,
    Doubt.WEAK: _confirms_weak,
}
