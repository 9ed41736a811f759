"""An entry's words. The model cuts them out of a sentence; these rules mend the cut."""

import re
from collections.abc import Sequence

from ..data.segment import Range, covers, joined
from .cut import FAR, NEAR, Cut
from .endings import clause_end, ending
from .openings import clause_start, opened
from .prose import DETERMINERS, PREPOSITIONS, Prose
from .subjects import is_coordinated
from .terms import stems

_ATTACHED_BEFORE = re.compile(r"(?:[\w$£€¥#@~]|(?<=\w)(?:['’./&]|-[-.]*)(?=\w))*$")
_ATTACHED_AFTER = re.compile(
    r"(?:[\w%°+]|[-–'’/:&,](?=\w)|\.(?![A-Z][a-z])(?=\w)|\s%)*(?:(?<=\b[A-Z])\.)?"
)
_CLOSERS = {"(": ")", "[": "]", "“": "”", '"': '"'}
_MARKS = re.compile(r'[()\[\]“”"]')
_LOOSE = re.compile(r"^[-*+•] |(?<=[(\[“]) | (?=[,;.)\]”](?:\W|$))|[,.](?=[\"”]$)")
_LEADS_UP = re.compile(r"(?:As|For|Having|While|Although|Though|Because|If|With|In|On|At)\s")
_POINTER = re.compile(r"\b(?:[Ii]t|[Tt]his)(?:\s(?:is|was|has|had|occurred|happened)\b|$)")
_LABEL = re.compile(r"\s*(?:[A-Z][\w/()]*\s(?:(?:of|or)\s)?){1,5}[A-Z][\w/()]*:")
#: Without a verb, so many words make sense, not counting dates and function words.
_FEWEST_WORDS = 3


def mended(prose: Prose, cut: Cut) -> tuple[Range, ...]:
    pieces = opened(prose, cut, ending(prose, cut))
    first, last = prose.sentence(*cut.event)
    words = (_whole_words(prose.text, *piece) for piece in pieces)
    return joined((max(start, first), min(end, last)) for start, end in words)


def is_fragment(prose: Prose, cut: Cut, pieces: Sequence[Range]) -> bool:
    """Whether it only names an event, or points at one: *the arrests*, *this happened*."""
    text, start, end = prose.text, pieces[0][0], pieces[-1][1]
    has_verb = bool(prose.verbs(*pieces[-1]))
    if has_verb and not _POINTER.search(text, start, end):
        return False
    # "the list before the meeting" is no meeting.
    is_noun = not (has_verb or prose.is_verb_form(cut.event[0]))
    if is_noun and text[start].islower() and PREPOSITIONS & {*text[start : cut.event[0]].split()}:
        return True
    dates = (text[slice(*time)] for time in cut.times if start <= time[0] < end)
    return len(stems(text[start:end])) - len(stems(" ".join(dates))) < _FEWEST_WORDS


def is_better_alone(
    prose: Prose, cut: Cut, fragment: Sequence[Range], whole: Sequence[Range]
) -> bool:
    """Whether it is a noun phrase, as "the 1871 fire" is, whose whole clause is another entry's."""
    is_noun_phrase = prose.text[slice(*fragment[0])].partition(" ")[0].lower() in DETERMINERS
    others = (at for at in cut.others if at != cut.event[0])
    return is_noun_phrase and any(covers(whole, at, at + 1) for at in others)


def is_one_word(prose: Prose, pieces: Sequence[Range]) -> bool:
    return len(prose.text[pieces[0][0] : pieces[-1][1]].split()) == 1


def is_label(prose: Prose, event: Range) -> bool:
    """Whether it names a field of a form: "Last Medical Exam: May 2021"."""
    first, last = prose.sentence(*event)
    start = max(prose.text.rfind(mark, first, event[0]) + 1 or first for mark in "|\n")
    return bool(_LABEL.match(prose.text, start, last) and ":" not in prose.text[start : event[0]])


def with_main_clause(prose: Prose, cut: Cut, pieces: Sequence[Range]) -> Sequence[Range]:
    """Read on, if it is only the subject of its sentence, or only leads up to one."""
    start, end = pieces[0][0], pieces[-1][1]
    first, last = prose.sentence(start, end)
    if prose.text[first:start].strip() or not (later := prose.verbs(end, last)):
        return pieces
    leads_up = _LEADS_UP.match(prose.text, start) and "," not in prose.text[start:end]
    if prose.verbs(first, end) and not leads_up:
        return pieces
    whole = (start, clause_end(prose, later[0].end, last))
    return mended(prose, cut._replace(pieces=[whole], others=()))


def widened(prose: Prose, cut: Cut) -> tuple[Range, ...]:
    """Return the whole clause in which a fragment stands."""
    start, limit = clause_start(prose, cut.event[0]), prose.sentence(*cut.event)[1]
    verb_end = next((verb.end for verb in prose.verbs(start, limit)), start)
    end = clause_end(prose, max(cut.event[1], verb_end), limit)
    return mended(prose, cut._replace(pieces=[(start, end)], others=()))


def worded(prose: Prose, pieces: Sequence[Range]) -> str:
    text, limit = prose.text, prose.sentence(*pieces[-1])[1]
    *subject, clause = (_balanced(text[a:b], text[b : min(limit, b + FAR)]) for a, b in pieces)
    gap = "…" if subject and _needs_gap(prose, pieces[0][1], *pieces[-1]) else ""
    words = " ".join(" ".join([*subject, gap, clause]).split())
    return _LOOSE.sub("", words).strip(" ,;:|–—")


def _needs_gap(prose: Prose, subject_end: int, start: int, end: int) -> bool:
    """Whether the verb may hang on words that are left out: "She [was tried and] fined"."""
    verb = next((verb for verb in prose.verbs(start, end) if verb.start <= start), None)
    if verb is None:
        return prose.is_verb_form(start)
    earlier = prose.verbs(subject_end, start)[-1:]
    is_passive = any(other.has_be for other in earlier) and is_coordinated(prose, verb)
    return is_passive and not verb.has_auxiliary


def _whole_words(text: str, start: int, end: int) -> Range:
    before = _ATTACHED_BEFORE.search(text, max(start - NEAR, 0), start + 1)
    after = text[end - 1].strip() and _ATTACHED_AFTER.match(text, end)
    return min(before.start(), start) if before else start, after.end() if after else end


def _balanced(words: str, rest: str) -> str:
    """Read on to a closing mark that is near. Break off a long quotation, and drop any other mark
    that lacks its partner."""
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
    length, broken_off = 0, ""
    for at in reversed(opened):
        if (found := rest.find(_CLOSERS[words[at]], length)) >= 0:
            length = found + 1
        elif at and words[at] in '“"':
            broken_off += f" …{_CLOSERS[words[at]]}"
        else:
            lone.append(at)
    for at in sorted(lone, reverse=True):
        words = words[:at] + words[at + 1 :]
    return words + rest[:length] + broken_off
