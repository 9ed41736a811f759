"""The contexts that confirm a time of day: "at 9", "3:16", "about 1830"."""

from ..grammar.expressions import Expression, OnDay, Range
from ..lexicon import context_words
from ..lexicon.time_words import DAYS_FROM_TODAY, PARTS_OF_DAY, WEEKDAYS, word_set
from .phrase import Phrase

_PRICE_VERBS = word_set("closed opened stood valued priced traded trading peaked sold bought aged")
_BEFORE_HOUR = (
    context_words.MEETING
    | context_words.CALENDAR_NAMES
    | {*DAYS_FROM_TODAY, *PARTS_OF_DAY, "tonight"}
)
_BEFORE_HOURS = {*WEEKDAYS, *DAYS_FROM_TODAY, *PARTS_OF_DAY} | word_set("tonight open meet meeting")
_PLACES = word_set("there here home back bed")
_ROUGHLY = word_set("about around approximately")
_MILITARY_CUES = _ROUGHLY | word_set("at until till by before after from to between and near")
_NEAR_YEARS = 15
_CLOCK_CUES = context_words.PREPOSITIONS | word_set("at about @ ~ was is 's")


def is_military_time(phrase: Phrase) -> bool:
    """Match "about 1830" in a text that writes its times so."""
    digits, tokens = phrase.first, phrase.tokens
    is_clock = len(digits) == 4 and digits.isdecimal() and digits < "24" and digits[2] < "6"
    is_stamp = phrase.after == ":" and tokens.opens_entry(phrase.start)
    if not (
        is_clock and (phrase.before in _MILITARY_CUES or is_stamp) and tokens.has_military_time
    ):
        return False
    if phrase.before == "at" or _ends_list_of_clocks(phrase):
        return True
    # A war's history has both "at 0630" and "by 1944".
    near_years = sum(abs(year - int(digits)) <= _NEAR_YEARS for year in tokens.plain_years)
    if phrase.before in _ROUGHLY:
        return near_years < 4
    pair = (tokens.word(phrase.start + step) for step in (-2, 0, 2))
    is_round = all(word[-1] in "05" for word in pair if len(word) == 4 and word.isdecimal())
    return not (near_years or "1950" < digits < "2040") and (is_round or digits < "1700")


def _ends_list_of_clocks(phrase: Phrase) -> bool:
    """Match "at 1433 and 1713"."""
    cue, first = (phrase.tokens.word(phrase.start - step) for step in (3, 2))
    return (cue, phrase.before) == ("at", "and") and len(first) == 4 and first.isdecimal()


def confirms_clock(phrase: Phrase, expression: Expression) -> bool:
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


def confirms_hour(phrase: Phrase, expression: Expression) -> bool:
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
