"""The tense of the clause around a time expression, from its words alone."""

from enum import Enum, auto

from .lexer import Tokens
from .lexicon import word_set


class Tense(Enum):
    EARLIER_PAST = auto()  # had left
    PAST = auto()
    PRESENT = auto()
    FUTURE = auto()


_REACH = 30
_FUTURE = word_set("will 'll shall won't gonna upcoming let")
_MODALS = word_set("can could should must might would can't cannot shouldn't please")
_PRESENT = word_set(
    """is are am 're 'm isn't aren't begins starts opens closes ends expires arrives leaves resumes
    returns runs takes goes comes meets"""
)
_PAST = word_set(
    """was were wasn't weren't did didn't couldn't said told went came took made got gave left met
    began became broke brought bought built caught chose drew drove ate fell felt flew fled fought
    found froze grew heard held kept knew led lost paid ran rang rose sank sat saw sent shot slept
    sold spent spoke stole stood struck swept taught thought threw understood withdrew woke won wore
    wrote been born hit set put cut quit shut read hurt hid hung dug drank sang swam blew bit beat
    burst overran undertook oversaw upheld sought lay done gone seen taken given known written
    fallen risen"""
)
_NOT_PAST = word_set("need feed speed indeed proceed exceed succeed hundred united red bed limited")
#: Before "to", "for" or "on", these point ahead even when they look like a past form.
_PLANS = word_set(
    """expected expects expect scheduled rescheduled slated planned plans plan planning due set
    going likely hope hopes intend intends aim aims want wants need needs supposed booked postponed
    adjourned delayed poised like promised agreed offered pledged vowed threatened rebooked has
    have"""
)
_AUXILIARIES = word_set("be been being not also still already only just then now never all")
_SUBJECTS = word_set(", i we you he she it they the there")
_PAYABLE = word_set("payable due effective expiring maturing deadline")


def tense_at(tokens: Tokens, start: int, end: int) -> Tense | None:
    """Return the tense of the nearest verb to the left, or else to the right, in the sentence."""
    previous = tokens.word(start - 1)
    if previous == "since":
        return Tense.EARLIER_PAST
    if previous in _PAYABLE or (
        previous in ("on", "in", "by") and tokens.word(start - 2) in _PAYABLE
    ):
        return Tense.FUTURE
    opener = tokens.word(start - 2) if previous in ("on", "in", "by", "at") else previous
    if opener in ("and", "but", ";") and tokens.word(end) in _SUBJECTS:
        return _tense_to_right(tokens, end)
    tense = _tense_to_left(tokens, start) or _tense_to_right(tokens, end)
    return tense or (Tense.PAST if tokens.word(end) == "'s" else None)


def _tense_to_left(tokens: Tokens, start: int) -> Tense | None:
    for index in range(start - 1, max(start - _REACH, -1), -1):
        if tokens.starts_sentence(index + 1):
            break
        if tense := _tense_of_word(tokens, index):
            return tense
    return None


def _tense_to_right(tokens: Tokens, end: int) -> Tense | None:
    for index in range(end, min(end + _REACH, len(tokens))):
        if tokens.starts_sentence(index):
            break
        if tense := _tense_of_word(tokens, index):
            return tense
    return None


def _tense_of_word(tokens: Tokens, index: int) -> Tense | None:
    word = tokens.words[index]
    if word in _FUTURE or word in _MODALS:
        return Tense.PAST if tokens.word(index + 1) == "have" else Tense.FUTURE
    if word in _PLANS and tokens.word(index + 1) in ("to", "for", "until"):
        return None if _auxiliary_before(tokens, index) == "had" else Tense.FUTURE
    if word in _PRESENT:
        following = tokens.word(index + 1)
        return Tense.FUTURE if following in _PLANS or following == "to" else Tense.PRESENT
    if word == "had":
        is_auxiliary = any(map(is_past_form, tokens.words[index + 1 : index + 3]))
        return Tense.EARLIER_PAST if is_auxiliary else Tense.PAST
    if not is_past_form(word):
        return None
    auxiliary = _auxiliary_before(tokens, index)
    if auxiliary == "had":
        return Tense.EARLIER_PAST
    if (
        tokens.word(index - 1) in ("be", "to")
        or auxiliary in _FUTURE | _MODALS
        or auxiliary in ("is", "are", "the", "a", "an")
    ):
        return None  # A passive or an adjective: the tense is on another word.
    return Tense.PAST


def is_past_form(word: str) -> bool:
    return word in _PAST or (word.endswith("ed") and word not in _NOT_PAST)


def _auxiliary_before(tokens: Tokens, index: int) -> str:
    for before in range(index - 1, index - 4, -1):
        word = tokens.word(before)
        if word not in _AUXILIARIES and not word.endswith("ly"):
            break
    return word
