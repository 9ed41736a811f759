"""The dates of the events that later words count from: "POD 3", "a week after the fire"."""

from collections import deque

from ..grammar.expressions import LAST_EVENT, FromEvent
from ..grammar.tense import tense_at
from ..grammar.verb_forms import Tense
from ..lexicon.context_words import MISHAPS
from ..lexicon.time_words import word_set
from ..lexicon.tokens import Tokens
from ..lexicon.units import Unit
from ..select.finder import Found
from .document import leads_sentence
from .moment import Known, Moment

_SYNONYMS = {
    word: name
    for name, words in {
        "surgery": """surgery operation operated procedure resection transplant transplantation op
            operatively""",
        "admission": """admission admitted hospitalised hospitalized hospitalisation
            hospitalization presented presentation""",
        "birth": "birth born delivered delivery",
        "death": "death died",
        "arrival": "arrival arrived arriving",
    }.items()
    for word in words.split()
}
_OPERATIONS = ("ectomy", "otomy", "ostomy", "plasty")
#: An event after one of these is not what its sentence dates: "on 5 May, after the fire, …".
_REFERRING = word_set("after before since following until from about for prior with over against")
_HAPPENING = word_set("occurred happened took")
_CLAUSE_REACH, _REMEMBERED = 14, 40


class DatedEvents:
    """The words that share a clause with each of the latest dates."""

    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self._dates: deque[tuple[Found, Moment]] = deque(maxlen=_REMEMBERED)
        #: The day with which the account opens, and the first on which it tells of a mishap.
        self._opening: Moment | None = None
        self._mishap: Moment | None = None

    def add(self, item: Found, moment: Moment) -> None:
        if moment.known in (Known.ALL, Known.ALL_BUT_YEAR) and moment.grain <= Unit.YEAR:
            self._dates.append((item, moment))
            if moment.grain is Unit.DAY and self._mishap is None:
                self._note_mishap(item, moment)

    def date_of(self, count: FromEvent, position: int) -> Moment | None:
        """Return the date of a count's event, if the text before it gives just one."""
        if count.event == (LAST_EVENT,):
            return None
        if MISHAPS.intersection(count.event[:1]) and (day := self._mishap or self._opening):
            return day
        stems = {_stem(word) for word in count.event or ("admission",)}
        dates = list(self._dates)
        ends = [0, *(item.end for item, _ in dates)]
        starts = [*(item.start for item, _ in dates), position]
        matches = {
            moment._replace(time=None): moment
            for n, (item, moment) in enumerate(dates)
            if stems <= self._stems_around(item, ends[n], starts[n + 1])
        }
        return matches.popitem()[1] if len(matches) == 1 else None

    def _note_mishap(self, item: Found, moment: Moment) -> None:
        tokens = self._tokens
        opens = self._opening is None and (moment.time or leads_sentence(tokens, item))
        if opens and tense_at(tokens, item.start, item.end) is Tense.PAST:
            self._opening = moment
        for index in range(item.start - _CLAUSE_REACH, item.end + _CLAUSE_REACH):
            if tokens.word(index) not in MISHAPS:
                continue
            lead = tokens.words[max(index - 3, 0) : index]
            is_new = not {"a", "an"}.isdisjoint(lead) and "the" not in lead[-1:]
            ends = (index + 1, item.start) if index < item.start else (item.end, index)
            if (is_new or tokens.word(index + 1) in _HAPPENING) and tokens.in_one_sentence(*ends):
                is_same_day = self._opening is not None and self._opening.day == moment.day
                self._mishap = self._opening if is_same_day else moment

    def _stems_around(self, item: Found, least: int, most: int) -> set[str]:
        tokens, start, end = self._tokens, item.start, item.end
        while start > max(least, item.start - _CLAUSE_REACH) and not tokens.starts_sentence(start):
            start -= 1
        opens_sentence = tokens.starts_sentence(start)
        while end < min(most, item.end + _CLAUSE_REACH) and not tokens.starts_sentence(end):
            end += 1
        # Words between two dates of a sentence go with the later, unless dates lead their clauses.
        if end == most and not tokens.starts_sentence(end) and item.start - start > 2:
            end = item.end if opens_sentence else end
        return {
            _stem(tokens.words[index])
            for index in range(start, end)
            if _REFERRING.isdisjoint(tokens.words[max(index - 2, start) : index])
        }


def _stem(word: str) -> str:
    if word.endswith(_OPERATIONS):
        return "surgery"
    if word in _SYNONYMS:
        return _SYNONYMS[word]
    for ending in ("ation", "ion", "ing", "ed", "e"):
        if word.endswith(ending) and len(word) > len(ending) + 3:
            return word.removesuffix(ending)
    return word
