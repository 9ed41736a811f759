"""Which event a time of day belongs to."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from ..extensions.storage import Place
from ..timex.periods import minute_of
from .layout import Layout
from .times import Time

#: After these words, a time is a limit or one end of a range, and not when the event happened.
_LIMITS = frozenset("after before by until till since from between and to than past - –".split())


def attach_clocks(
    layout: Layout, events: Sequence[Place], times: Sequence[Time]
) -> Iterator[tuple[Place, Time, int]]:
    """Yield an event, its time of day, and a number that changes whenever a date is mentioned."""
    words = layout.words_at((event.start, event.end) for event in events)[0].tolist()
    positions = layout.words_at((time.start, time.end) for time in times)[0].tolist()
    day = 0
    for time, position in zip(times, positions, strict=True):
        day += time.type == "DATE"
        if time.type == "TIME" and minute_of(time.value) and not _is_limit(layout, position):
            index = _owner(layout, words, position)
            if index is not None:
                yield events[index], time, day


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
