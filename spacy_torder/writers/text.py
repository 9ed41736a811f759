"""Write a timeline for a person at a terminal."""

from collections.abc import Iterable, Iterator

from ..data.event import HYPOTHETICAL, Event
from ..data.report import Report, Shown
from ..order.torders import anchor_on
from .cells import one_line
from .phrases import UNDATED, describe_anchor, describe_time
from .settled import Settled

#: A longer date goes on a line of its own.
_WIDEST_DATE = 30


def render_text(report: Report) -> str:
    source, dct = report.source, report.source.creation_day
    written = f"written {describe_anchor(anchor_on(dct))}" if dct else "no creation date"
    if source.events is not None or source.timexes is None:
        lines = list(_table(_event_rows(report))) or ["  No events."]
    else:
        rows = (_time_row(time, source.text) for time in report.times)
        lines = list(_table(rows)) or ["  No time expressions."]
    title = f"{one_line(source.name)} ({written})".lstrip()
    return "\n".join([title, *lines, "", ""])


def _event_rows(report: Report) -> Iterator[tuple[str, str]]:
    previous, settled = None, Settled(report)
    for event in report.timeline:
        when = one_line(settled.when(event))
        if event.clock:
            when = f"{when}, {describe_time(event.clock)}".removeprefix(f"{UNDATED}, ")
        remark = _remark(event.mention.event, settled.best_guess(event))
        what = _in_clause(event, settled.prose) + remark
        yield "" if when == previous else when, what
        previous = when


def _time_row(time: Shown, text: str) -> tuple[str, str]:
    timex = time.mention.timex
    return one_line(timex.value) if timex else "", _in_clause(time, text)


def _table(rows: Iterable[tuple[str, str]]) -> Iterator[str]:
    rows = list(rows)
    width = max((len(when) for when, _ in rows if len(when) <= _WIDEST_DATE), default=2)
    for when, what in rows:
        if len(when) > width:
            yield f"  {when}"
        yield f"  {when if len(when) <= width else '':{width}}  {what}"


def _in_clause(shown: Shown, text: str) -> str:
    (first, last), start, end = shown.clause, shown.mention.start, shown.mention.end
    return one_line(f"{text[first:start]}[{text[start:end]}]{text[end:last]}")


def _remark(event: Event | None, best_guess: str | None) -> str:
    event = event or Event()
    remarks = ["negated"] * (event.polarity == "NEG") + [HYPOTHETICAL] * bool(event.modality)
    remarks += [f"best guess: {best_guess}"] * bool(best_guess)
    return f"  ({', '.join(remarks)})" if remarks else ""
