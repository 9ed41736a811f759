"""One phrase that a corpus marks in different ways (the paper's sections 7.2 and 7.3)."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from .source import Fault, Mark, MarkedFile, attribute

_WORD = re.compile(r"\w+(?:[-'’]\w+)*")
_ARTICLES = ("the", "a", "an")
#: Enough characters to hold a mark's neighbouring word.
_CONTEXT = 40


class _Use(NamedTuple):
    phrase: str
    marking: str
    path: Path
    line: int


def inconsistent_phrases(sources: Sequence[MarkedFile]) -> Iterator[Fault]:
    """Report each use of a phrase that departs from the phrase's commonest marking."""
    for uses in (_time_phrases, _articles, _events_in_context):
        yield from _minorities(uses(sources))


def _minorities(uses: Iterable[_Use]) -> Iterator[Fault]:
    by_phrase = defaultdict(list)
    for use in uses:
        by_phrase[use.phrase.lower()].append(use)
    for group in by_phrase.values():
        usual, count = Counter(use.marking for use in group).most_common(1)[0]
        example = next(use for use in group if use.marking == usual)
        for use in group:
            if use.marking != usual:
                message = (
                    f"{use.phrase!r} is {use.marking} here, but {usual} in {count} of its "
                    f"{len(group)} uses, as at {example.path.name}:{example.line}"
                )
                yield Fault(use.path, use.line, "inconsistent-phrase", message)


def _time_phrases(sources: Sequence[MarkedFile]) -> Iterator[_Use]:
    """Yield all uses of the phrases that are a time expression somewhere."""
    spellings = {m.words for source in sources for m in source.marks if m.element.tag == "TIMEX3"}
    phrases = {spelling.lower() for spelling in spellings}
    for source in sources:
        for mark in source.marks:
            if mark.words.lower() in phrases:
                yield _use(source, mark, mark.words, _marking(mark))
        yield from _unmarked(source, spellings)


def _unmarked(source: MarkedFile, spellings: set[str]) -> Iterator[_Use]:
    """Find the longest phrases outside all tags. Letter case tells "May" from "may"."""
    marked = {offset for mark in source.marks for offset in range(mark.start, mark.end)}
    longest = max((len(_WORD.findall(spelling)) for spelling in spellings), default=0)
    words = list(_WORD.finditer(source.text))
    done = 0
    for number, first in enumerate(words):
        for last in reversed(words[number : number + longest]):
            start, end = first.start(), last.end()
            phrase = " ".join(source.text[start:end].split())
            if phrase in spellings and start >= done and marked.isdisjoint(range(start, end)):
                done = end
                yield _Use(phrase, "unmarked", source.path, source.line_at(start))


def _articles(sources: Sequence[MarkedFile]) -> Iterator[_Use]:
    for source, mark in _marks(sources, "TIMEX3"):
        if mark.words.split()[0].lower() in _ARTICLES:
            yield _use(source, mark, mark.words, "marked with its article")
        elif (before := _neighbours(source, mark)[0]).lower() in _ARTICLES:
            yield _use(source, mark, f"{before} {mark.words}", "marked without its article")


def _events_in_context(sources: Sequence[MarkedFile]) -> Iterator[_Use]:
    """A word's class depends on its context, so compare only uses between the same two words."""
    for source, mark in _marks(sources, "EVENT"):
        before, after = _neighbours(source, mark)
        yield _use(source, mark, f"{before} [{mark.words}] {after}".strip(), _marking(mark))


def _marks(sources: Sequence[MarkedFile], tag: str) -> Iterator[tuple[MarkedFile, Mark]]:
    return ((source, m) for source in sources for m in source.marks if m.element.tag == tag)


def _neighbours(source: MarkedFile, mark: Mark) -> tuple[str, str]:
    before = source.text[max(mark.start - _CONTEXT, 0) : mark.start].split()
    after = source.text[mark.end : mark.end + _CONTEXT].split()
    return "".join(before[-1:]), "".join(after[:1])


def _marking(mark: Mark) -> str:
    kind = attribute(mark.element, "type") or attribute(mark.element, "class")
    return f"{mark.element.tag} {kind}".strip()


def _use(source: MarkedFile, mark: Mark, phrase: str, marking: str) -> _Use:
    return _Use(phrase, marking, source.path, source.line_at(mark.start))
