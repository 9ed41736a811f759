"""An entry's words. The model cuts them out of a sentence; these rules mend the cut."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..data.segment import Range, joined
from .hedges import SUBJECT, hedged_after, hedged_before, hedges_verb
from .prose import AFTER_NO_TITLE, Prose

_OPENS_PHRASE = (
    "about after against along although amid among and around as at because before between but by "
    "dated despite during following for from in including into near on or over since so that "
    "pursuant though through to under until upon using via when where whereas which while who "
    "whose with within without"
)
_PARTICLES = "about after along around before in on over since so through"
_NO_ENDING = frozenset(
    f"""{_OPENS_PHRASE} a an the its his their our my of than no. No.
    was were had has be been""".split()
).difference(_PARTICLES.split())
_PHRASE_END = re.compile(
    rf"""[,;:](?!\d) | [|—”"] | \s(?:[(“"] | [-–]+\s | \s*\n | \s*$) | $
    | [.!?]{AFTER_NO_TITLE}(?!\w) | \s(?:{_OPENS_PHRASE.replace(" ", "|")})\s""",
    re.VERBOSE,
)
_BEGUN_NOUN = re.compile(
    r"(?<!\S)(?:(?i:an?|the|its|his|her|their|our|my)\s+)?(?:[A-Z][\w'’-]*\s+)*$"
)
_NO_OPENING = re.compile(r"(?:who|whom|whose|which|where|of|is|are|was|were|has|have|had|been)\s")
_PARTICIPLE = re.compile(r"[a-z]+ing\b")
_PAST_OR_PARTICIPLE = re.compile(r"[a-z]+(?:ed|ing)\b")
_REPORTING = re.compile(r"said|says|stated|told|announced|reported|added|wrote|confirmed|warned")
_REPORT_END = re.compile(rf"[,;](?!\d)|\.{AFTER_NO_TITLE}(?!\w)|$")
_OPENERS = frozenset(f"{_OPENS_PHRASE} of once".split()) - {"and", "but", "or", "so", "that"}
_SUBJECT_AFTER_COMMA = re.compile(rf"^[^,]+,\s+(?={SUBJECT})(?![A-Z])")
_CONJUNCTION = re.compile(r"(?:and|but|that)\s+")
_NEXT_CLAUSE = re.compile(
    r";|,?\s(?:and|but|when|while)\s|,\s(?:which|who|where|with|before|after|\w+ing)\s"
)
_OWN_CLAUSE = re.compile(rf";\s+|,?\s(?:and|but|when)\s+(?={SUBJECT})")
_TIME_PREPOSITION = re.compile(r",?\s+(?:(?:back\s+)?(?:on|in|at)\s+(?:the\s+)?)?$")
_ATTACHED_BEFORE = re.compile(r"(?:[\w$£€¥#@~]|(?<=\w)[-'’./&](?=\w))*$")
_ATTACHED_AFTER = re.compile(
    r"(?:[\w%°+]|[-–'’/:&,](?=\w)|\.(?![A-Z][a-z])(?=\w)|\s%)*(?:(?<=\b[A-Z])\.)?"
)
_CLOSERS = {"(": ")", "[": "]", "“": "”", '"': '"'}
_MARKS = re.compile(r'[()\[\]“”"]')
_LOOSE = re.compile(r"(?<=[(\[“]) | (?=[,;.)\]”](?:\W|$))|[,.](?=[\"”]$)")
#: In characters: how far a cut may move to end a phrase, to end one that dangles, or to reach
#: a hedge or a subject.
_NEAR, _FAR, _FARTHEST = 25, 70, 200
_FEWEST_WORDS = 3


class Cut(NamedTuple):
    """What the model says of an event's sentence."""

    #: A clause, perhaps after its subject.
    pieces: Sequence[Range]
    event: Range
    #: The time expressions, and of them those that the entry's date repeats.
    times: Sequence[Range] = ()
    dates: Sequence[Range] = ()
    #: Where the verbs of other entries begin.
    others: Sequence[int] = ()


def mended(prose: Prose, cut: Cut) -> tuple[Range, ...]:
    text, (*subject, (start, end)) = prose.text, cut.pieces
    first, last = prose.sentence(*cut.event)
    if (own := _own_start(text, start, cut)) > start:
        subject, start = [], own
    if subject and subject[0][0] >= first and hedges_verb(text[subject[0][1] : start]):
        subject, start = [], subject[0][0]
    (opening, stop), *clause = *subject, (start, _end(text, start, end, max(last, end), cut))
    lead_in = text[max(prose.sentence(opening, opening + 1)[0], opening - _FARTHEST) : opening]
    opening += _move_of_start(lead_in, text[opening:stop], cut.event[0] - opening)
    return joined(_whole_words(text, *piece) for piece in ((opening, stop), *clause))


def worded(prose: Prose, pieces: Sequence[Range], event: int) -> str:
    text, (start, end) = prose.text, pieces[-1]
    first, limit = prose.sentence(start, end)
    gap = ""
    # None of "joined the firm", "joining the firm" and "He joining the firm" reads alone.
    form = _PARTICIPLE if len(pieces) > 1 else _PAST_OR_PARTICIPLE
    if start == event and form.match(text, start, end) and len(text[first:start].split()) > 2:
        if start - first <= _FARTHEST:
            pieces = [(first, end)]
        elif len(pieces) > 1:
            gap = "…"
    *subject, clause = (_balanced(text[a:b], text[b : min(limit, b + _FAR)]) for a, b in pieces)
    words = " ".join(" ".join([*subject, gap, clause]).split())
    return _LOOSE.sub("", words).strip(" ,;:|–—").removeprefix("- ")


def _own_start(text: str, start: int, cut: Cut) -> int:
    """Leave out an earlier clause that is another entry."""
    other = max((at for at in cut.others if start <= at < cut.event[0]), default=None)
    edges = [] if other is None else list(_OWN_CLAUSE.finditer(text, other, cut.event[0]))
    # A bare "and" may only join two nouns.
    edge = min(edges, key=lambda edge: edge[0].startswith(" and"), default=None)
    return edge.end() if edge and edge.end() < cut.event[0] else start


def _move_of_start(lead_in: str, words: str, event: int) -> int:
    if hedged := hedged_before(lead_in, words):
        return -hedged
    if conjunction := _CONJUNCTION.match(words):
        return conjunction.end() if conjunction.end() <= event else 0
    # As in "[When] it rained, we left".
    opener = "".join(lead_in.lower().split()[-1:])
    is_subordinate = (
        opener in _OPENERS and len(lead_in) < _FAR and _SUBJECT_AFTER_COMMA.search(words)
    )
    if is_subordinate or (_NO_OPENING.match(words) and len(lead_in) < _FARTHEST):
        return -len(lead_in)
    begun = _BEGUN_NOUN.search(lead_in[-_FAR:])
    is_one_noun = begun and (
        words[:1].isupper() or len(begun[0].split()) > 1 or _is_article(begun[0])
    )
    return -len(begun[0]) if begun and is_one_noun and not _is_article(words) else 0


def _is_article(words: str) -> bool:
    return bool(re.match(r"(?i:an?|the|its|his|her|their|our|my)\s", words))


def _end(text: str, start: int, end: int, limit: int, cut: Cut) -> int:
    if hedged := hedged_after(text[end : min(limit, end + _FARTHEST)]):
        return end + hedged
    if (other := min((at for at in cut.others if cut.event[1] <= at < end), default=end)) < end:
        edges = [m.start() for m in _NEXT_CLAUSE.finditer(text, cut.event[1], other + _NEAR)]
        edge = max((at for at in edges if other - _FAR < at < other), default=start)
        if len(text[start:edge].split()) >= _FEWEST_WORDS and not _dangles(text, edge):
            end = edge
    if (semicolon := text.find(";", cut.event[1], end)) >= 0 and ":" not in text[start:semicolon]:
        end = semicolon
    # What was said must not stop before its own verb.
    if _REPORTING.fullmatch(text, *cut.event) and len(text[cut.event[1] : end]) < _FAR:
        stop = _REPORT_END.search(text, end, limit)
        end = stop.start() if stop and stop.start() - end <= _FARTHEST else end
    end = _phrase_end(text, end, limit, cut.times)
    for date_start, date_end in cut.dates:
        is_last = cut.event[1] < date_start < end <= date_end
        if is_last and (before := _TIME_PREPOSITION.search(text, cut.event[1], date_start)):
            previous = text[: before.start()][-_NEAR:].split()[-1]
            if previous not in _NO_ENDING and previous not in _PARTICLES.split():
                return before.start()
    return end


def _phrase_end(text: str, end: int, limit: int, times: Sequence[Range]) -> int:
    end = next((stop for start, stop in times if start < end < stop), end)
    reach = _FAR if _dangles(text, end) else _NEAR
    for stop in _PHRASE_END.finditer(text, end, min(limit, end + 2 * _FAR)):
        at = next((start - 1 for start, _ in times if end < start <= stop.start()), stop.start())
        for place in (at, stop.start()):
            if place - end <= reach and not _dangles(text, place):
                return place
    return end


def _dangles(text: str, end: int) -> bool:
    return "".join(text[max(end - _NEAR, 0) : end].split()[-1:]) in _NO_ENDING


def _whole_words(text: str, start: int, end: int) -> Range:
    before = _ATTACHED_BEFORE.search(text, max(start - _NEAR, 0), start + 1)
    after = text[end - 1].strip() and _ATTACHED_AFTER.match(text, end)
    return min(before.start(), start) if before else start, after.end() if after else end


def _balanced(words: str, rest: str) -> str:
    """Read on to a closing mark that is near. Drop any other mark that lacks its partner."""
    opened: list[int] = []
    lone = []
    for mark in _MARKS.finditer(words):
        at = mark.start()
        if opened and mark[0] == _CLOSERS[words[opened[-1]]]:
            opened.pop()
        elif mark[0] in _CLOSERS and (mark[0] != '"' or not words[at - 1 : at].strip(" (\n")):
            opened.append(at)
        elif not (mark[0] == '"' and words[at - 1].isdigit()):  # Inches.
            lone.append(at)
    length = 0
    for at in reversed(opened):
        if (found := rest.find(_CLOSERS[words[at]], length)) >= 0:
            length = found + 1
        else:
            lone.append(at)
    for at in sorted(lone, reverse=True):
        words = words[:at] + words[at + 1 :]
    return words + rest[:length]
