"""From a text to its time expressions and their values: the package's entry point."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import NamedTuple

from ..data.segment import Structure, blanked
from .lexicon.tokens import Tokens
from .lexicon.units import Unit
from .periods import period_of
from .resolve.dateline import find_dateline
from .resolve.document import is_day_first
from .resolve.meanings import Meaning, meanings
from .resolve.moment import Moment
from .select.delays import look_ahead
from .select.events import count_from_event
from .select.finder import Found, find
from .select.half_days import settle_half_days
from .select.marked_spans import MarkedSpan, combine, interpret
from .value import Timex

_GRAINS_BY_DAYS = ((1, Unit.DAY), (7, Unit.WEEK), (31, Unit.MONTH), (366, Unit.YEAR))
_PLAIN = Structure()


class TimeMention(NamedTuple):
    """A time expression by character offset, with its TIMEX3 type and attributes."""

    start: int
    end: int
    label: str
    timex: Timex


class ParsedText:
    """A text that the grammar has read, and whose values wait for a creation date.

    >>> ParsedText("It ends on Friday.").mentions(date(2021, 3, 3))[0].timex.value
    '2021-03-05'
    """

    def __init__(
        self,
        text: str,
        structure: Structure = _PLAIN,
        *,
        narrative: bool | None = None,
        day_first: bool = False,
    ) -> None:
        """The dates of `structure` do not count yet: they may await a dateline."""
        prose = blanked(text, (*structure.masked, *structure.literals))
        self._tokens = Tokens(prose, structure.breaks)
        self._found = find(self._tokens)
        self._headers = structure.headers
        self._narrative = narrative
        self._told = day_first or structure.day_first
        self._day_first = is_day_first(self._tokens, self._found, self._told)

    def dateline(self) -> date | datetime | None:
        return find_dateline(self._tokens, self._found, self._headers, day_first=self._day_first)

    def mentions(
        self,
        creation: date | datetime | None,
        proposals: Iterable[MarkedSpan] | None = None,
        structure: Structure = _PLAIN,
    ) -> list[TimeMention]:
        """Return the time expressions, found together with a tagger if it made proposals."""
        tokens, found = self._tokens, self._found
        if proposals is not None:
            found = combine(tokens, found, proposals, day_first=self._day_first)
        found = [look_ahead(tokens, item) for item in found]
        values = self._meanings(found, creation, structure, {})
        return [
            TimeMention(tokens.starts[item.start], tokens.ends[item.end - 1], *meaning)
            for item, meaning in zip(found, values, strict=True)
            if meaning
        ]

    def meanings(
        self,
        creation: date | datetime | None,
        spans: list[MarkedSpan],
        values: Mapping[int, str],
        structure: Structure = _PLAIN,
    ) -> list[Meaning | None]:
        """Return the meaning of each given span. `values` holds those already known, by index."""
        readings = enumerate(interpret(self._tokens, self._found, spans, day_first=self._day_first))
        ordered = sorted(((item, n) for n, item in readings if item), key=lambda pair: pair[0][:2])
        corrected = {
            item.start: moment
            for item, n in ordered
            if n in values and (moment := _moment_of_value(values[n]))
        }
        results = self._meanings([item for item, _ in ordered], creation, structure, corrected)
        by_index = {n: meaning for (_, n), meaning in zip(ordered, results, strict=True)}
        return [by_index.get(n) for n in range(len(spans))]

    def _meanings(
        self,
        found: list[Found],
        creation: date | None,
        structure: Structure,
        corrected: Mapping[int, Moment],
    ) -> Iterable[Meaning | None]:
        found = [count_from_event(self._tokens, item) for item in found]
        found = settle_half_days(self._tokens, found)
        return meanings(
            self._tokens,
            found,
            structure,
            creation,
            narrative=self._narrative,
            day_first=is_day_first(self._tokens, found, self._day_first or self._told),
            given=corrected,
        )


def tag(text: str, creation: date | datetime | None = None) -> list[TimeMention]:
    """Return the time expressions of a text by rules alone, with the default settings."""
    parsed = ParsedText(text)
    return parsed.mentions(creation or parsed.dateline())


def _moment_of_value(value: str) -> Moment | None:
    if (period := period_of(value)) is None:
        return None
    days = (period[1] - period[0]).days + 1
    return next((Moment(period[0], grain) for most, grain in _GRAINS_BY_DAYS if days <= most), None)
