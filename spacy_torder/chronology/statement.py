"""An entry's words. The model cuts them out of a sentence; these rules mend the cut."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from ..data.segment import Range, Structure, blanked, joined

_AFTER_NO_TITLE = (
    r"(?<!\b(?:Mr|Ms|Dr|St|No|Lt|Co|Jr|Mt|vs)\.)(?<!\b(?:Prof|Capt|Corp)\.)"
    r"(?<!\b(?:Mrs|Gen|Col|Gov|Sen|Rep|Sgt|Rev|Maj|Inc|Ltd|Fig)\.)"
)
_SENTENCE_END = re.compile(
    rf"""[.!?](?<!\b[A-Za-z]\.){_AFTER_NO_TITLE}["'”’)\]]*\s+(?=[^\sa-z,;\d])
    | \n[^\S\n]*\n\s*(?=[^\sa-z])""",
    re.VERBOSE,
)
#: Without these words, the rest of their clause would claim more than the source does.
_DOUBT = (
    r"alleg\w+|reportedly|apparently|supposedly|purported\w*|accus\w+|suspect(?:s|ed)"
    r"|claim(?:s|ed|ing)|den(?:y|ies|ied|ying)|rumou?r\w*|believe[sd]?|contend(?:s|ed)"
    r"|(?:submit|submitt|maintain|assert|argu|complain|insist)(?:s|es|ed)\s+that"
)
_HEDGE = re.compile(
    rf"""\b(?:{_DOUBT}|not(?!\ only)|never|no|neither|nor|if|unless|whether|possibly|probably
    |perhaps|(?:(?:is|are|was|were)\ due|expected|scheduled|set|likely|about|failed|refused
    |plan\w*|intend\w*|said|thought)\ to|will|would|could|might|(?-i:may)|should
    |cannot)\b|n['’]t\b""",
    re.VERBOSE | re.IGNORECASE,
)
_DOUBTED = re.compile(rf"\b(?:{_DOUBT})\b", re.IGNORECASE)
_TRAILING_DOUBT = re.compile(rf"[^;]*,[^,;]{{0,60}}\b(?:{_DOUBT})(?=\W*$)", re.IGNORECASE)
_PAUSE = re.compile(
    r"[,;:](?!\d)|[|—]|\s[-–]+\s|\b(?:but|although|while|because|so|after|since|following|when)\b"
)
_STRONG_PAUSE = re.compile(r";|:(?!\d)|\||\b(?:but|although|while|because|so)\b")
_OPENS_PHRASE = (
    "about after against along although amid among and around as at because before between but by "
    "despite during following for from in including into near on or over since so that though "
    "through to under until upon using via when where whereas which while who whose with within "
    "without"
)
_ARTICLES = "a an the its his their our my of"
_PHRASE_END = re.compile(
    rf"""[,;:](?!\d) | [|—”"] | \s(?:[(“"] | [-–]+\s | \s*\n | \s*$) | $
    | [.!?]{_AFTER_NO_TITLE}(?!\w) | \s(?:{_OPENS_PHRASE.replace(" ", "|")})\s""",
    re.VERBOSE,
)
_PHRASE_START = re.compile(
    r"(?<!\S)(?:(?i:an?|the|its|his|her|their|our|my)\s+(?:[A-Z][\w'’-]*\s+)*)$"
)
_NO_ENDING = frozenset(f"{_OPENS_PHRASE} {_ARTICLES} was were had has be been".split()) - {
    *("about", "after", "along", "around", "before", "in", "on", "over", "since", "so", "through")
}
_CLOSERS = {"(": ")", "[": "]", "“": "”", '"': '"'}
_MARKS = re.compile(r'[()\[\]“”"]')
_ATTACHED_BEFORE = re.compile(r"(?:[\w$£€¥#@~]|(?<=\w)[-'’./&](?=\w))*$")
_ATTACHED_AFTER = re.compile(r"(?:[\w%°+]|[-–'’./:&,](?=\w)|\s%)*(?:(?<=\b[A-Z])\.)?")
_LOOSE_SPACE = re.compile(r"(?<=[(\[“]) | (?=[,;.)\]”](?:\W|$))")
#: In characters: how far a cut may move to reach the end of a phrase, or a hedge.
_SHORT_REACH, _REACH, _HEDGE_REACH = 25, 70, 200
#: A text with no punctuation is not read whole for each of its events.
_HALF_SENTENCE = 600


class Prose:
    """A text without its markup. It has no tokens, so that stored documents need no pipeline."""

    def __init__(self, text: str, structure: Structure) -> None:
        self.text = blanked(text, structure.masked)
        ends = (match.end() for match in _SENTENCE_END.finditer(self.text))
        self._edges = sorted({0, *ends, *structure.breaks, len(text)})

    def sentence(self, start: int, end: int) -> Range:
        first = self._edges[bisect_right(self._edges, start) - 1]
        last = self._edges[bisect_right(self._edges, end - 1)]
        return max(first, start - _HALF_SENTENCE), min(last, end + _HALF_SENTENCE)

    def statement(self, pieces: Sequence[Range], times: Sequence[int] = ()) -> str:
        """Join a clause and its subject. A cut may stand just before one of the `times`."""
        text, (*subject, (start, end)) = self.text, pieces
        first, last = self.sentence(start, end)
        if subject:
            between = _last_clause(text[subject[0][1] : start], _STRONG_PAUSE)
            if _HEDGE.search(between) and first <= subject[0][0]:
                subject, start = [], subject[0][0]
        opening = subject[0][0] if subject else start
        lead_in = text[
            max(self.sentence(opening, opening + 1)[0], opening - _HEDGE_REACH) : opening
        ]
        begun = _PHRASE_START.search(lead_in[-_REACH:])
        hedged = [(opening - max(_hedge_length(lead_in), len(begun[0]) if begun else 0), opening)]
        clause = start, self._phrase_end(end, last, times)
        parts = joined(map(self._whole_words, joined([*hedged, *subject, clause])))
        words = " ".join(_balanced(text[a:b], text[b:last]) for a, b in parts)
        words = re.sub(r",(?=[\"”]$)", "", _LOOSE_SPACE.sub("", " ".join(words.split())))
        return words.strip(" ,;:|–—").removeprefix("- ")

    def _phrase_end(self, end: int, limit: int, times: Sequence[int]) -> int:
        text = self.text
        if doubt := _TRAILING_DOUBT.match(text, end, min(limit, end + _HEDGE_REACH)):
            return doubt.end()
        reach = _REACH if _dangles(text, end) else _SHORT_REACH
        for stop in _PHRASE_END.finditer(text, end, min(limit, end + 2 * _REACH)):
            at = next((time - 1 for time in times if end < time <= stop.start()), stop.start())
            for cut in (at, stop.start()):
                if cut - end <= reach and not _dangles(text, cut):
                    return cut
        return end

    def _whole_words(self, piece: Range) -> Range:
        start, end = piece
        before = _ATTACHED_BEFORE.search(self.text, max(start - 20, 0), start + 1)
        after = self.text[end - 1].strip() and _ATTACHED_AFTER.match(self.text, end)
        return min(before.start(), start) if before else start, after.end() if after else end


def _dangles(text: str, end: int) -> bool:
    return "".join(text[max(end - 20, 0) : end].split()[-1:]) in _NO_ENDING


def _last_clause(text: str, pause: re.Pattern[str]) -> str:
    return pause.split(text)[-1]


def _hedge_length(lead_in: str) -> int:
    """Count the characters before a statement that it must keep: "Police allege that"."""
    for pause, hedge in ((_PAUSE, _HEDGE), (_STRONG_PAUSE, _DOUBTED)):
        if hedge.search(clause := _last_clause(lead_in, pause)):
            return len(clause.lstrip())
    return 0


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
        if (found := rest.find(_CLOSERS[words[at]], length, _REACH)) >= 0:
            length = found + 1
        else:
            lone.append(at)
    for at in sorted(lone, reverse=True):
        words = words[:at] + words[at + 1 :]
    return words + rest[:length]
