"""The dates that several sources give to one event."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import reduce
from math import inf
from typing import NamedTuple

from ..order.days import Days
from ..order.window import Window

#: Clocks that are this near agree: one of them leaves out the seconds.
_SAME_MINUTE = 1 / (24 * 60) - 1e-9
_DAY = timedelta(days=1)


class Dating(NamedTuple):
    """When one source says that something began."""

    days: Days
    stated: bool = False
    clock: time | None = None
    end: Window | None = None

    @property
    def window(self) -> Window:
        return Window(*self.days.dates, self.stated)

    def instant(self, offset: timedelta | None = None) -> float | None:
        """Return the day and its fraction, on the clocks of `offset` if it knows its own."""
        if self.clock is None or self.days.width != 1:
            return None
        clock, own = self.clock, self.clock.utcoffset()
        since = timedelta(hours=clock.hour, minutes=clock.minute, seconds=clock.second)
        shift = timedelta() if own is None or offset is None else offset - own
        return self.days.first + (since + shift) / _DAY

    def distance(self, other: "Dating") -> float:
        """Return the days by which two datings miss each other: 0 if both can be true."""
        if self.clock and other.clock:
            offset = self.clock.utcoffset()
            a, b = self.instant(offset), other.instant(offset)
            if (a is None or b is None) and self.days.meets(other.days):
                a, b = (Dating(Days(0, 0), clock=d.clock).instant(offset) for d in (self, other))
            if a is not None and b is not None:
                return 0 if abs(a - b) < _SAME_MINUTE else abs(a - b)
        return max(self.days.first - other.days.last, other.days.first - self.days.last, 0)

    def in_zone(self, zone: tzinfo) -> "Dating":
        """A clock that names no zone stays as it is, and so does one whose day decides its offset
        but is not known."""
        day = next(filter(None, self.days.dates), None)
        if not (self.clock and self.clock.tzinfo) or (not day and zone.utcoffset(None) is None):
            return self
        day = day if day and date.min < day < date.max else date(2000, 1, 2)
        moment = datetime.combine(day, self.clock).astimezone(zone)
        fixed = timezone(moment.utcoffset() or timedelta(), moment.tzname() or "")
        shift = (moment.date() - day).days if self.days.width == 1 else 0
        clock = moment.time().replace(tzinfo=fixed)
        return self._replace(days=self.days.plus(Days(shift, shift)), clock=clock)


def best_dating(datings: Sequence[Dating]) -> Dating:
    """Prefer a stated date to an inferred one, then what most sources bear out, then the exact."""
    if len(datings) == 1:
        return datings[0]
    votes = Counter(dating for dating in datings if dating.stated) or Counter(datings)

    def merit(dating: Dating) -> tuple[float, ...]:
        is_closed = dating.days.width < inf
        support = sum(count for other, count in votes.items() if _bears_out(other, dating))
        return is_closed, support, -dating.days.width, bool(dating.clock)

    best = max(votes, key=merit)
    agreeing = [dating for dating in datings if not dating.distance(best)]
    clocks = (d.clock for d in agreeing if d.clock and d.days.meets(best.days))
    end = best.end or next((dating.end for dating in agreeing if dating.end), None)
    days = best.days if best.stated else reduce(_narrowed, agreeing, best.days)
    return Dating(days, best.stated, best.clock or next(clocks, None), end)


def _bears_out(witness: Dating, claim: Dating) -> bool:
    """*March* bears out *5 March*, but not the reverse, or the vaguest date would always win."""
    is_timed = witness.clock and claim.clock
    return not witness.distance(claim) and bool(is_timed or witness.days.holds(claim.days))


def _narrowed(days: Days, other: Dating) -> Days:
    return days.shared(other.days) if days.meets(other.days) else days
