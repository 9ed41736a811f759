"""How a time expression hangs in its sentence: by which word, and beside which events."""

import numpy as np
from spacy.strings import get_string_id

from ..arrays import Bools, Ints
from .chapters import Chapter

#: The words of one run say the same of the time after them.
_LINK_RUNS = (
    "on at dated", "in during", "before prior", "after following", "since from between",
    "until till through", "to and - –", "by within", "of", "for over", "(", ",", "is was were",
)  # fmt: skip
_LINKS = {get_string_id(w): n for n, run in enumerate(_LINK_RUNS, 2) for w in run.split()}
_OTHER_WORD, _NO_WORD = 0, 1
_THE, _PRIOR = get_string_id("the"), get_string_id("prior")
LINK_KINDS = 2 + len(_LINK_RUNS)


def link_kinds(chapter: Chapter) -> Ints:
    """Return the kind of word that leads up to each time."""
    lower, sentences = chapter.layout.lower, chapter.layout.sentences

    def kind(first: int) -> int:
        word = first - 1
        word -= word >= 0 and lower[word] == _THE
        word -= word > 0 and lower[word - 1] == _PRIOR
        if word < 0 or sentences[word] != sentences[first]:
            return _NO_WORD
        return _LINKS.get(int(lower[word]), _OTHER_WORD)

    return np.array([kind(first) for first in chapter.time_words.tolist()], np.int64)


def beside_times(chapter: Chapter) -> Ints:
    """Return (E, T): 1 for the last event before a time in its sentence, and 2 for the next."""
    events, times, sentences = chapter.event_words, chapter.time_words, chapter.layout.sentences
    steps = np.arange(len(events))[:, None] - chapter.next_events
    sides: Ints = ((steps == -1) + 2 * (steps == 0)) * (sentences[events, None] == sentences[times])
    return sides


def own_times(chapter: Chapter) -> Bools:
    """Return (E, T). A time whose clause has no event belongs to the next, as if it opened that."""
    layout, events, times = chapter.layout, chapter.event_words, chapter.time_words
    following = events[chapter.next_events.clip(max=len(events) - 1)]
    is_alone = ~np.isin(layout.clauses[times], layout.clauses[events])
    opens = (
        is_alone & (following > times) & (layout.sentences[following] == layout.sentences[times])
    )
    is_own: Bools = (
        layout.clauses[events, None] == layout.clauses[np.where(opens, following, times)]
    )
    return is_own
