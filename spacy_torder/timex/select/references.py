"""Years and dates that only identify a law, a judgment, a ticket or a telephone."""

import re

from ..grammar.expressions import Expression, Named, Range, Within, Year
from ..lexicon.context_words import PREPOSITIONS
from ..lexicon.time_words import word_set
from .phrase import Phrase

_LAWS = word_set(
    """act acts regulations regulation rules order code ordinance directive convention scheme bill
    measure decree statute"""
)
_REPORTS = word_set("echr reports ecr §")
_CITING = word_set("v v. vs supp ibid")
_IN_TITLES = word_set("today tonight tomorrow yesterday noon midnight week year years days hours")
_REACH = 30
#: The reporter and the page before the bracket in "412 F.2d 88 (9th Cir. 1969)".
_REPORTER = re.compile(
    r"\d (?:[A-Z][\w.' ]{0,20}[.a-zA-Z] ?)\d+(?:, \d+(?:[-–]\d+)?)? ?\([^()]{0,25}$"
)
_AUTHORS = re.compile(r"et al\.?,? \(?$")
_PARTIES = re.compile(r" v\.? (?:[A-Z][\w.'&-]*,? (?:(?:of|the|and|for) )*){1,6}[(\[]$")
_FILE_NAME = re.compile(r"[\w-]{0,60}\.[a-z][a-z0-9]{1,3}\b")
_WORKS = word_set("read reading watched watching novel film movie album song titled entitled")
_TELEPHONE = re.compile(r"\+\d[\d ().-]{1,14}$")


def is_in_reference(phrase: Phrase, expression: Expression) -> bool:
    if isinstance(expression, Year | Range) and len(phrase.first) == 4 and phrase.first.isdigit():
        return (
            _names_law(phrase)
            or _names_report(phrase)
            or _is_in_code(phrase)
            or _is_cited(phrase)
            or _is_title(phrase)
        )
    if isinstance(expression, Within):
        return _is_cited(phrase)
    return not isinstance(expression, Named) and _is_in_quoted_title(phrase)


def _is_in_quoted_title(phrase: Phrase) -> bool:
    """Match the last words of "High Noon" and "This Week", in quotation marks and capitals."""
    tokens, last = phrase.tokens, phrase.end - 1
    if not (
        phrase.last in _IN_TITLES
        and tokens.is_capitalised(last)
        and tokens.is_capitalised(last - 1)
    ):
        return False
    return tokens.is_quoted(last) and tokens.text[tokens.starts[last] : tokens.ends[last]].istitle()


def _names_law(phrase: Phrase) -> bool:
    """Match "the Works Act, 1962" and "the Building Regulations 2010"."""
    name = phrase.start - 1 - (phrase.before in (",", "of"))
    tokens = phrase.tokens
    if tokens.word(name) in _LAWS and tokens.is_capitalised(name):
        return not tokens.starts_sentence(name)
    is_short_title = phrase.before == "the" and phrase.after in _LAWS  # the 1962 Act
    return is_short_title and tokens.is_capitalised(phrase.end)


def _names_report(phrase: Phrase) -> bool:
    """Match "[2019] UKSC 5", "(1990) 12 EHRR 1", "ECHR 2005-X" and "412 F.2d 88 (1969)"."""
    tokens = phrase.tokens
    if phrase.before in _REPORTS and (
        tokens.is_capitalised(phrase.start - 1) or phrase.before == "§"
    ):
        return True
    if phrase.after == "-" and not tokens.word(phrase.end + 1).strip("ivx"):
        return True
    if phrase.after not in (")", "]"):
        return _AUTHORS.search(_text_before(phrase)) is not None
    volume = tokens.word(phrase.end + 1).isdigit()
    series = phrase.end + 1 + volume
    is_series = (
        tokens.is_capitalised(series)
        and tokens.text[tokens.starts[series] : tokens.ends[series]].isupper()
    )
    if is_series and (volume or phrase.after == "]") and phrase.before in ("(", "["):
        return True
    before = _text_before(phrase)
    return any(pattern.search(before) for pattern in (_REPORTER, _AUTHORS, _PARTIES))


def _is_title(phrase: Phrase) -> bool:
    """Match "she read 1984" and "they watched 2001: A Space Odyssey"."""
    tokens = phrase.tokens
    if phrase.before in _WORKS:
        return phrase.ends_here or phrase.precedes_name
    has_subtitle = phrase.after == ":" and all(
        map(tokens.is_capitalised, (phrase.end + 1, phrase.end + 2))
    )
    return (
        has_subtitle
        and phrase.before.isalpha()
        and phrase.before not in PREPOSITIONS
        and not tokens.opens_line(phrase.start)
    )


def _is_in_code(phrase: Phrase) -> bool:
    """Match "CVE-2021-4428", "report-2019.pdf" and "+44 20 2010 1987"."""
    tokens, start, end = phrase.tokens, phrase.start, phrase.end
    if _FILE_NAME.match(tokens.text, tokens.ends[end - 1]):
        return True
    if (
        phrase.before == "-"
        and tokens.word(start - 2).isalpha()
        and tokens.touches_previous(start - 1)
    ):
        return tokens.text[tokens.starts[start - 2] : tokens.ends[start - 2]].isupper()
    is_grouped = phrase.before[-1].isdigit() or phrase.before in (")", "-")
    return is_grouped and _TELEPHONE.search(_text_before(phrase)) is not None


def _is_cited(phrase: Phrase) -> bool:
    """Match the date in "(see Lind v. Norway, no. 123/04, § 45, 12 May 2005)"."""
    if phrase.before not in (",", "of") or phrase.after not in (")", ";", ","):
        return False
    has_parties = has_number = False
    for index in range(phrase.start - 1, max(phrase.start - _REACH, -1), -1):
        word = phrase.tokens.words[index]
        if word in ("(", ";") and has_parties:
            return True
        has_parties |= word in _CITING
        has_number |= word in ("§", "no", "nos") and phrase.before == ","
        if has_parties and has_number:
            return True
        if word in (";", "\n"):
            break
    return False


def _text_before(phrase: Phrase) -> str:
    end = phrase.tokens.starts[phrase.start]
    return phrase.tokens.text[max(end - 70, 0) : end]
