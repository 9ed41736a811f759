"""From a chapter's logits to what the decoder is told, and what a chronology prints."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from ...data.offset import Offset
from ...data.proposals import BeginGuess, Evidence, Pairing, Proposal
from ...data.segment import Range
from ...order.days import ANY_DAY, Days
from ..arrays import Bools, Floats, sigmoid, softmax
from .casts import Names
from .chapters import FIRST_TIME, Chapter
from .features import REACH
from .grammar import favour_own_times, refuse_later_clocks
from .limits import find_limits, within
from .logits import Logits, Ways, without_impossible
from .nights import follow_nights
from .nouns import date_nouns

_LEAST_CHANCE = 0.01
#: Every event is ordered against its neighbours; those that matter, against each other as well.
_NEIGHBOURS, _IMPORTANT_PARTNERS, _LEAST_IMPORTANCE = 4, 40, 0.2

_LEAST_ENTRY, _LEAST_COSINE, _SURE_ORDER = 0.4, 0.85, 0.85

_Choices = list[tuple[int, float]]


def propose(chapter: Chapter, flat: Floats) -> Iterator[Proposal]:
    """Yield one for each of the events that the chapter answers for."""
    logits = without_impossible(Logits.view(flat, chapter), chapter)
    for correct in (favour_own_times, refuse_later_clocks, date_nouns, follow_nights):
        correct(logits, chapter)
    ways, bases = map(_likely, _without_day_zero(chapter, logits))
    lows, highs, sames = (_likely(softmax(f)) for f in (logits.low, logits.high, logits.same))
    clocks, importance = softmax(logits.clock), sigmoid(logits.importance)
    lead, after = sigmoid(logits.lead).tolist(), sigmoid(logits.after)
    important = np.flatnonzero(importance >= _LEAST_IMPORTANCE)
    signatures = np.round(logits.signature * 127).astype(np.int8)
    # Two mentions of one event have no order. And only an entry's mentions were ever labelled.
    is_entry = np.maximum.outer(importance, importance) >= _LEAST_ENTRY
    is_alike = logits.signature @ logits.signature.T >= _LEAST_COSINE
    may_be_one = (is_alike | is_entry) & (np.abs(after - 0.5) < _SURE_ORDER - 0.5)
    limits, names = find_limits(chapter), Names(chapter)
    for event in chapter.own:
        begins = [*_begins(chapter, event, ways[event], bases[event], lows[event], highs[event])]
        for limit in limits.get(event, ()):
            begins = within(limit, begins)
        count = _IMPORTANT_PARTNERS if importance[event] >= _LEAST_IMPORTANCE else _NEIGHBOURS
        partners = {*important[important < event][-count:].tolist()}
        partners.update(range(max(event - _NEIGHBOURS, 0), event))
        clock = int(clocks[event, 1 + FIRST_TIME :].argmax()) if clocks[event, 0] < 0.5 else None
        statement = _statement(chapter, event, logits.statement[event])
        yield Proposal(
            begins=tuple(sorted(begins, key=lambda guess: -guess.chance)),
            clock=None if clock is None else chapter.times[clock].clock_guess,
            after=tuple(
                Pairing(chapter.first_event + other, float(after[event, other]))
                for other in sorted(partners)
            ),
            same=_antecedent(chapter, sames[event], may_be_one[event]),
            cast=names.cast(event, statement),
            importance=float(importance[event]),
            lead=lead[event],
            statement=statement,
            signature=signatures[event].tobytes(),
        )


def _without_day_zero(chapter: Chapter, logits: Logits) -> tuple[Floats, Floats]:
    """Return the chances of the ways and the bases. The surest event of day 0 stands for it."""
    ways, bases = softmax(logits.way), softmax(logits.base)
    origin, count = int(ways[:, -1].argmax()), len(chapter.events)
    others = np.arange(count) != origin
    for chances in (ways, bases):
        chances[others, origin - count - 1] += chances[others, -1]
    ways[origin, 0] += ways[origin, -1]
    return ways[:, :-1], bases[:, :-1]


def _likely(chances: Floats) -> list[_Choices]:
    choices: list[_Choices] = [[] for _ in chances]
    rows, columns = np.nonzero(chances >= _LEAST_CHANCE)
    for row, column, chance in zip(
        rows.tolist(), columns.tolist(), chances[rows, columns].tolist(), strict=True
    ):
        choices[row].append((column, chance))
    return choices


def _begins(
    chapter: Chapter, event: int, ways: _Choices, bases: _Choices, lows: _Choices, highs: _Choices
) -> Iterator[BeginGuess]:
    first = Ways.of(chapter)
    for way, chance in ways:
        if way >= first.with_event:
            yield BeginGuess(chance, base=chapter.first_event + way - first.with_event, stated=True)
        elif way >= first.plus_amount:
            is_back, column = divmod(way - first.plus_amount, first.plus_amount - first.at_time)
            yield from _counted(chapter, event, chance, column, bool(is_back), bases)
        elif way >= first.at_time:
            column = way - first.at_time
            days, evidence = chapter.days(event, column), _evidence(chapter, column)
            recount = _recount(chapter, column, bases)
            yield BeginGuess(chance, days, stated=True, evidence=evidence, recount=recount)
        else:
            yield from _bounded(chapter, event, chance, lows, highs)


def _recount(chapter: Chapter, column: int, bases: _Choices) -> tuple[int, Offset] | None:
    time = chapter.times[column - FIRST_TIME] if column >= FIRST_TIME else None
    columns = FIRST_TIME + len(chapter.times)
    events = [(chance, base - columns) for base, chance in bases if base >= columns]
    if time and time.is_directed and time.amount and events:
        return chapter.first_event + max(events)[1], time.amount
    return None


def _counted(
    chapter: Chapter, event: int, chance: float, column: int, is_back: bool, bases: _Choices
) -> Iterator[BeginGuess]:
    amount, columns = chapter.times[column - FIRST_TIME].amount, FIRST_TIME + len(chapter.times)
    assert amount is not None
    offset = replace(amount, amount=-amount.amount) if is_back else amount
    guess = BeginGuess(0, offset=offset, stated=not offset.rough)
    total = sum(share for _, share in bases)
    for base, share in bases:
        guess = guess._replace(chance=chance * share / total)
        if base >= columns:
            base_event = chapter.first_event + base - columns
            yield guess._replace(base=base_event, evidence=_evidence(chapter, column))
        else:
            days = chapter.days(event, base)
            yield guess._replace(days=days, evidence=_evidence(chapter, column, base))


def _bounded(
    chapter: Chapter, event: int, chance: float, lows: _Choices, highs: _Choices
) -> Iterator[BeginGuess]:
    """The two bounds are chosen apart, so pairs that cross give their chance to the others."""
    sides = [_by_bound(chapter, event, choices, side) for side, choices in enumerate((lows, highs))]
    pairs = [
        (low_chance * high_chance, Days(first, last), (low, high))
        for (first, (low, low_chance)), (last, (high, high_chance)) in product(
            *(side.items() for side in sides)
        )
        if first <= last
    ]
    total = sum(share for share, _, _ in pairs)
    for share, days, columns in pairs:
        if chance * share / total >= _LEAST_CHANCE:
            yield BeginGuess(chance * share / total, days, evidence=_evidence(chapter, *columns))


def _by_bound(
    chapter: Chapter, event: int, choices: _Choices, side: int
) -> dict[float, tuple[int, float]]:
    """Add up the times that give one bound, and keep the column of the likeliest."""
    bounds: dict[float, tuple[int, float]] = {}
    for choice, chance in sorted(choices, key=lambda item: -item[1]):
        bound = (chapter.days(event, choice - 1) if choice else ANY_DAY)[side]
        column, total = bounds.get(bound, (choice - 1, 0))
        bounds[bound] = column, total + chance
    return bounds


def _evidence(chapter: Chapter, *columns: int) -> tuple[Evidence, ...]:
    times = (chapter.times[column - FIRST_TIME] for column in columns if column >= FIRST_TIME)
    return tuple((time.start, time.end, time.type) for time in times)


def _antecedent(chapter: Chapter, choices: _Choices, may_be_one: Bools) -> Pairing | None:
    """Several earlier mentions may be of the same event, so their chances add up."""
    earlier = [
        (chance, column - 1) for column, chance in choices if column and may_be_one[column - 1]
    ]
    if not earlier:
        return None
    return Pairing(chapter.first_event + max(earlier)[1], sum(chance for chance, _ in earlier))


def _statement(chapter: Chapter, event: int, logits: Floats) -> tuple[Range, ...]:
    layout, word = chapter.layout, int(chapter.event_words[event])
    start, end, subject, _ = logits.argmax(axis=1).tolist()
    pieces = [(start, end)]
    if subject < start:
        last = subject + int(logits[-1, subject:start].argmax())
        pieces = [(subject, end)] if last == start - 1 else [(subject, last), (start, end)]
    return tuple(
        (int(layout.starts[word + a - REACH]), int(layout.ends[word + b - REACH]))
        for a, b in pieces
    )
