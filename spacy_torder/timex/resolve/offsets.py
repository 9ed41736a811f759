"""The distance from an event that an expression states, whether or not the event has a date."""

from ...data.offset import Offset, OffsetKind, OffsetUnit
from ..grammar.expressions import Duration, Expression, FromEvent, OnDay, Origin, Shift
from ..lexicon.units import Unit

_SIZES: dict[Unit, tuple[int, OffsetUnit]] = {
    Unit.SECOND: (1, "second"), Unit.MINUTE: (1, "minute"), Unit.HOUR: (1, "hour"),
    Unit.DAY: (1, "day"), Unit.WEEK: (1, "week"), Unit.MONTH: (1, "month"),
    Unit.QUARTER: (3, "month"), Unit.YEAR: (1, "year"), Unit.DECADE: (10, "year"),
    Unit.CENTURY: (100, "year"), Unit.MILLENNIUM: (1000, "year"),
}  # fmt: skip
_FINER: dict[OffsetUnit, tuple[float, OffsetUnit]] = {
    "year": (12, "month"), "month": (30.44, "day"), "week": (7, "day"), "day": (24, "hour"),
    "hour": (60, "minute"), "minute": (60, "second"),
}  # fmt: skip
#: "Several days" is 4, give or take 2.
_SEVERAL, _SEVERAL_SPREAD = 4, 2
#: By what share of itself "about ten days" or "more than ten days" may be off.
_ROUGHNESS = 0.2


def offset_of(expression: Expression) -> Offset | None:
    """Return the offset of "two days later" or "day 3". "Two days ago" counts from no event."""
    point = expression.day if isinstance(expression, OnDay) else expression
    kind: OffsetKind = "elapsed"
    if isinstance(point, FromEvent):
        kind = "running" if point.is_running and point.grain > Unit.DAY else kind
    elif isinstance(point, Shift) and point.origin is Origin.FOCUS:
        if not point.is_measured and point.grain > Unit.DAY:
            if point.grain not in (Unit.WEEK, Unit.MONTH, Unit.YEAR):
                return None
            kind = "calendar"
    else:
        return None
    if any(unit not in _SIZES for _, unit in point.distance.parts):
        return None
    amount, unit, spread = _measure(point.distance)
    return Offset(amount * point.direction, unit, spread, kind)


def _measure(length: Duration) -> tuple[int, OffsetUnit, float]:
    size, unit = _SIZES[length.parts[0][1]]
    if (count := length.parts[0][0]) is None:
        return _SEVERAL * size, unit, _SEVERAL_SPREAD * size
    if length.least is not None:
        middle = round((length.least + count) * size / 2)
        return middle, unit, max(count * size - middle, middle - length.least * size)
    amount = count * size
    for more, part in length.parts[1:]:
        size, finer = _SIZES[part]
        while unit != finer and unit in _FINER:
            if (unit, finer) == ("month", "week"):
                size, finer = 7, "day"
            amount, unit = amount * _FINER[unit][0], _FINER[unit][1]
        amount += (more or 0) * size
    if amount % 1 and not length.parts[1:] and unit in _FINER:
        amount, unit = amount * _FINER[unit][0], _FINER[unit][1]
    return round(amount), unit, round(amount * _ROUGHNESS, 2) if length.mod else 0
