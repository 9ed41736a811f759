"""The tense of the clause around a time expression, from its words alone."""

from enum import Enum, auto

from .cues import CALENDAR_NAMES
from .lexer import Tokens
from .lexicon import word_set


class Tense(Enum):
    EARLIER_PAST = auto()  # had left
    PAST = auto()
    PLANNED = auto()  # was to leave: ahead of a past time, so a story stays in its own years
    PRESENT = auto()
    FUTURE = auto()


_REACH = 30
_CLAUSE_REACH = 14
_MODALS = word_set(
    """will 'll shall won't gonna upcoming let can could should must might would can't cannot
    shouldn't please"""
)
_PRESENT = word_set(
    """is are am 're 'm isn't aren't begins starts opens closes ends expires arrives leaves resumes
    returns runs takes goes comes meets faces flies gets becomes continues reopens retires
    travels speaks appears kicks hosts convenes reconvenes reconvene launches turns"""
)
_PAST = word_set(
    """was were wasn't weren't did didn't couldn't said told went came took made got gave left met
    began became broke brought bought built caught chose drew drove ate fell felt flew fled fought
    found froze grew heard held kept knew led lost paid ran rang rose sank sat saw sent shot slept
    sold spent spoke stole stood struck swept taught thought threw understood withdrew woke won wore
    wrote been born hit set put cut quit shut read hurt hid hung dug drank sang swam blew bit beat
    burst overran undertook oversaw upheld sought lay done gone seen taken given known written
    fallen risen laid lit rode shook slid swore tore forgot meant lent dealt wept stuck spun sprang
    shrank swung overtook overcame overthrew underwent rebuilt withheld forbade arose broken chosen
    driven drawn flown grown shown stolen thrown begun beaten spoken slain strode flung crept"""
)
_NOT_PAST = word_set("need feed speed indeed proceed exceed succeed hundred united red bed limited")
#: Before "to", "for" or "until", these point ahead even when they look like a past form.
_PLANS = word_set(
    """expected expects expect scheduled rescheduled slated planned plans plan planning due set
    going likely hope hopes intend intends aim aims want wants need needs booked postponed
    adjourned delayed poised like promised agreed offered pledged vowed threatened rebooked has
    have decided voted preparing prepares ready"""
)
#: These point ahead across their object: "ordered the firm to pay by Friday".
_REQUESTS = word_set("asked ordered urged instructed directed summoned invited required expects")
#: Each preposition's verbs, which put a thing off to the time that follows it.
_DEFERRALS = {
    "for": word_set(
        """scheduled rescheduled planned called set booked listed arranged fixed pencilled penciled
        forecast slated"""
    ),
    "to": word_set("postponed moved pushed rescheduled delayed extended deferred adjourned"),
    "until": word_set(
        """postponed adjourned delayed deferred extended suspended bailed remanded given gave put
        pushed ordered has have"""
    ),
}
_CHARGES = word_set("accused suspected charged convicted guilty blamed thanks thank sorry")
_ADVERBS = word_set("be been being not also still already only just then now never all")
_SUBJECTS = word_set(", i we you he she it they the there")
_PERSONS = word_set("i we he she they")
#: Present forms that say nothing about the time in their object.
_TIMELESS = _ADVERBS | word_set(
    "say says think thinks believe believes know knows remember has have had ' 's and too both"
)
#: After these, a past form is a passive or an adjective, and the tense is on another word.
_BEFORE_PARTICIPLE = _MODALS | word_set(
    "is are the a an of with from for by its their his our my your"
)
_PAYABLE = word_set("payable due effective expiring maturing deadline pending")
#: What is spoken of only once it has happened: "will appeal against Monday's ruling".
_OUTCOMES = word_set(
    """ruling verdict attack attacks blast blasts explosion shooting shootings bombing bombings
    crash accident earthquake quake killing killings murder death deaths arrest arrests raid
    incident violence collapse fire outage tragedy disaster defeat loss win victory statement
    declaration comments remarks discovery close closing agreement letter email"""
)
_FIXTURES = word_set(
    """election elections vote poll referendum meeting summit talks hearing trial deadline game
    match final race ceremony event launch session class exam party concert review show forecast"""
)
_MARKERS = _MODALS | _PRESENT | _PAST | _PLANS | _REQUESTS | _CHARGES | {"had", "see"}


def tense_at(tokens: Tokens, start: int, end: int) -> Tense | None:
    """Return the tense of the time's own clause, unless the words beside it tell more."""
    previous, outer = tokens.word(start - 1), tokens.word(start - 2)
    if previous == "since":
        return Tense.EARLIER_PAST
    if previous in _PAYABLE or (previous in ("on", "in", "by", "a") and outer in _PAYABLE):
        return Tense.FUTURE
    if tokens.word(end) == "ended":
        return Tense.PAST
    tense = _tense_of_clause(tokens, start, end)
    if tense is Tense.EARLIER_PAST:
        return tense
    if tense is not Tense.FUTURE and (outer == "ahead" or _is_deferred(tokens, start)):
        return Tense.PLANNED if tense is Tense.PAST else Tense.FUTURE
    is_possessive = tokens.word(end) == "'s"
    if is_possessive or previous in ("the", "a"):
        nouns = tokens.words[end : end + 1 + 2 * is_possessive]
        if not _OUTCOMES.isdisjoint(nouns):
            return Tense.PAST
        if is_possessive and tense in (None, Tense.PRESENT):
            is_ahead = previous not in ("after", "following", "follows", "from")
            return tense if is_ahead and tense and not _FIXTURES.isdisjoint(nouns) else Tense.PAST
    return tense


def is_past_form(word: str) -> bool:
    return word in _PAST or (word.endswith("ed") and word not in _NOT_PAST)


def _is_deferred(tokens: Tokens, start: int) -> bool:
    """Match "put off the vote until May" and "called an election for 3 June"."""
    if (verbs := _DEFERRALS.get(tokens.word(start - 1))) is None:
        return False
    for index in range(start - 2, max(start - _CLAUSE_REACH, -1), -1):
        word = tokens.words[index]
        if word in verbs:
            return True
        if tokens.starts_sentence(index) or word in ("not", "didn't") or is_past_form(word):
            break
    return False


def _tense_of_clause(tokens: Tokens, start: int, end: int) -> Tense | None:
    """Return the tense of the nearest verb to the left, or else to the right, in the sentence."""
    previous, following = tokens.word(start - 1), tokens.word(end)
    opener = tokens.word(start - 2) if previous in ("on", "in", "by", "at") else previous
    opens_clause = opener in ("and", "but", ";", "that") and following in _SUBJECTS
    precedes_verb = opener in (",", "who", "which") and _tense_of_word(tokens, end)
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
        elif tense := _tense_of_word(tokens, index):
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
        if tense := _tense_of_word(tokens, index):
            # In "on Friday they agreed to sell", the time is that of the agreeing.
            is_act = tense is Tense.PLANNED and is_past_form(tokens.words[index])
            return Tense.PAST if is_act else tense
    return None


def _tense_of_word(tokens: Tokens, index: int) -> Tense | None:
    word = tokens.word(index)
    if word not in _MARKERS and not word.endswith("ed"):
        previous = tokens.word(index - 1)
        if previous in _PERSONS:
            is_verb = word.isalpha() and word not in _TIMELESS and not word.endswith("ly")
            is_question = tokens.word(index - 2) in _MODALS or tokens.word(index - 2) == "did"
            return Tense.PRESENT if is_verb and not is_question else None
        is_perfect = word in ("come", "become", "run") and previous in ("has", "have")
        return Tense.PAST if is_perfect else None
    following = tokens.word(index + 1)
    if word in _MODALS:
        if following == "have" and is_past_form(tokens.word(index + 2)):
            return Tense.PAST
        if following == "not" and word in ("could", "would"):
            return Tense.PAST  # She could not be reached on Friday.
        return Tense.PLANNED if word == "would" else Tense.FUTURE
    if word == "see":
        return Tense.FUTURE if following == "you" else None
    if word in _CHARGES and following in ("of", "with", "for", "you", "about"):
        return Tense.PAST
    if (word in _PLANS and following in ("to", "for", "until")) or (
        word in _REQUESTS and _has_infinitive(tokens, index)
    ):
        return _tense_of_plan(tokens, index)
    if word in _PRESENT:
        return Tense.FUTURE if following in _PLANS or following == "to" else Tense.PRESENT
    if word == "had":
        is_auxiliary = any(map(is_past_form, tokens.words[index + 1 : index + 3]))
        return Tense.EARLIER_PAST if is_auxiliary else Tense.PAST
    return _tense_of_past_form(tokens, index) if is_past_form(word) else None


def _has_infinitive(tokens: Tokens, verb: int) -> bool:
    """A time before the "to" is that of the request: "asked them on Monday to leave"."""
    for word in tokens.words[verb + 1 : verb + 6]:
        if word in ("to", "on", "in", ".") or word in CALENDAR_NAMES:
            return word == "to"
    return False


def _tense_of_plan(tokens: Tokens, index: int) -> Tense | None:
    auxiliary = _auxiliary_before(tokens, index)
    if auxiliary == "had":
        return None
    is_past = auxiliary in ("was", "were") or (
        is_past_form(tokens.words[index]) and auxiliary not in ("is", "are", "has", "have", "'s")
    )
    return Tense.PLANNED if is_past else Tense.FUTURE


def _tense_of_past_form(tokens: Tokens, index: int) -> Tense | None:
    previous, auxiliary = tokens.word(index - 1), _auxiliary_before(tokens, index)
    if auxiliary == "had":
        return Tense.EARLIER_PAST
    if previous == "be" and auxiliary == "to":
        is_complement = tokens.word(index - 3) in _MARKERS or is_past_form(tokens.word(index - 3))
        return None if is_complement else Tense.PLANNED  # A report to be published in May.
    is_name = tokens.is_capitalised(index) and previous.isalpha()
    is_name = is_name and not tokens.is_capitalised(index - 1)
    if is_name or previous in ("be", "to") or auxiliary in _BEFORE_PARTICIPLE:
        return None
    return Tense.PAST


def _auxiliary_before(tokens: Tokens, index: int) -> str:
    for before in range(index - 1, index - 4, -1):
        word = tokens.word(before)
        if word not in _ADVERBS and not word.endswith("ly"):
            break
    return word
