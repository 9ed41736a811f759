"""Which event a time of day belongs to, by rule, where the story head has no say."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from ..data.proposals import ClockGuess
from ..extensions.storage import Place
from .layout import Layout
from .story.times import StoryTime

#: After these words, a time is a limit or one end of a range, and not when the event happened.
_LIMITS = frozenset("after before by until till since from between and to than past - –".split())


def attach_clocks(
    layout: Layout, events: Sequence[Place], times: Sequence[StoryTime]
) -> Iterator[tuple[Place, ClockGuess]]:
    words = layout.words_at((event.start, event.end) for event in events)[0].tolist()
    positions = layout.words_at((time.start, time.end) for time in times)[0].tolist()
    for time, position in zip(times, positions, strict=True):
        if (guess := time.clock_guess) and not _is_limit(layout, position):
            index = _owner(layout, words, position)
            if index is not None:
                yield events[index], guess


def _is_limit(layout: Layout, position: int) -> bool:
    before = [
        layout.text[layout.starts[word] : layout.ends[word]].lower()
        for word in range(max(position - 1, 0), position)
        if layout.sentences[word] == layout.sentences[position]
    ]
    is_bullet = position < 2 or layout.sentences[position - 2] != layout.sentences[position]
    return any(word in _LIMITS and not (is_bullet and not word.isalpha()) for word in before)


def _owner(layout: Layout, words: list[int], position: int) -> int | None:
    """Prefer the clause's last event before the time; a fronted time belongs to the next one."""
    following = bisect_left(words, position)
    for index, scopes in (
        (following - 1, layout.clauses),
        (following, layout.sentences),
    ):
        if 0 <= index < len(words) and scopes[words[index]] == scopes[position]:
            return index
    return None
