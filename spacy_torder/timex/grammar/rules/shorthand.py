"""Lengths and rates as clinical notes and logs clip them: "q6h", "3/52", "x10 days", "3h"."""

import re
from dataclasses import replace

from ...lexicon.time_words import table
from ...lexicon.units import Unit
from ..expressions import Doubt, Duration, Recurrence, duration
from ..parser import Rules
from .numbers import Amount, Number, UnitName

rule = Rules()

LETTERS = table({
    "m": Unit.MINUTE, "h": Unit.HOUR, "d": Unit.DAY, "w": Unit.WEEK, "mo": Unit.MONTH,
    "y": Unit.YEAR,
})  # fmt: skip
DOSES_A_DAY = table({
    "qd|q.d.|q.d|od|o.d.|qhs|q.h.s.|qam|qpm|nocte|mane": 1, "bid|b.i.d.|b.i.d|bd|b.d.": 2,
    "tid|t.i.d.|t.i.d|tds|t.d.s.": 3, "qid|q.i.d.|q.i.d|qds|q.d.s.": 4,
})  # fmt: skip
_FRACTIONS_OF = {"7": Unit.DAY, "52": Unit.WEEK, "12": Unit.MONTH}


@rule(Number | Amount, "-?", LETTERS)
def clipped_length(count: Number | Amount, unit: Unit) -> Duration | None:
    if not count.value or (
        isinstance(count, Number) and (count.is_padded or not 0 < count.digits < 4)
    ):
        return None
    return Duration(((count.value, unit),), doubt=Doubt.CLIPPED_LENGTH)


@rule(re.compile(r"([1-9]\d{0,2})s"))
def clipped_seconds(count: str) -> Duration:
    return Duration(((int(count), Unit.SECOND),), doubt=Doubt.CLIPPED_LENGTH)


@rule(re.compile(r"([1-9]\d?)/(7|12|52)"))
def fraction_of_week_or_year(count: str, whole: str) -> Duration:
    return Duration(((int(count), _FRACTIONS_OF[whole]),), doubt=Doubt.CLIPPED_LENGTH)


@rule("x|×", Duration)
def course(length: Duration) -> Duration | None:
    is_counted = length.parts[0][0] and length.doubt in (None, Doubt.CLIPPED_LENGTH)
    return replace(length, doubt=Doubt.DOSE) if is_counted else None


@rule("q|q.", Number, UnitName)
@rule("q|q.", Number, LETTERS)
def dose_interval(count: Number, unit: UnitName | Unit) -> Recurrence | None:
    period = duration(count.value, unit.unit if isinstance(unit, UnitName) else unit)
    return Recurrence(period, "EVERY") if count.digits in (1, 2) else None


@rule("q|q.", Number, "-", Number, LETTERS)
def loose_dose_interval(_: Number, count: Number, unit: Unit) -> Recurrence | None:
    return dose_interval(count, unit)


@rule(DOSES_A_DAY)
def doses_a_day(count: int) -> Recurrence:
    return Recurrence(duration(1, Unit.DAY), freq=f"{count}X", doubt=Doubt.DOSE)
