"""The numbers that count up through a judgment or a contract, unlike those of a list or a quote."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .lines import Line
from .stamps import MONTH

_NUMBER = re.compile(
    rf"""(?: \[(?P<bracketed>\d{{1,3}})\] | ¶\ ?(?P<marked>\d{{1,3}})\.? | (?P<stopped>\d{{1,3}})\.
           | (?P<bare> \d{{1,3}}(?:\.\d\d?){{0,2}} ) \.? (?=\s+[A-Z“"]) (?!\s+(?i:{MONTH}|[ap]m\b))
    ) \s+ (?=\S)""",
    re.VERBOSE,
)
#: The characters that a numbered paragraph has on average, at least. An item of a list has fewer.
_SHORTEST = 150
#: How many numbers in a row may be missing, and how far back a rival predecessor may stand.
_MISSING, _NEARBY = 2, 30


class _Number(NamedTuple):
    line: int
    parts: tuple[int, ...]


def numbered_runs(lines: list[Line]) -> Iterator[dict[int, str]]:
    """Yield the numbers of the main text and of each annex, by the number of their line."""
    for run in _chains(list(_numbers(lines))):
        size = lines[run[-1].line].start - lines[run[0].line].start
        if len(run) >= 3 and size / (len(run) - 1) >= _SHORTEST:
            yield {number.line: ".".join(map(str, number.parts)) for number in run}


def _numbers(lines: list[Line]) -> Iterator[_Number]:
    for index, line in enumerate(lines):
        if not (match := _NUMBER.match(line.text)):
            continue
        above = lines[index - 1].text if index else ""
        if not (match["bare"] and above[-1:].isalnum()):
            yield _Number(index, tuple(map(int, match[match.lastindex or 0].split("."))))


def _chains(found: list[_Number]) -> Iterator[list[_Number]]:
    """Yield the longest chains of numbers that follow each other, apart from one another."""
    lengths: list[float] = []
    links: list[int | None] = []
    latest: dict[int, int] = {}
    for index, number in enumerate(found):
        nearby = [*range(max(index - _NEARBY, 0), index)]
        if number.parts[0] - 1 in latest:
            nearby.append(latest[number.parts[0] - 1])
        if len(number.parts) == 1:
            latest[number.parts[0]] = index
        options = (
            (lengths[n] + 1 - 1.1 * missing, n)
            for n in nearby
            if (missing := _missing_between(found[n].parts, number.parts)) is not None
        )
        length, link = max(options, default=(1, None))
        lengths.append(length)
        links.append(link)
    is_taken = [False] * len(found)
    for last in sorted(range(len(found)), key=lambda n: -lengths[n]):
        chain, at = [], last if not is_taken[last] else None
        while at is not None and not is_taken[at]:
            chain.append(at)
            at = links[at]
        if chain and not any(is_taken[chain[-1] : last]):
            is_taken[chain[-1] : last + 1] = [True] * (last + 1 - chain[-1])
            yield [found[n] for n in reversed(chain)]


def _missing_between(before: tuple[int, ...], after: tuple[int, ...]) -> int | None:
    """Count those left out: none from 3 to 3.1 or from 3.4 to 4.1, one from 3 to 5."""
    for place, part in enumerate(after):
        step = part - (before[place] if place < len(before) else 0)
        if step:
            follows = 0 < step <= _MISSING + 1 and set(after[place + 1 :]) <= {1}
            return step - 1 if follows else None
    return None
