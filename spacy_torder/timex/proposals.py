"""Combine the grammar's readings with spans from elsewhere: a learned tagger's or a user's."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from .expressions import Doubt, Duration, Expression, Point, Recurrence, Stretch, Vague
from .finder import Found, readings, split_range
from .lexer import Tokens
from .site import Site
from .vetoes import is_ruled_out

_KINDS = {
    "DATE": Point | Vague, "TIME": Point, "DURATION": Duration | Stretch, "SET": Recurrence,
}  # fmt: skip
#: Doubts that words alone settle badly, so that the tagger's silence counts against a reading.
_NEEDS_TAGGER = (Doubt.NOUN_PHRASE, Doubt.SEASON)


class Proposal(NamedTuple):
    """A span by character offset, with its TIMEX3 type if that is known."""

    start: int
    end: int
    label: str = ""


def combine(tokens: Tokens, found: list[Found], proposals: Iterable[Proposal]) -> list[Found]:
    """Let a tagger confirm latent readings and choose extents. The grammar gives every value."""
    owners = _owners(found)
    chosen: dict[int, Found] = {}
    added: list[Found] = []
    taken = 0
    for proposal in sorted(proposals):
        start, end = _token_range(tokens, proposal)
        if start < taken:
            continue
        taken = end
        rivals = {owners[index] for index in range(start, end) if index in owners}
        if rivals:
            for rival in rivals:
                is_alone = len(rivals) == 1 and rival not in chosen
                chosen[rival] = (
                    _with_extent(tokens, found[rival], start, end) if is_alone else found[rival]
                )
        elif reading := _best_reading(tokens, start, end, proposal.label):
            ends = split_range(tokens, reading)
            if not is_ruled_out(Site(tokens, reading.start, reading.end), reading.expression):
                added += ends if ends[1:] else [Found(start, end, reading.expression)]
    kept = [
        chosen.get(index, item)
        for index, item in enumerate(found)
        if index in chosen or item.expression.doubt not in _NEEDS_TAGGER
    ]
    return sorted(kept + added, key=lambda item: item.start)


def interpret(tokens: Tokens, found: list[Found], spans: Iterable[Proposal]) -> list[Found | None]:
    """Read each span as a time, whatever its context says. `None` is for one that cannot be."""
    owners = _owners(found)
    results: list[Found | None] = []
    for span in spans:
        start, end = _token_range(tokens, span)
        rivals = [found[owners[index]] for index in range(start, end) if index in owners]
        reading = _best_reading(tokens, start, end, span.label)
        # What was found in context knows more: the "3" of "3–5 May" is a day.
        rival = max(rivals, key=lambda item: item.end - item.start, default=None)
        if rival and _fits(rival.expression, span.label):
            covers = rival.start <= start and end <= rival.end
            is_exact = (rival.start, rival.end) == (start, end)
            is_sure = reading is not None and reading.expression.doubt is not Doubt.HOUR
            if is_exact or not reading or (covers and not is_sure):
                reading = rival
        results.append(reading and Found(start, end, split_range(tokens, reading)[0].expression))
    return results


def _with_extent(tokens: Tokens, item: Found, start: int, end: int) -> Found:
    """Take the tagger's extent, unless it cuts off words that the value depends on."""
    if start <= item.start and item.end <= end:
        longer = _best_reading(tokens, start, end, "")
        is_longer = longer and longer.end - longer.start > item.end - item.start
        if longer and is_longer and not split_range(tokens, longer)[1:]:
            return Found(start, end, longer.expression)
        return Found(start, end, item.expression)
    dropped = tokens.words[item.start : start] + tokens.words[end : item.end]
    return Found(start, end, item.expression) if dropped == ["the"] else item


def _best_reading(tokens: Tokens, start: int, end: int, label: str) -> Found | None:
    candidates = readings(tokens, start, end)
    return min(
        candidates,
        key=lambda item: (item.start - item.end, not _fits(item.expression, label)),
        default=None,
    )


def _fits(expression: Expression, label: str) -> bool:
    return isinstance(expression, _KINDS.get(label, Expression))


def _owners(found: list[Found]) -> dict[int, int]:
    return {index: n for n, item in enumerate(found) for index in range(item.start, item.end)}


def _token_range(tokens: Tokens, span: Proposal) -> tuple[int, int]:
    return bisect_right(tokens.ends, span.start), bisect_left(tokens.starts, span.end)
