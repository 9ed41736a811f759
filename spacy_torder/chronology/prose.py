"""A text without its markup. It has no tokens, so that stored documents need no pipeline."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from ..data.mention import Mention
from ..data.segment import Range, Structure, blanked
from ..timex.grammar.verb_forms import is_past_form

#: Follows a stop in a pattern.
AFTER_NO_TITLE = (
    r"(?<!\b(?:Mr|Ms|Dr|St|[Nn]o|Lt|Co|Jr|Mt|Ft|vs)\.)(?<!\b(?:Prof|Capt|Corp)\.)"
    r"(?<!\b(?:Mrs|Gen|Col|Gov|Sen|Rep|Sgt|Rev|Maj|Inc|Ltd|Fig)\.)"
    r"(?<!\b(?:Mon|Tue|Wed|Thu|Fri|Nos)\.)"
)
_OPENER = r"(?:On|The|In|At|He|She|It|They|We|This|According|After|Following)\ "
_SENTENCE_END = re.compile(
    rf"""[.!?] (?: (?<!(?<![\w/])[A-Za-z]\.){AFTER_NO_TITLE} ["'”’)\]]*\s+(?=[^\sa-z,;\d])
                 | (?<=\b[A-Z]\.)\s+(?={_OPENER}) )
    | \n[^\S\n]*\n\s*(?=[^\sa-z])
    # A title in capitals, and the fields of a form.
    | ^[A-Z][A-Z ]{{5,60}}\r?\n(?=[A-Z][a-z])
    | (?<=\d)(?:[ ]{{2,40}}|\t|\r?\n)(?=[A-Z][A-Za-z ]{{2,25}}:\s)""",
    re.VERBOSE | re.MULTILINE,
)
#: Where a text has lost its line breaks. With no usual opener after any such stop, they are code.
_GLUED = re.compile(rf"(?<=[a-z\d)]{{3}})\.(?=({_OPENER})|[A-Z][a-z]{{3,}}\ [a-z])")
_PARAGRAPH_NUMBER = re.compile(r"\s*\d{1,3}(?:\.\d\d?)*\s+(?=[A-Z“\"])")
#: A text with no punctuation is not read whole for each of its events.
_HALF_SENTENCE = 600

DETERMINERS = frozenset("a an the its his her their our my your this these those".split())
PREPOSITIONS = frozenset(
    """about after against along amid among around as at before between by despite during
    following for from in including into near of on over since through to under until upon via
    with within without""".split()
)
ADVERB = r"(?:[a-z]+ly|also|then|later|again|first|soon|not|never|just|still|now|next|instead|thus)"
_BE = frozenset("am is are was were been".split())
_AUXILIARIES = _BE | frozenset(
    "has have had do does did will would shall should can could may might must".split()
)
_BEFORE_NO_VERB = DETERMINERS - {"this"} | PREPOSITIONS | {"having", "being", "be"}
_FINITE_TENSES = ("PAST", "PRESENT", "FUTURE")
_WORD = re.compile(r"[^\W_]+(?:[-'’][^\W_]+)*")
_ADVERB = re.compile(ADVERB)


class Verb(NamedTuple):
    """A verb that shows a tense, with its auxiliaries and adverbs: *was also seen*."""

    start: int
    end: int
    has_auxiliary: bool
    has_be: bool


class Prose:
    def __init__(self, text: str, structure: Structure, events: Sequence[Mention] = ()) -> None:
        self.raw, self.text = text, blanked(text, structure.masked)
        ends = [match.end() for match in _SENTENCE_END.finditer(self.text)]
        glued = [*_GLUED.finditer(self.text)]
        if any(match[1] for match in glued):
            ends += (match.end() for match in glued)
        paragraphs = (segment.start for segment in structure.segments if "¶" in segment.citation)
        numbers = filter(None, (_PARAGRAPH_NUMBER.match(text, start) for start in paragraphs))
        openings = (number.end() for number in numbers)
        self._edges = sorted({0, *ends, *openings, *structure.breaks, len(text)})
        self._tenses = {event.start: event.event.tense for event in events if event.event}
        self._verbs: dict[Range, list[Verb]] = {}

    def sentence(self, start: int, end: int) -> Range:
        first = self._edges[bisect_right(self._edges, start) - 1]
        last = self._edges[bisect_right(self._edges, end - 1)]
        return max(first, start - _HALF_SENTENCE), min(last, end + _HALF_SENTENCE)

    def verbs(self, start: int, end: int) -> list[Verb]:
        """Return those that end within some characters of one sentence."""
        if start >= end:
            return []
        sentence = self.sentence(start, end)
        if sentence not in self._verbs:
            self._verbs[sentence] = self._find_verbs(*sentence)
        verbs = self._verbs[sentence]
        first, last = (bisect_left(verbs, at + 1, key=lambda v: v.end) for at in (start, end))
        return verbs[first:last]

    def is_verb_form(self, offset: int) -> bool:
        """Whether a participle or an infinitive begins here, if not a verb with a tense."""
        word = _WORD.match(self.text, offset)
        if offset in self._tenses or not word:
            return self._tenses.get(offset, "NONE") != "NONE"
        return word[0] in _AUXILIARIES or is_past_form(word[0]) or word[0].endswith("ing")

    def _find_verbs(self, start: int, end: int) -> list[Verb]:
        verbs: list[Verb] = []
        # Of the last word that was no adverb, and of the adverbs since.
        previous, previous_end, adverbs = "", -1, None
        for match in _WORD.finditer(self.text, start, end):
            word, at = match[0], match.start()
            if at not in self._tenses and _ADVERB.fullmatch(word):
                adverbs = at if adverbs is None else adverbs
                continue
            is_auxiliary = word in _AUXILIARIES or word.endswith(("n't", "n’t"))
            if previous in _AUXILIARIES | {"be"} and verbs and verbs[-1].end == previous_end:
                if word == "be" or self.is_verb_form(at):
                    has_be = verbs[-1].has_be or word in _BE
                    verbs[-1] = verbs[-1]._replace(end=match.end(), has_be=has_be)
            elif previous not in _BEFORE_NO_VERB and (is_auxiliary or self._is_finite(word, at)):
                first = at if adverbs is None else adverbs
                verbs.append(Verb(first, match.end(), is_auxiliary, word in _BE))
            previous, previous_end, adverbs = word.lower(), match.end(), None
        return verbs

    def _is_finite(self, word: str, offset: int) -> bool:
        if tense := self._tenses.get(offset):
            return tense in _FINITE_TENSES and not word.endswith("ing")
        after = offset + len(word)
        return word.islower() and is_past_form(word) and not self.text.startswith(" by ", after)
