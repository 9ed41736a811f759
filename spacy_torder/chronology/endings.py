"""Where a statement ends: before the next entry, and not within a phrase, a list or a clause."""

import re
from collections.abc import Sequence

from ..data.segment import Range
from .cut import FAR, FARTHEST, NEAR, Cut
from .hedges import hedged_after
from .prose import AFTER_NO_TITLE, PREPOSITIONS, Prose

_OPENS_PHRASE = (PREPOSITIONS - {"of"}).union(
    """although and because but dated or pursuant so that though using when where whereas
    which while who whose""".split()
)
_PARTICLES = frozenset("about after along around before in on over since so through".split())
_NO_ENDING = _OPENS_PHRASE.union(
    """a an the its his their our my of than no. No.
    is are was were had has be been early late not prior lasting due just shortly""".split()
).difference(_PARTICLES)
_NEEDS_DATE = _NO_ENDING | _PARTICLES | {"starting", "beginning", "effective"}
_PHRASE_END = re.compile(
    rf"""[,;:](?!\d) | [|—”"] | (?<=\w)-- | \s(?:[(“"] | [-–]+\s | \s*\n | \s*$) | $
    | [.!?]{AFTER_NO_TITLE}(?!\w) | \s(?:{"|".join(sorted(_OPENS_PHRASE))}),?\s""",
    re.VERBOSE,
)
_REPORTING = re.compile(r"said|says|stated|told|announced|reported|added|wrote|confirmed|warned")
_REQUESTING = re.compile(r"(?:ask|request|order|urg|instruct|direct|invit|requir|forc|allow)\w+")
_TELLING = re.compile(
    r"\s(?:stat|say|show|confirm|indicat|not|claim|argu|suggest|reveal|warn|explain|find)(?:ing|ed)$"
)
_COMPLEMENT = re.compile(r"\s(?:with|to|by|of|from|as)\s")
_CLAUSE_END = re.compile(rf"[,;](?!\s?\d)|[.!?]{AFTER_NO_TITLE}(?!\w)|$")
_NEXT_CLAUSE = re.compile(
    r";|,?\s(?:and|but|when|while)\s|,\s(?:which|who|where|with|before|after|\w+ing)\s"
)
_RELATIVE = re.compile(r",\s(?:who|which)\s[^,]*$")
_BARE_RELATIVE = re.compile(r",?\s(?:who|which),$")
_MAIN_VERB = re.compile(r",\s(?:[a-z]+\s){0,2}$")
_OPENS_CLAUSE = re.compile(
    r"\b(?:that(?=\s(?:the|an?|he|she|it|they|[A-Z]))|which|who|whose|whether)\b"
)
_LAST_ITEM = re.compile(r",(?:\s[\w’'-]+){1,3}$")
_REST_OF_LIST = re.compile(r"(?:,(?:\s[\w’'-]+){1,3})*,?\s(?:and|or)\s")
_TIME_PREPOSITION = re.compile(r",?\s+(?:(?:back\s+)?(?:on|in|at)\s+(?:the\s+)?)?$")
_PARTICIPLE = re.compile(r"\s[a-z]{3,}(?:ed|ing)$")
_LEADS_TO_TIME = re.compile(r"\s+(?:(?:on|in|at|for|over|since|from)\s+(?:the\s+)?)?")
_LEADS_TO_END = re.compile(r"\s+(?:to|until)\s+")
_AGENT = re.compile(rf"\sby\s[^,;.(]{{1,{FAR}}}(?=[,;.])")
_FEWEST_WORDS = 3


def ending(prose: Prose, cut: Cut) -> int:
    text, (first, limit) = prose.text, prose.sentence(*cut.event)
    start, end = max(cut.pieces[-1][0], first), min(cut.pieces[-1][1], limit)
    if hedged := hedged_after(text[end : min(limit, end + FARTHEST)]):
        return end + hedged
    end = _before_other_entries(text, start, end, cut)
    # What was said must not stop before its own verb.
    if _REPORTING.fullmatch(text, *cut.event) and len(text[cut.event[1] : end]) < FAR:
        end = clause_end(prose, end, limit)
    if _lacks_complement(text, cut.event, end):
        end = clause_end(prose, end, limit)
    end = _with_open_clause(prose, start, end, limit)
    if relative := _BARE_RELATIVE.search(text, cut.event[1], end):
        end = relative.start()
    end = _with_whole_list(prose, cut.event[1], end, limit)
    end = _without_date(text, _phrase_end(prose, end, limit, cut.times), cut)
    end = _with_other_time(text, end, cut)
    if _awaits_clause(text, cut.event, end):
        end = clause_end(prose, end, limit)
    end = _without_dangling(text, cut.event[1], end)
    # "A deed signed" needs the rest of "on 3 May by the owner".
    is_bare = end == cut.event[1] and len(text[start:end].split()) <= _FEWEST_WORDS
    stop = clause_end(prose, end, limit) if is_bare and len(cut.pieces) == 1 else end
    return stop if " by " in text[end:stop] else end


def clause_end(prose: Prose, end: int, limit: int) -> int:
    stop = _CLAUSE_END.search(prose.text, end, limit)
    return stop.start() if stop and stop.start() - end <= FARTHEST else end


def _before_other_entries(text: str, start: int, end: int, cut: Cut) -> int:
    if (other := min((at for at in cut.others if cut.event[1] <= at < end), default=end)) < end:
        edges = [m.start() for m in _NEXT_CLAUSE.finditer(text, cut.event[1], other + NEAR)]
        if _RELATIVE.search(text, start, cut.event[0]):
            # "Ann, who died in May, was born in Leeds"
            edges += [m.start() for m in _MAIN_VERB.finditer(text, cut.event[1], other)]
        edge = max((at for at in edges if other - FAR < at < other), default=start)
        if len(text[start:edge].split()) >= _FEWEST_WORDS and not _dangles(text, edge):
            end = edge
    semicolon = text.find(";", cut.event[1], end)
    return semicolon if semicolon >= 0 and ":" not in text[start:semicolon] else end


def _lacks_complement(text: str, event: Range, end: int) -> bool:
    """As in "asked the bank [to pay]", and "found a mass associated [with pain]"."""
    if _REQUESTING.fullmatch(text, *event) and text.startswith(" to ", end):
        return True
    return text.endswith("ed", event[1], end) and bool(_COMPLEMENT.match(text, end))


def _awaits_clause(text: str, event: Range, end: int) -> bool:
    """As in "signed a letter stating [that it was paid]"."""
    return text.startswith(" that ", end) and bool(_TELLING.search(text, event[1], end))


def _with_open_clause(prose: Prose, start: int, end: int, limit: int) -> int:
    """Each *that* or *which* needs a verb: "found that the man, who fled, [had lied]"."""
    openers = [match.end() for match in _OPENS_CLAUSE.finditer(prose.text, start, end)]
    lacking = (len(openers) - n - len(prose.verbs(at, end)) for n, at in enumerate(openers))
    if (count := max(lacking, default=0)) <= 0:
        return end
    later = prose.verbs(end, min(limit, end + FARTHEST))[:count]
    return clause_end(prose, later[-1].end, limit) if later else end


def _with_whole_list(prose: Prose, start: int, end: int, limit: int) -> int:
    rest = _REST_OF_LIST.match(prose.text, end, limit)
    if not rest or not (_LAST_ITEM.search(prose.text, start, end) or rest[0].count(",") > 1):
        return end
    stop = clause_end(prose, rest.end(), limit)
    return end if prose.verbs(end, stop) else stop


def _without_date(text: str, end: int, cut: Cut) -> int:
    for start, stop in cut.dates:
        is_last = cut.event[1] < start < end <= stop or text[end - 5 : start] == " back in "
        if is_last and (before := _TIME_PREPOSITION.search(text, cut.event[1], start)):
            previous = text[: before.start()][-NEAR:].split()[-1]
            if previous not in _NEEDS_DATE:
                return before.start()
    return end


def _with_other_time(text: str, end: int, cut: Cut) -> int:
    """As in "revoked the permit issued [on 1 April]", "a fever followed [a day later by]",
    and "was postponed [to 1 June]"."""
    link = _LEADS_TO_TIME if _PARTICIPLE.search(text, cut.event[1], end) else _LEADS_TO_END
    for start, stop in cut.times:
        if (start, stop) not in cut.dates and link.fullmatch(text, end, start):
            agent = _AGENT.match(text, stop)
            return agent.end() if agent else stop
    return end


def _phrase_end(prose: Prose, end: int, limit: int, times: Sequence[Range]) -> int:
    text = prose.text
    end = next((stop for start, stop in times if start < end < stop), end)
    for stop in _PHRASE_END.finditer(text, end, min(limit, end + 2 * FAR)):
        at = next((start - 1 for start, _ in times if end < start <= stop.start()), stop.start())
        for place in (at, stop.start()):
            is_new_clause = prose.verbs(end, place) and not _dangles(text, end)
            if place - end <= (NEAR if is_new_clause else FAR) and not _dangles(text, place):
                return place
    return end


def _without_dangling(text: str, start: int, end: int) -> int:
    while _dangles(text, end) and (space := text.rfind(" ", start, end)) >= 0:
        end = space
    return end


def _dangles(text: str, end: int) -> bool:
    return "".join(text[max(end - NEAR, 0) : end].split()[-1:]).rstrip(":") in _NO_ENDING
