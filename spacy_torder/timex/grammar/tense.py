"""The tense of the clause around a time expression, from its words alone."""

from ..lexicon import verbs
from ..lexicon.tokens import Tokens
from .verb_forms import (
    Tense,
    auxiliary_before,
    is_past_form,
    is_plural_verb,
    is_progressive,
    tense_of_word,
)

_REACH = 30
_CLAUSE_REACH = 14
_PHRASE_REACH = 6


def tense_at(tokens: Tokens, start: int, end: int) -> Tense | None:
    """Return the tense of the time's own clause, unless the words beside it tell more."""
    previous, outer = tokens.word(start - 1), tokens.word(start - 2)
    if previous == "since":
        return Tense.EARLIER_PAST
    if "due" in (previous, outer) and auxiliary_before(tokens, start - 1 - (outer == "due")) in (
        "was",
        "were",
    ):
        return Tense.PAST
    if previous in verbs.PAYABLE or (
        previous in ("on", "in", "by", "a") and outer in verbs.PAYABLE
    ):
        return Tense.FUTURE
    if tokens.word(end) == "ended":
        return Tense.PAST
    tense = _tense_of_clause(tokens, start, end)
    if tense is Tense.EARLIER_PAST:  # "By June it had fallen" moves the story on to June.
        return Tense.PAST if previous == "by" else tense
    if tense is not Tense.FUTURE and (_is_ahead(tokens, start) or _is_deferred(tokens, start)):
        return Tense.PLANNED if tense is Tense.PAST else Tense.FUTURE
    if tense is Tense.PRESENT and _is_timetabled(tokens, start):
        return Tense.TIMETABLED
    if tense in (None, Tense.PRESENT) and _dates_outcome(tokens, start):
        return Tense.PAST
    if tense is None and previous == "on" and tokens.starts_sentence(start - 1):
        return Tense.PAST if tokens.word(end) == "," else None  # Its verb is one that we miss.
    is_possessive = tokens.word(end) == "'s"
    if is_possessive or previous in ("the", "a"):
        nouns = tokens.words[end : end + 1 + 2 * is_possessive]
        if not verbs.OUTCOMES.isdisjoint(nouns):
            return Tense.PAST
        if is_possessive and tense in (None, Tense.PRESENT):
            is_ahead = previous not in ("after", "following", "follows", "from")
            return (
                tense if is_ahead and tense and not verbs.FIXTURES.isdisjoint(nouns) else Tense.PAST
            )
    return tense


def is_beside_verb(tokens: Tokens, start: int, tense: Tense | None) -> bool:
    """Tell whether the tense is beyond doubt, as in "opened on 1 May" and "will open on 1 May"."""
    if tokens.word(start - 1) != "on":
        return False
    if tense is Tense.FUTURE:
        return "will" in tokens.words[max(start - 5, 0) : start]
    verb = tokens.word(start - 2)
    return tense is Tense.PAST and is_past_form(verb) and verb not in verbs.PLANS


def is_present_perfect(tokens: Tokens, start: int) -> bool:
    """Match "has been ill since May", which is said from the text's own day."""
    for index in range(start - 1, max(start - _CLAUSE_REACH, 0), -1):
        if tokens.starts_sentence(index):
            break
        if is_past_form(tokens.words[index]):
            before = tokens.words[max(index - 3, 0) : index]
            is_finite = "to" not in before and verbs.MODALS.isdisjoint(before)
            return is_finite and auxiliary_before(tokens, index) in (
                "has",
                "have",
                "hasn't",
                "haven't",
            )
    return False


def _dates_outcome(tokens: Tokens, start: int) -> bool:
    """Match "a crash on Sunday", "after a row on Sunday" and "in an interview on Sunday"."""
    noun = start - 1 - (tokens.word(start - 1) in ("on", "in"))
    word, opener = tokens.word(noun), (tokens.word(noun - 2), tokens.word(noun - 1))
    if word in verbs.REPORTS:
        return opener in (("in", "a"), ("in", "an")) or (noun == start - 1 and opener[1] == "the")
    return word in verbs.MISHAPS or (
        opener[0] in ("after", "following") and opener[1] in ("a", "an")
    )


def _is_timetabled(tokens: Tokens, start: int) -> bool:
    if tokens.word(start - 1) not in ("on", "in", "until"):
        return tokens.word(start - 1) in verbs.TIMETABLED
    for index in range(start - 2, max(start - _PHRASE_REACH, -1), -1):
        word = tokens.words[index]
        if (
            word in verbs.TIMETABLED
            or is_plural_verb(tokens, index)
            or is_progressive(tokens, index)
        ):
            return True
        if not word.isalpha() or word in verbs.SEQUELS or word in verbs.BE or word == "of":
            break
    return False


def _is_ahead(tokens: Tokens, start: int) -> bool:
    """Match "ahead of Monday" and "ahead of the vote on Monday"."""
    words = tokens.words[max(start - _PHRASE_REACH, 0) : start]
    if "ahead" not in words:
        return False
    rest = words[words.index("ahead") + 1 :]
    return len(rest) == 1 or (
        rest[:1] == ["of"] and rest[-1] in ("on", "in") and rest[-2] in verbs.FIXTURES
    )


def _is_deferred(tokens: Tokens, start: int) -> bool:
    """Match "put off the vote until May" and "called an election for 3 June"."""
    if (deferrals := verbs.DEFERRALS.get(tokens.word(start - 1))) is None:
        return False
    for index in range(start - 2, max(start - _CLAUSE_REACH, -1), -1):
        word = tokens.words[index]
        if word in deferrals:
            return True
        if tokens.starts_sentence(index) or word in ("not", "didn't") or is_past_form(word):
            break
    return False


def _tense_of_clause(tokens: Tokens, start: int, end: int) -> Tense | None:
    """Return the tense of the nearest verb to the left, or else to the right, in the sentence."""
    previous, following = tokens.word(start - 1), tokens.word(end)
    opener = tokens.word(start - 2) if previous in ("on", "in", "by", "at") else previous
    opens_clause = opener in ("and", "but", ";", "that") and following in verbs.SUBJECTS
    precedes_verb = opener in (",", "who", "which") and tense_of_word(tokens, end)
    if (opens_clause or precedes_verb) and (tense := _tense_to_right(tokens, end)):
        return tense
    return _tense_to_left(tokens, start) or _tense_to_right(tokens, end)


def _tense_to_left(tokens: Tokens, start: int) -> Tense | None:
    tense, is_done, aside = None, False, start
    for index in range(start - 1, max(start - _REACH, -1), -1):
        word = tokens.words[index]
        if not word.isalpha() and tokens.starts_sentence(index + 1):
            break
        if index >= aside:
            continue
        if word == "," and start - index <= 2:
            aside = _start_of_relative_clause(tokens, index)
        elif word == "having" or (word == "after" and tokens.word(index + 1).endswith("ing")):
            is_done = True
        elif tense := tense_of_word(tokens, index):
            break
    return Tense.PAST if is_done and tense in (None, Tense.PRESENT) else tense


def _start_of_relative_clause(tokens: Tokens, comma: int) -> int:
    """Return where the clause that a comma closes began, or the comma if it closes none."""
    for index in range(comma - 1, max(comma - _CLAUSE_REACH, -1), -1):
        if tokens.words[index] in (",", "."):
            return index if tokens.words[index + 1] in ("who", "which", "whose") else comma
    return comma


def _tense_to_right(tokens: Tokens, end: int) -> Tense | None:
    for index in range(end, min(end + _REACH, len(tokens))):
        if tokens.starts_sentence(index):
            break
        if tense := tense_of_word(tokens, index):
            # In "on Friday they agreed to sell", the time is that of the agreeing.
            is_act = tense is Tense.PLANNED and is_past_form(tokens.words[index])
            return Tense.PAST if is_act else tense
    return None
