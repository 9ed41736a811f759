"""Times that count from an event: "day 3", "the tenth postoperative day", "at the age of 7"."""

from dataclasses import replace

from ...lexicon.time_words import DECADES, PARTS_OF_DAY, table
from ...lexicon.units import Unit
from ..expressions import Doubt, Duration, FromEvent, OnDay, PartOfDay, duration
from ..parser import Rules
from .numbers import Number, Ordinal

rule = Rules()

_SURGERY, _ADMISSION, _BIRTH = ("surgery",), ("admission",), ("birth",)
_AFTER_SURGERY = (
    "postoperative|post-operative|post operative|postop|post-op|post op|postsurgical|post-surgical"
)
#: Each kind of count, its event, and the number of the event's own day.
COUNTS = table({
    _AFTER_SURGERY: (_SURGERY, 0), "postpartum|post-partum|postnatal": (_BIRTH, 0),
    "hospital|admission|hospitalization|hospitalisation|inpatient|icu": (_ADMISSION, 1),
    "study|treatment|illness|trial": ((), 1),
})  # fmt: skip
_AFTER = table({_AFTER_SURGERY: (_SURGERY, 0)})
DAY_CODES = {
    "pod": (_SURGERY, 0),
    "hd": (_ADMISSION, 1),
    "dol": (_BIRTH, 1),
    "day of life": (_BIRTH, 1),
}
COUNTED_UNITS = {"hour": Unit.HOUR, "day": Unit.DAY, "week": Unit.WEEK, "month": Unit.MONTH}
_Count = tuple[tuple[str, ...], int]


def _counted(number: int, unit: Unit, count: _Count, doubt: Doubt | None = None) -> FromEvent:
    event, first = count
    units = max(number - (first if unit is Unit.DAY else 1), 0)
    return FromEvent(duration(units, unit), 1, event, is_running=True, doubt=doubt)


@rule(DAY_CODES, "#|-?", Number)
def coded_day(count: _Count, number: Number) -> FromEvent | None:
    return _counted(number.value, Unit.DAY, count, Doubt.COUNT) if number.value < 400 else None


@rule(Number, "dpo")
def days_after_operation(number: Number) -> FromEvent:
    return _counted(number.value, Unit.DAY, (_SURGERY, 0))


@rule("the?", Ordinal, "pod")
def nth_coded_day(number: Ordinal) -> FromEvent | None:
    return _counted(number.value, Unit.DAY, (_SURGERY, 0), Doubt.COUNT)


@rule(COUNTS, COUNTED_UNITS, "#|-?", Number)
@rule(COUNTS, COUNTED_UNITS, "( pod )|( pod", Number)
def numbered_unit_of_kind(count: _Count, unit: Unit, number: Number) -> FromEvent | None:
    return _counted(number.value, unit, count) if number.value < 1000 else None


@rule("day", "#|-?", Number)
@rule("d", Number)
def numbered_day(number: Number) -> FromEvent | None:
    return _counted(number.value, Unit.DAY, ((), 1), Doubt.COUNT) if number.value < 1000 else None


@rule("day", {"+": 1, "–": -1}, Number)
def signed_day(direction: int, number: Number) -> FromEvent:
    """Read "day +14" and "day -7", as they count from a transplant."""
    day = _counted(number.value, Unit.DAY, ((), 0), Doubt.COUNT if direction < 0 else None)
    return replace(day, direction=direction)


@rule({"week": Unit.WEEK, "month": Unit.MONTH}, Number)
def numbered_visit(unit: Unit, number: Number) -> FromEvent | None:
    """A trial's visit "at week 12" is twelve whole weeks from its start."""
    is_count = number.value < 200
    return FromEvent(duration(number.value, unit), doubt=Doubt.COUNT) if is_count else None


@rule("the|his|her?", Ordinal, COUNTS, COUNTED_UNITS)
def nth_unit_of_kind(number: Ordinal, count: _Count, unit: Unit) -> FromEvent:
    return _counted(number.value, unit, count)


@rule("the|his|her?", Ordinal, COUNTED_UNITS, table({"of life|of age": (_BIRTH, 1)}) | _AFTER)
def nth_unit_then_kind(number: Ordinal, unit: Unit, count: _Count) -> FromEvent:
    return _counted(number.value, unit, count)


@rule("his|her|my", Ordinal, "birthday")
def birthday(number: Ordinal) -> FromEvent:
    return FromEvent(duration(number.value, Unit.YEAR), 1, _BIRTH)


@rule("his|her|my", DECADES | {"teens": 10})
def decade_of_life(years: int) -> FromEvent:
    length = Duration(((years + 9, Unit.YEAR),), least=years)
    return FromEvent(length, 1, _BIRTH, is_length=True, doubt=Doubt.AGE)


@rule("the|his|her?", Ordinal, COUNTED_UNITS)
def nth_unit(number: Ordinal, unit: Unit) -> FromEvent:
    return _counted(number.value, unit, ((), 1), Doubt.COUNT)


@rule("the", Ordinal, PARTS_OF_DAY)
def nth_part_of_day(number: Ordinal, code: str) -> OnDay:
    return OnDay(PartOfDay(code), nth_unit(number, Unit.DAY), doubt=Doubt.COUNT)


@rule("the?", "age", "of?", Number | Duration)
@rule(Duration, "of age|of life|old")
@rule("aged", Number | Duration)
@rule("when", "he|she|i", "was", "only|just|about?", Number)
@rule("when", "he|she|i", "was", "only|just|about?", Duration, "old|of age")
def age(length: Number | Duration) -> FromEvent | None:
    if isinstance(length, Number):
        length = duration(length.value, Unit.YEAR)
    if not 0 < (length.parts[0][0] or 0) < 125 or length.doubt:
        return None
    point = FromEvent(length, 1, _BIRTH, is_running=True, is_length=True)
    return replace(point, doubt=Doubt.AGE)
