"""Contexts in which words that read as a time are none."""

import re

from ..grammar.expressions import (
    Duration,
    Expression,
    Holiday,
    MonthDay,
    OnDay,
    Range,
    Shift,
    Stretch,
    Vague,
    Weekday,
    Weekend,
    Within,
    Year,
)
from ..grammar.tense import tense_at
from ..grammar.verb_forms import Tense, is_past_form
from ..lexicon import context_words
from ..lexicon.time_words import MONTHS, PARTS_OF_DAY, UNITS, WEEKDAYS, word_set
from .phrase import Phrase
from .references import is_in_reference

_CLOCK_DIGITS = re.compile(r"(?:[01]\d|2[0-4])[0-5]\d|(?:[01]?\d|2[0-3])\.[0-5]\d")
_AFTER_FALSE_ZONE = word_set("scan head chest abdomen showed revealed reports states denies c")
_ALSO_TITLES = word_set("ms m l g x miles times")
_NOT_LENGTHS = {("all", "hours"), ("work", "hours"), ("office", "hours"), ("meeting", "minutes")}
_DEGREES, _COMPASS = word_set("degrees °"), word_set("north south east west n s e w")
_VOLUMES = word_set("l dl ml ul µl μl mm")
_NUMBER_SIGNS = word_set("no nos nr ref")
_PLACINGS = word_set("wins win firsts thirds victories starts")
_BEFORE_DAY = word_set("on from until since dated :")
_WISHES, _HAVE = word_set("good great nice lovely wonderful happy merry"), word_set("have")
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
    ("daily", "living"),
    ("night", "live"),
    ("easter", "island"),
    ("christmas", "island"),
}


def is_ruled_out(phrase: Phrase, expression: Expression) -> bool:
    """Tell whether the context shows that the words are no time, however sure the reading."""
    return (
        _is_inside_word(phrase)
        or _is_quantity_or_label(phrase, expression)
        or _is_age(phrase, expression)
        or _misreads_verb(phrase)
        or _is_idiom(phrase, expression)
        or _steals_number(phrase, expression)
        or _misreads_that(phrase)
        or _takes_count(phrase, expression)
        or _misreads_clock(phrase, expression)
        or _is_address(phrase)
        or _takes_item_number(phrase)
        or is_in_reference(phrase, expression)
    )


def _is_inside_word(phrase: Phrase) -> bool:
    tokens, start, end = phrase.tokens, phrase.start, phrase.end
    if _has_date_shape(phrase) and "_" in (phrase.before, phrase.after):
        return False  # sales_2022-09-30.csv
    if tokens.touches_previous(start):
        if phrase.before[-1].isalnum() or phrase.before in ("_", "\\"):
            return True
        if phrase.before == "/" and "/" in phrase.first and tokens.word(start - 2) in MONTHS:
            return True  # Mar/05/2021 holds no May.
        is_joined = tokens.touches_previous(start - 1) and tokens.word(start - 2).isalnum()
        if phrase.before in ".@" and is_joined and not tokens.is_capitalised(start):
            return True  # example.today
    return tokens.touches_previous(end) and (phrase.after[0].isalnum() or phrase.after in "_@")


def _is_quantity_or_label(phrase: Phrase, expression: Expression) -> bool:
    if phrase.last[-1].isdigit():
        unit = phrase.tokens.word(phrase.end + 1) if phrase.after == "-" else phrase.after
        is_name = unit in _ALSO_TITLES and phrase.tokens.is_capitalised(phrase.end)
        if unit in context_words.MEASURES and not (_has_date_shape(phrase) or is_name):
            return True
        if phrase.after == "-" and unit in UNITS:
            return True
        if (
            phrase.tokens.word(phrase.end + 1) == "/"
            and phrase.tokens.word(phrase.end + 2) in _VOLUMES
        ):
            return True  # 1183 U/L
    if phrase.first[0].isdigit():
        is_numbering = phrase.before in context_words.NUMBERED_THINGS and phrase.first.isdigit()
        is_numbering |= (
            phrase.before in (".", ":")
            and phrase.first.isdigit()
            and phrase.tokens.word(phrase.start - 2) in _NUMBER_SIGNS
            and not isinstance(expression, Within | MonthDay)
        )
        is_version = phrase.before in context_words.VERSIONS and "." in phrase.first
        if is_numbering or is_version or phrase.before in context_words.CURRENCIES:
            return True
        is_sure = expression.doubt is None and not isinstance(expression, Within)
        if phrase.before in context_words.LABELS and not is_sure and not _has_date_shape(phrase):
            return phrase.first.isdigit() or expression.doubt is not None
    return False


def _has_date_shape(phrase: Phrase) -> bool:
    """Tell a whole date or timestamp in one token from a number that ends a reading."""
    return len(phrase.last) >= 8 and any(phrase.last.count(mark) == 2 for mark in "-/:")


def _is_age(phrase: Phrase, expression: Expression) -> bool:
    if isinstance(expression, Year) and expression.lacks_century and phrase.last.endswith("s"):
        return phrase.before in ("his", "her", "their", "my", "your", "our")  # in his 80s
    if not isinstance(expression, Duration | Stretch):
        return False
    following = phrase.tokens.word(phrase.end + 1)
    return (
        (following if phrase.after == "-" else phrase.after) in ("old", "olds", "older", "younger")
        or (phrase.after, following) == ("of", "age")
        or phrase.before in ("aged", "age", "light")
    )


def _steals_number(phrase: Phrase, expression: Expression) -> bool:
    """The 16 in "1 February and 16 May", or in "May 3 and 16 others", ends no range."""
    if not isinstance(expression, Range):
        if phrase.before in MONTHS and phrase.tokens.word(phrase.start + 1) == "-":  # Dec 24-Jan 2
            return phrase.first.isdigit() and phrase.last in MONTHS and phrase.after[0].isdigit()
        is_between_days = phrase.before.isdigit() and phrase.after in MONTHS  # 30 June-2 July
        return is_between_days and phrase.first in MONTHS and isinstance(expression, MonthDay)
    if phrase.before in MONTHS and isinstance(expression.first, MonthDay | Within):
        return phrase.first[0].isdigit()  # Nor does the 8 in "May 8 to May 11" begin one.
    if not phrase.last[0].isdigit() or len(phrase.last) > 4:
        return False
    following = phrase.tokens.word(phrase.end + 1) if phrase.after == "of" else phrase.after
    is_list = phrase.tokens.word(phrase.end - 2) in ("and", "or")
    return not (phrase.last.isdigit() and len(phrase.last) == 4) and (
        following in MONTHS or (is_list and not phrase.ends_here)
    )


def _takes_count(phrase: Phrase, expression: Expression) -> bool:
    """Catch "in March 15 people died" and "on 12 March 1500 troops arrived"."""
    if not (phrase.last.isdecimal() and phrase.precedes_plural):
        return False
    if isinstance(expression, MonthDay):
        return phrase.before == "in" and is_past_form(phrase.tokens.word(phrase.end + 1))
    if isinstance(expression, Within | OnDay) and len(phrase.last) == 3:
        return True
    is_round = (
        len(phrase.last) == 4 and phrase.last.endswith("00") and phrase.last not in ("1900", "2000")
    )
    return is_round and isinstance(expression, Within)


def _is_idiom(phrase: Phrase, expression: Expression) -> bool:
    following = phrase.tokens.word(phrase.end + 1)
    after = following if phrase.after == "-" else phrase.after
    if _NAMES & {(phrase.before, phrase.first), (phrase.last, after), (phrase.after, following)}:
        return True
    if phrase.before in ("good", "dear") and phrase.first in PARTS_OF_DAY:
        return True
    if phrase.before in _WISHES and isinstance(expression, Weekend | Holiday | Weekday):
        return phrase.before in ("happy", "merry") or phrase.has_before(_HAVE, 3)
    if phrase.first == "cob" and not phrase.tokens.is_capitalised(phrase.start):
        return phrase.before != "by"
    if isinstance(expression, Year) and expression.lacks_century and phrase.last.endswith("0s"):
        return not context_words.TEMPERATURES.isdisjoint(
            phrase.tokens.words[max(phrase.start - 6, 0) : phrase.start]
        )
    if isinstance(expression, Shift) and expression.is_measured and phrase.after == "than":
        return phrase.last in ("later", "earlier")  # two days later than planned
    if isinstance(expression, Shift) and phrase.tokens.word(phrase.start - 2) == "turn":
        return phrase.before == "of"  # The turn of the century lies between two.
    if phrase.last == "soon" and tense_at(phrase.tokens, phrase.start, phrase.end) is Tense.PAST:
        return True  # It soon closed.
    if isinstance(expression, Vague):
        return (phrase.before, phrase.first) in _NOT_REFERENCES or (
            phrase.last,
            phrase.after,
        ) in _NOT_REFERENCES
    if phrase.first == phrase.last == "march" and phrase.before in ("the", '"', "his", "their"):
        return phrase.after in ("to", "on", ".", ",")  # the March on Rome
    if not isinstance(expression, Duration):
        return False
    if phrase.first == "years" and len(phrase.after) == 4 and phrase.after.isdigit():
        return True  # in the years 1751–1777
    if phrase.first == "mos" or (phrase.before, phrase.first) in _NOT_LENGTHS:
        return True
    if phrase.last in ("minutes", "seconds") and phrase.has_before(_DEGREES, 4):
        return phrase.after in _COMPASS or phrase.tokens.word(phrase.end + 2) == "seconds"
    if phrase.last == "seconds" and phrase.before in ("and", ","):  # four wins and two seconds
        return phrase.has_before(_PLACINGS, 2)
    if (phrase.first, phrase.last) == ("one", "day"):  # One day she left. It will one day fall.
        opens_story = phrase.tokens.starts_sentence(phrase.start) and phrase.after in _AFTER_OPENER
        return opens_story or phrase.before in context_words.MODALS
    return phrase.last == "quarters" and phrase.first in ("some", "many", "several")


def _misreads_clock(phrase: Phrase, expression: Expression) -> bool:
    """Catch the duration in "at 2310 hours", the letters in "at 4 a man" and "10:30 CT scan"."""
    if isinstance(expression, Duration):
        count = phrase.tokens.word(phrase.end - 2)
        if phrase.last not in ("hours", "hrs", "h") or not _CLOCK_DIGITS.fullmatch(count):
            return False
        number = Phrase(phrase.tokens, phrase.end - 2, phrase.end)
        return number.reads_as_clock and (
            number.before == "at" or "." not in count or count[0] in "012" and len(count) == 5
        )
    if phrase.last in ("a", "p"):
        return not phrase.tokens.touches_previous(phrase.end - 1)
    is_zone = phrase.last in ("ct", "pt", "local", "eastern", "pacific")
    return (
        is_zone
        and phrase.after.isalpha()
        and phrase.after in _AFTER_FALSE_ZONE
        or (phrase.last == "local" and not phrase.ends_here)
    )


def _takes_item_number(phrase: Phrase) -> bool:
    """Catch "12. May 2005 was wet" and "he was 12. May was wet", but not "12. May, 10:00"."""
    word = phrase.tokens.word
    if word(phrase.start + 1) != "." or word(phrase.start + 2) not in MONTHS:
        return False
    is_cued = phrase.before in _BEFORE_DAY or phrase.before in WEEKDAYS
    return phrase.end > phrase.start + 2 and not (is_cued or ":" in phrase.last)


def _is_address(phrase: Phrase) -> bool:
    """Catch "12 May Street" and "2014 NW 31st Avenue"."""
    if not phrase.precedes_name:
        return False
    for index in range(phrase.end, phrase.end + (4 if phrase.last.isdigit() else 1)):
        word = phrase.tokens.word(index)
        if word in context_words.STREETS:
            return phrase.end - phrase.start == 1 or phrase.last in MONTHS
        if not (phrase.tokens.is_capitalised(index) or word[0].isdigit()):
            break
    return False


def is_rate(phrase: Phrase, expression: Expression) -> bool:
    """Match "$5 million a year", which is marked only if the tagger asks for it."""
    return (
        isinstance(expression, Duration)
        and phrase.first in ("a", "an")
        and phrase.end - phrase.start == 2
        and (phrase.before[-1].isdigit() or phrase.before in context_words.MEASURES)
    )


def _misreads_that(phrase: Phrase) -> bool:
    """Catch the conjunction in "said that Monday's vote" and "found that the fall"."""
    if phrase.first != "that":
        return False
    following = phrase.tokens.word(phrase.start + 1)
    is_subject = phrase.before in _SAYING and (
        phrase.after == "'s" or phrase.after in _VERBS_OF_BEING or phrase.precedes_name
    )
    return following in ("the", "sun") or (is_subject and following in context_words.CALENDAR_NAMES)


def _misreads_verb(phrase: Phrase) -> bool:
    """Catch the verbs in "the first may fail" and "20 march on the capital"."""
    if phrase.last not in _ALSO_VERBS or phrase.tokens.is_capitalised(phrase.end - 1):
        return phrase.first in _ALSO_VERBS and _is_uncued_lower_case(phrase)
    if phrase.last == "may" and not phrase.ends_here:
        return phrase.before not in ("in", "on", "since", "until") and phrase.first != "last"
    if phrase.first in ("last", "next", "early"):
        return (
            phrase.before in context_words.DETERMINERS - {"this", "that"} and phrase.last == "march"
        )
    ends_sentence = not phrase.after[0].isalnum() and phrase.end - phrase.start > 1
    is_date = ends_sentence and (phrase.first[0].isdigit() or phrase.first == "this")
    return phrase.before not in context_words.PREPOSITIONS and not is_date


def _is_uncued_lower_case(phrase: Phrase) -> bool:
    is_lower = not phrase.tokens.is_capitalised(phrase.start)
    return (
        is_lower
        and phrase.before not in context_words.PREPOSITIONS
        and not phrase.last[0].isdigit()
    )
