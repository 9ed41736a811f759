"""Who takes part in an event, as far as capitals tell. The encoder is uncased, and often takes
two people's deaths or arrests for one."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ...data.proposals import Cast
from ...data.segment import Range, covers
from ..layout import CAPITALISED, CAPITALS
from .chapters import Chapter

#: So many letters make *Norman* and *Normans* one name. Shorter words are titles and initials.
_LETTERS, _FEWEST_LETTERS = 5, 3
#: A sentence with this share of capitals is a headline, in which they mark no names.
_HEADLINE = 0.6


class Names:
    def __init__(self, chapter: Chapter) -> None:
        self._chapter, layout = chapter, chapter.layout
        words = np.arange(chapter.words.start, chapter.words.stop)
        is_capital = np.isin(layout.shapes[words], (CAPITALISED, CAPITALS))
        sentences = layout.sentences[words] - layout.sentences[words[0]]
        is_headline = np.bincount(sentences, is_capital) >= _HEADLINE * np.bincount(sentences)
        is_sure = is_capital & ~is_headline[sentences]
        lower, is_small = layout.lower[words], layout.shapes[words] == 0
        is_name = np.isin(lower, lower[is_sure]) & ~np.isin(lower, lower[is_small])
        times = [time[:2] for time in chapter.times]
        #: Where each name begins, by sentence.
        self._names: dict[int, dict[int, str]] = defaultdict(dict)
        for word in words[is_name].tolist():
            start, end = int(layout.starts[word]), int(layout.ends[word])
            if end - start >= _FEWEST_LETTERS and not covers(times, start, end):
                name = layout.text[start:end][:_LETTERS].lower()
                self._names[layout.sentences[word]][start] = name

    def cast(self, event: int, statement: Sequence[Range]) -> Cast:
        chapter = self._chapter
        names = self._names[chapter.layout.sentences[chapter.event_words[event]]]
        before = (at for at in names if at < chapter.events[event][0])
        actors = (names[at] for at in before if covers(statement, at, at + 1))
        return Cast(frozenset(actors), frozenset(names.values()))
