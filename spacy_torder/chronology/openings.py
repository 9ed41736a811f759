"""Where a statement begins: at its own subject, and not within a phrase."""

import re
from collections.abc import Sequence

from ..data.segment import Range
from .cut import FAR, FARTHEST, Cut
from .hedges import SUBJECT, hedged_before, hedges_verb
from .prose import ADVERB, DETERMINERS, PREPOSITIONS, Prose
from .subjects import SUBORDINATORS, is_coordinated, subject_of

_CONJUNCTION = re.compile(r"(?:and|but|that)\s+")
_COORDINATOR = re.compile(r"(?:and|but)\s+")
_LEADING = re.compile(r"(?:After|Before|When|Once|Following|During|Since|Upon)\s+")
_OWN_CLAUSE = re.compile(rf";\s+|,?\s(?:and|but|when|where|while)\s+(?={SUBJECT}|I\s)")
_BEGUN_NOUN = re.compile(
    r"(?<!\S)(?:(?i:an?|the|its|his|her|their|our|my)\s+)?(?:[A-Z][\w'’-]*\s+)*$"
)
_NO_OPENING = re.compile(r"(?:who|whom|whose|which|where|of)\s")
_BEFORE_VERB = re.compile(rf"(?:(?:{ADVERB}|to)\s+)*")
_ENDS_ASIDE = re.compile(r"(?:^|[,)\]—–]|\band|\bbut)\s*$")
_TIME_PHRASE = re.compile(r"(?:in|on)(?:\s[A-Z\d]\w*){1,3}\s")
_NUMBER_SIGN = re.compile(r"\b[Nn]os?\.[\s\d,and]*$")
_NESTED = re.compile(rf"\b(?:that|and)\s+((?:{'|'.join(sorted(SUBORDINATORS))})\s+)$")
_NAMED_WHO = re.compile(r"\b[a-z]+\s((?:[A-Z][\w'’-]+\s){0,3}[A-Z][\w'’-]+),\swho\s$")
_SECOND_SUBJECT = re.compile(r"\b(?:the|an?)\s(?:[\w-]+\s){1,3}(?:it|he|she|they|we|I)\s$")
_PAUSE = re.compile(r"[;|—]\s*|:\s+|\s[-–]\s")


def opened(prose: Prose, cut: Cut, end: int) -> list[Range]:
    """Return a clause that runs to `end`, perhaps after its subject."""
    text, first = prose.text, prose.sentence(*cut.event)[0]
    *subject, (start, _) = cut.pieces
    start = max(start, first)
    subject = [piece for piece in subject if piece[0] >= first]
    if (own := _own_start(prose, start, cut)) > start:
        subject, start = [], own
    if conjunction := _CONJUNCTION.match(text, start, cut.event[0]):
        start = conjunction.end()
    verb = next(iter(prose.verbs(*cut.event)), None)
    if verb and _TIME_PHRASE.fullmatch(text, start, verb.start):
        start = verb.start
    if _lacks_subject(prose, first, start, cut):
        subject, start = _with_subject(prose, subject, start, end, cut)
    else:
        subject = []
    if subject and hedges_verb(text[subject[0][1] : start]):
        subject, start = [], subject[0][0]
    (opening, stop), *clause = *subject, (start, end)
    opening = _opening(prose, opening, stop, cut, is_subject=bool(subject))
    named = verb and not subject and _NAMED_WHO.search(text, opening, verb.start)
    if named and any(opening <= at < named.start(1) for at in cut.others):
        opening = named.start(1)
    conjunction = _COORDINATOR.match(text, opening, cut.event[0])
    return [(conjunction.end() if conjunction else opening, stop), *clause]


def clause_start(prose: Prose, offset: int) -> int:
    """Go back to the start of the sentence, or to a strong pause in it."""
    first = prose.sentence(offset, offset + 1)[0]
    start = max((m.end() for m in _PAUSE.finditer(prose.text, first, offset)), default=first)
    return start if offset - start <= FARTHEST + FAR else offset


def _own_start(prose: Prose, start: int, cut: Cut) -> int:
    """Leave out an earlier clause or verb that is another entry."""
    other = max((at for at in cut.others if start <= at < cut.event[0]), default=None)
    if other is None:
        return start
    verb = next(iter(prose.verbs(*cut.event)), None)
    if verb and is_coordinated(prose, verb) and subject_of(prose, verb):
        # Two verbs share a line, unless they differ in date.
        is_dated_apart = any(other < time[0] < verb.start for time in cut.times)
        return verb.start if is_dated_apart else start
    edges = _OWN_CLAUSE.finditer(prose.text, other, cut.event[0])
    # A bare "and" may only join two nouns.
    edge = min(edges, key=lambda edge: edge[0].startswith(" and"), default=None)
    return edge.end() if edge and edge.end() < cut.event[0] else start


def _follows_time(start: int, cut: Cut) -> bool:
    return any(time[0] < start <= time[1] + 1 for time in cut.times)


def _lacks_subject(prose: Prose, first: int, start: int, cut: Cut) -> bool:
    if _follows_time(start, cut) and len(cut.pieces) == 1 and not prose.verbs(first, start):
        return False
    adverbs = _BEFORE_VERB.match(prose.text, start)
    has_lead_in = any(map(str.isalpha, prose.text[first:start]))
    is_lower = prose.text[start].islower()
    return has_lead_in and is_lower and prose.is_verb_form(adverbs.end() if adverbs else start)


def _with_subject(
    prose: Prose, subject: Sequence[Range], start: int, end: int, cut: Cut
) -> tuple[list[Range], int]:
    """None of "joined the firm", "joining the firm" and "He joining the firm" reads alone."""
    verb = next((v for v in prose.verbs(start, end) if v.start <= start), None)
    if verb and subject:
        skipped = prose.text[subject[0][1] : verb.start]
        if _ENDS_ASIDE.search(skipped) or _follows_time(verb.start, cut):
            return [*subject], verb.start
    if verb and (found := subject_of(prose, verb)):
        return [found], verb.start
    whole = clause_start(prose, start)
    is_too_far = subject and start - whole > 2 * FAR
    return ([*subject], start) if is_too_far else ([], whole)


def _opening(prose: Prose, start: int, end: int, cut: Cut, *, is_subject: bool) -> int:
    text = prose.text
    lead_in = text[max(prose.sentence(start, start + 1)[0], start - FARTHEST) : start]
    words, verbs = text[start:end], prose.verbs(start, end)
    if hedged := hedged_before(lead_in, words):
        return start - hedged
    if _NO_OPENING.match(words):
        return clause_start(prose, start)
    if leading := _LEADING.match(text, start, cut.event[0]):
        # "After the king abdicated" lacks its main clause, and needs none without "after".
        has_main = len(verbs) > 1 or "," in words or _has_second_subject(prose, start, end)
        return start if has_main or is_subject else leading.end()
    if words[0].isdigit() and _NUMBER_SIGN.search(lead_in):
        return clause_start(prose, start)
    begun = _BEGUN_NOUN.search(lead_in[-FAR:])
    if begun and begun[0] and words.split()[0].lower() not in DETERMINERS:
        names = begun[0].split()
        if words[0].isupper() or len(names) > 1 or names[0].lower() in DETERMINERS:
            start, lead_in = start - len(begun[0]), lead_in[: -len(begun[0])]
    if is_subject or not verbs or not _is_within_phrase(prose, lead_in, start, end, cut):
        return start
    nested = _NESTED.search(lead_in)
    return start - len(nested[1]) if nested else clause_start(prose, start)


def _is_within_phrase(prose: Prose, lead_in: str, start: int, end: int, cut: Cut) -> bool:
    """As in "[During] the night we left", and "[When] it rained we left"."""
    *earlier, previous = "", *lead_in.lower().split()
    if _follows_time(start, cut):
        return False
    if previous in ("and", "or") and earlier[-1] and not earlier[-1].endswith(","):
        # With no verb before it, it joins two nouns.
        return not prose.verbs(start - len(lead_in), start)
    if previous not in SUBORDINATORS:
        return previous in PREPOSITIONS
    # These open a clause too, which can stand alone.
    first, *others = prose.verbs(start, end)
    has_pause = "," in prose.text[start : first.start] or _has_second_subject(prose, start, end)
    is_first = len(earlier) < 3 or earlier[-1].endswith(",") or _NESTED.search(lead_in)
    return bool(is_first) and (has_pause or not all(is_coordinated(prose, v) for v in others))


def _has_second_subject(prose: Prose, start: int, end: int) -> bool:
    """As in "[After] the fire it was rebuilt"."""
    verbs = prose.verbs(start, end)
    return bool(verbs and _SECOND_SUBJECT.search(prose.text, start, verbs[0].start))
