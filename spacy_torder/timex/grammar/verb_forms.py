"""The tense that one word shows, given its neighbours."""

from enum import Enum, auto

from ..lexicon import verbs
from ..lexicon.context_words import CALENDAR_NAMES, PREPOSITIONS
from ..lexicon.tokens import Tokens


class Tense(Enum):
    EARLIER_PAST = auto()  # had left
    PAST = auto()
    PLANNED = auto()  # was to leave: ahead of a past time, so a story stays in its own years
    PRESENT = auto()
    TIMETABLED = auto()  # opens in May, is flying on Monday
    FUTURE = auto()


def is_past_form(word: str) -> bool:
    return word in verbs.PAST or (word.endswith("ed") and word not in verbs.NOT_PAST)


def tense_of_word(tokens: Tokens, index: int) -> Tense | None:
    word = tokens.word(index)
    if word in ("come", "become", "run") and tokens.word(index - 1) in ("has", "have"):
        return Tense.PAST
    if word not in verbs.MARKERS and not word.endswith("ed"):
        previous = tokens.word(index - 1)
        if previous in verbs.PERSONS:
            is_verb = word.isalpha() and word not in verbs.TIMELESS and not word.endswith("ly")
            is_verb = is_verb and not tokens.is_capitalised(index)  # Charles I Street
            return Tense.PRESENT if is_verb and not _is_question(tokens, index) else None
        return None
    following = tokens.word(index + 1)
    if word in verbs.MODALS:
        if following == "have" and is_past_form(tokens.word(index + 2)):
            return Tense.PAST
        if following == "not" and word in ("could", "would"):
            return Tense.PAST  # She could not be reached on Friday.
        return Tense.PLANNED if word == "would" else Tense.FUTURE
    if word == "am" and "i" not in (tokens.word(index - 1), following):
        return None  # 9 am
    if word in verbs.TIMETABLED_PLURAL:
        is_present = is_plural_verb(tokens, index) or tokens.word(index - 1) in verbs.PERSONS
        return Tense.PRESENT if is_present and not _is_question(tokens, index) else None
    if word == "'s":
        is_verb = tokens.word(index - 1) in ("he", "she", "it") and following.endswith("ing")
        return Tense.PRESENT if is_verb else None
    if word == "speaking":
        return Tense.PAST if tokens.starts_sentence(index) else None
    if word == "according":  # to a statement on Monday
        return None if verbs.OUTCOMES.isdisjoint(tokens.words[index : index + 5]) else Tense.PAST
    if word in ("need", "want") and tokens.word(index - 1) in ("i", "we", "and", "but"):
        return Tense.FUTURE
    if word == "expected" and (following in ("on", "by") or following in CALENDAR_NAMES):
        return _tense_of_plan(tokens, index)
    if word in ("was", "were") and following in verbs.DEPARTING:  # said that he was leaving
        is_reported = not verbs.ANNOUNCING.isdisjoint(tokens.words[max(index - 3, 0) : index])
        return Tense.PLANNED if is_reported else Tense.PAST
    if word == "see":
        return Tense.FUTURE if following == "you" else None
    if word in verbs.CHARGES and following in ("of", "with", "for", "you", "about"):
        return Tense.PAST
    if (word in verbs.PLANS and following in ("to", "for", "until")) or (
        word in verbs.REQUESTS and _has_infinitive(tokens, index)
    ):
        return _tense_of_plan(tokens, index)
    if word in verbs.PRESENT:
        return Tense.FUTURE if following in verbs.PLANS or following == "to" else Tense.PRESENT
    if word == "had":
        is_auxiliary = any(map(is_past_form, tokens.words[index + 1 : index + 3]))
        return Tense.EARLIER_PAST if is_auxiliary else Tense.PAST
    return _tense_of_past_form(tokens, index) if is_past_form(word) else None


def _is_question(tokens: Tokens, verb: int) -> bool:
    return tokens.word(verb - 2) in verbs.MODALS or tokens.word(verb - 2) == "did"


def _has_infinitive(tokens: Tokens, verb: int) -> bool:
    """A time before the "to" is that of the request: "asked them on Monday to leave"."""
    for word in tokens.words[verb + 1 : verb + 6]:
        if word in ("to", "on", "in", ".") or word in CALENDAR_NAMES:
            return word == "to"
    return False


def _tense_of_plan(tokens: Tokens, index: int) -> Tense | None:
    auxiliary = auxiliary_before(tokens, index)
    if auxiliary == "had":
        return None
    is_past = auxiliary in ("was", "were") or (
        is_past_form(tokens.words[index]) and auxiliary not in ("is", "are", "has", "have", "'s")
    )
    return Tense.PLANNED if is_past else Tense.FUTURE


def _tense_of_past_form(tokens: Tokens, index: int) -> Tense | None:
    previous, auxiliary = tokens.word(index - 1), auxiliary_before(tokens, index)
    if auxiliary == "had":
        return Tense.EARLIER_PAST
    if previous == "be" and auxiliary == "to":
        is_complement = tokens.word(index - 3) in verbs.MARKERS or is_past_form(
            tokens.word(index - 3)
        )
        return None if is_complement else Tense.PLANNED  # A report to be published in May.
    is_name = tokens.is_capitalised(index) and previous.isalpha()
    is_name = is_name and not tokens.is_capitalised(index - 1)
    if is_name or previous in ("be", "to") or auxiliary in verbs.BEFORE_PARTICIPLE:
        return None
    return Tense.PAST


def auxiliary_before(tokens: Tokens, index: int) -> str:
    for before in range(index - 1, index - 4, -1):
        word = tokens.word(before)
        if word not in verbs.ADVERBS and not word.endswith("ly"):
            break
    return word


def is_plural_verb(tokens: Tokens, index: int) -> bool:
    subject = tokens.word(index - 1)
    if tokens.words[index] not in verbs.TIMETABLED_PLURAL:
        return False
    is_plural = (
        len(subject) > 3 and subject.endswith("s") and not subject.endswith(("ss", "is", "us"))
    )
    is_object = tokens.word(index - 2) in PREPOSITIONS | {"a", "an"}
    return subject in ("i", "we", "they") or (is_plural and not is_object)


def is_progressive(tokens: Tokens, index: int) -> bool:
    auxiliary = tokens.word(index - 1)
    is_be = auxiliary in verbs.BE or (
        auxiliary == "'s" and tokens.word(index - 2) in ("he", "she", "it")
    )
    return is_be and tokens.words[index] in verbs.ARRANGING
