"""Which of a chapter's choices are right, by its labels, and the gradient that follows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from ...data.happening import Chronicle, Happening
from ...data.segment import Range
from ...order.days import ANY_DAY, Days
from ..arrays import Bools, Floats, likelihood_loss, softmax
from .chapters import FIRST_TIME, WRITTEN, Chapter
from .features import REACH
from .logits import Logits, Ways, count_logits, possible_choices, without_impossible

WEIGHTS = {
    "way": 1.5, "base": 1.0, "low": 0.6, "high": 0.6, "clock": 1.0, "same": 0.7, "statement": 0.25,
    "limits": 0.5, "after": 1.0, "alike": 0.3, "importance": 1.5, "lead": 0.7,
}  # fmt: skip
#: A reader checks the order of neighbours, and far pairs mostly follow from it.
_NEAR_STEPS, _NEAR_WEIGHT, _FAR_WEIGHT, _TIE_WEIGHT = 2, 0.3, 0.04, 0.1
_OTHER_EVENT_WEIGHT = 0.3
_LEAST_SHARE = 0.6
_DAY_ZERO = -1


class Answers:
    """A row of a softmax in which no choice is right teaches nothing."""

    def __init__(self, chapter: Chapter, chronicle: Chronicle) -> None:
        self._chapter, self._ways = chapter, Ways.of(chapter)
        self._possible = possible_choices(chapter)
        self._right = {name: np.zeros_like(mask) for name, mask in self._possible.items()}
        count = len(chapter.events)
        shapes = {"after": (count, count), "alike": (count, count), "importance": count}
        shapes["limits"] = (2, count, FIRST_TIME + len(chapter.times))
        #: For each yes-or-no question, the chance of yes, and the weight of the answer.
        self._yes = {n: np.zeros(s, np.float32) for n, s in {**shapes, "lead": count}.items()}
        self._weights = {name: np.zeros_like(yes) for name, yes in self._yes.items()}
        self._numbers = {word: n for n, word in enumerate(chapter.event_words.tolist())}
        self._labelled = [
            (happening, events)
            for happening in chronicle.happenings
            if (events := self._events(happening.mentions))
        ]
        for happening, events in self._labelled:
            self._date(happening, events)
        self._order(chronicle.ordered)
        if chronicle.has_sameness:
            self._join(chronicle.has_entries)
        if chronicle.has_entries:
            self._choose()

    def grade(self, flat: Floats) -> tuple[float, Floats]:
        gradient = np.zeros(count_logits(self._chapter), np.float32)
        logits = without_impossible(Logits.view(flat, self._chapter), self._chapter)
        d_logits, total = Logits.view(gradient, self._chapter), 0.0
        for name, right in self._right.items():
            chances = softmax(getattr(logits, name))
            loss, d_field = likelihood_loss(chances, right & self._possible[name])
            getattr(d_logits, name)[:] = d_field * WEIGHTS[name]
            total += loss * WEIGHTS[name]
        for name, yes in self._yes.items():
            field, weights = getattr(logits, name), self._weights[name] * WEIGHTS[name]
            log_no = -np.logaddexp(0, field)
            getattr(d_logits, name)[:] = (1 - np.exp(log_no) - yes) * weights
            total -= float(((log_no + yes * field) * weights).sum())
        return total, gradient

    def _events(self, mentions: Sequence[Range]) -> list[int]:
        words = self._chapter.layout.words_at(mentions)[0].tolist()
        return [self._numbers[word] for word in words if word in self._numbers]

    def _columns(self, words: Range | None) -> list[int]:
        if words is None:
            return [WRITTEN]
        times = enumerate(self._chapter.times, FIRST_TIME)
        return [column for column, time in times if time.start < words[1] and words[0] < time.end]

    def _mentions_of(self, words: Range | None) -> list[int]:
        event = self._events([words] if words else [])
        return next((events for _, events in self._labelled if {*event} & {*events}), event)

    def _date(self, happening: Happening, events: list[int]) -> None:
        if happening.kind is None:
            return
        for event in events:
            self._limit(happening, event)
            way = self._right["way"][event]
            if _is_day_zero(happening):
                way[self._ways.on_day_zero] = True
                continue
            if happening.kind in ("stated", "about"):
                self._point(happening, event)
            is_pointed = (way & self._possible["way"][event]).any()
            if happening.kind == "between" or not (is_pointed or happening.days == ANY_DAY):
                way[0] = True
                self._bound(happening, event)
            if event != events[0]:
                way[self._ways.with_event + events[0]] = True

    def _point(self, happening: Happening, event: int) -> None:
        way, ways, basis = self._right["way"][event], self._ways, happening.basis
        if happening.on_calendar:
            if basis and happening.days == ANY_DAY:
                # The label names a time, and leaves its value to the grammar.
                named = (self._chapter.days(event, c) for c in self._columns(basis.target))
                happening = replace(happening, days=next(named, ANY_DAY))
            columns = range(FIRST_TIME + len(self._chapter.times))
            fitting = [c for c in columns if _fits(self._chapter.days(event, c), happening)]
            way[[ways.at_time + column for column in fitting]] = True
        else:
            same_day = (
                other
                for labelled, events in self._labelled
                for other in events
                if labelled.days == happening.days and labelled.kind != "between" and other < event
            )
            way[[ways.with_event + other for other in same_day]] = True
        if basis is None:
            return
        targets = self._mentions_of(basis.target) if basis.is_event else self._columns(basis.target)
        if basis.amount:
            bases = self._bases(targets) if basis.is_event else targets
            self._count(event, basis.amount, basis.how, bases)
        elif basis.how == "at" and basis.is_event:
            way[[ways.with_event + other for other in targets]] = True
        elif basis.how == "at" and not way.any():
            # The grammar gave the labelled words no value, or a wrong one.
            way[[ways.at_time + column for column in targets]] = True
            if basis.target and not happening.on_calendar:
                self._count(event, basis.target, "after", [_DAY_ZERO])

    def _bases(self, targets: list[int]) -> list[int]:
        """Return the columns of the named events, and that of day 0 if they are on it."""
        first = FIRST_TIME + len(self._chapter.times)
        named = next((h for h, events in self._labelled if {*events} & {*targets}), None)
        if named and _is_day_zero(named):
            return [_DAY_ZERO, *(first + event for event in targets)]
        return [first + event for event in targets]

    def _limit(self, happening: Happening, event: int) -> None:
        if not happening.on_calendar or happening.days == ANY_DAY:
            return
        first, last = self._columns_days(event)
        self._yes["limits"][:, event] = first <= happening.days.first, last >= happening.days.last
        # A rough window's own slack says nothing about the dates inside it.
        is_inside = (first <= happening.days.last) & (last >= happening.days.first)
        is_known = np.isfinite(last) & ~(is_inside & (happening.kind == "about"))
        self._weights["limits"][:, event] = is_known / np.sqrt(max(is_known.sum(), 1))

    def _columns_days(self, event: int) -> Floats:
        """Return the first days and the last days, as (2, C)."""
        columns = range(FIRST_TIME + len(self._chapter.times))
        return np.array([self._chapter.days(event, c) for c in columns], float).T

    def _count(self, event: int, amount: Range, how: str, bases: list[int]) -> None:
        for column in self._columns(amount):
            is_forward = how != "before" or self._chapter.times[column - FIRST_TIME].is_directed
            first = self._ways.plus_amount if is_forward else self._ways.minus_amount
            self._right["way"][event, first + column] = True
            self._right["base"][event, bases] = True

    def _bound(self, happening: Happening, event: int) -> None:
        first, last = self._columns_days(event)
        days = happening.days if happening.on_calendar else ANY_DAY
        self._right["low"][event] = _nearest_bound(days.first, first)
        self._right["high"][event] = _nearest_bound(-days.last, -last)

    def _order(self, ordered: Iterable[tuple[Range, Range]]) -> None:
        yes, weights = self._yes["after"], self._weights["after"]
        steps, shares = np.full(len(yes), np.nan), np.ones(len(yes))
        for happening, events in self._labelled:
            if happening.step is not None:
                steps[events], shares[events[1:]] = happening.step, 0.5
        gaps = steps[:, None] - steps
        yes[:] = (gaps > 0) + 0.5 * (gaps == 0)
        cases = [gaps == 0, np.abs(gaps) <= _NEAR_STEPS, ~np.isnan(gaps)]
        weights[:] = np.select(cases, [_TIE_WEIGHT, _NEAR_WEIGHT, _FAR_WEIGHT])
        weights *= shares * shares[:, None]
        for pair in ordered:
            if len(events := self._events(pair)) == 2:
                earlier, later = events
                yes[later, earlier], weights[later, earlier] = 1, _NEAR_WEIGHT

    def _join(self, is_complete: bool) -> None:
        """Where entries are labelled with all their mentions, any other event is none of them."""
        clusters = -1 - np.arange(len(self._chapter.events))
        is_known = np.zeros(len(clusters), bool)
        for number, (happening, events) in enumerate(self._labelled):
            clusters[events], is_known[events] = number, happening.is_entry or not is_complete
        is_same = np.tril(clusters[:, None] == clusters, k=-1)
        self._right["same"][:] = np.hstack([~is_same.any(axis=1, keepdims=True), is_same])
        self._right["same"][~is_known & (not is_complete)] = False
        # Two events that are no entries may be one, unlabelled, if they have the same word.
        either, stems = is_known[:, None] | is_known, self._chapter.stems
        self._right["same"][:, 1:] |= ~either & is_complete & (stems[:, None] == stems)
        compared = either if is_complete else is_known[:, None] & is_known
        self._yes["alike"][:] = is_same
        self._weights["alike"][:] = np.tril(compared, k=-1) * np.where(
            is_same, 1, _OTHER_EVENT_WEIGHT
        )

    def _choose(self) -> None:
        self._weights["importance"][:] = self._weights["lead"][:] = 1
        clocks = [time.clock and f"{time.clock:%H:%M}" for time in self._chapter.times]
        for happening, events in self._labelled:
            gives_clock = [bool(clock) and clock == happening.clock for clock in clocks]
            self._right["clock"][events] = [
                not happening.clock,
                *[False] * FIRST_TIME,
                *gives_clock,
            ]
            if happening.is_entry:
                self._yes["importance"][events] = 1
                for event in self._events(happening.mentions[:1]):
                    self._yes["lead"][event] = 1
                    self._cut(happening.statement, event)

    def _cut(self, statement: Sequence[Range], event: int) -> None:
        if not statement:
            return
        firsts, ends = self._chapter.layout.words_at(statement)
        word = self._chapter.event_words[event]
        subject = (firsts[0], ends[0] - 1) if len(statement) > 1 else (word, None)
        for cut, place in enumerate([firsts[-1], ends[-1] - 1, *subject]):
            if place is not None and -REACH <= place - word < REACH:
                self._right["statement"][event, cut, place - word + REACH] = True


def _is_day_zero(happening: Happening) -> bool:
    return not happening.on_calendar and happening.days == Days(0, 0)


def _fits(days: Days, happening: Happening) -> bool:
    """A rough window has slack of its own, so a time need only lie well within it."""
    if days == ANY_DAY or not days.meets(happening.days):
        return False
    share = days.shared(happening.days).width / days.hull(happening.days).width
    return share >= (_LEAST_SHARE / 2 if happening.kind == "about" else _LEAST_SHARE)


def _nearest_bound(bound: float, starts: Floats) -> Bools:
    """Mark the times that start last without starting after the bound, or else no time."""
    holds = np.isfinite(starts) & (starts <= bound)
    return np.append(not holds.any(), holds & (starts == starts[holds].max(initial=-np.inf)))
