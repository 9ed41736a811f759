"""What headings, numbered paragraphs and stated defaults give to the lines below them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from ...data.segment import Segment
from .lines import UNMARKED, Line, is_log_line
from .paragraphs import numbered_runs
from .stamps import CLOCK, DATE, WEEKDAY, ZONE, Stamp, find_stamp, iso_zone

_DEFAULT_CUES = ("time", "unless", "all ", "entries", "events")
_DEFAULT_ZONE = re.compile(
    rf"""(?: \b(?:all\s+(?:the\s+|dates\s+and\s+)?)time(?:s|stamps) | (?:^|[(.]\s*)time(?:s|stamps)
           | \btime\s?zone | ^time(?:line)?(?=\s*\(|\sin\s) )
    (?:[\s:,(]+(?:are|is|in|here|below|given|listed|shown|local|approximate|and|us|the|reported))*
    [\s:,(]+ (?P<zone>{ZONE})""",
    re.IGNORECASE | re.VERBOSE,
)
_DEFAULT_DAY = re.compile(
    rf"""(?: \bunless\s+(?:otherwise\s+)?(?:noted|stated|specified|indicated|marked|dated)\b
           | (?:^|[(.]\s*) all\s+(?:times|entries|events|(?=on\s))
           | \b(?:entries|times|events)\s+(?:without|with\s+no)\s+(?:a\s+)?date
           | \bundated\s+entries )
    [^.\d]{{0,60}}? (?:\b(?:on|from|for|to|are)\s+|,\s+) (?={DATE})""",
    re.IGNORECASE | re.VERBOSE,
)
#: What may stand before the date of a heading. "Changes since 3 May" gives no day.
_LEAD = re.compile(
    r"(?:\W*|day \d+\W+|.*\b(?:timeline|events|log|minutes|meeting|notes|entry|diary|journal|update"
    r"|incident|outage|report|call|session)(?: (?:of|for|on|from|held on))?\W+)",
    re.IGNORECASE,
)
_RANGE_END = re.compile(rf"\s*(?:[-–—/&]|to|and|through|until)\s*(?:{DATE}|\d\d?\b(?!:))", re.I)
_TIME_OF_DAY = re.compile(
    rf"\W*(?:(?:about|around|ca\.?)\s)?(?:{CLOCK}|\d\d?\s?[ap]m|morning|afternoon|evening|night)",
    re.IGNORECASE,
)
_STAMP_ONLY = re.compile(rf"\W*(?:{WEEKDAY}|{ZONE})?\W*", re.IGNORECASE)
#: A date line this near the top may be a dateline.
_TOP = 400


@dataclass(frozen=True)
class _State:
    heading: str = ""
    paragraph: str = ""
    day: date | None = None
    #: The level of the heading whose section ends the day.
    day_level: int = 0


def section_segments(
    lines: list[Line], headings: dict[int, int], near: date | None, day_first: bool
) -> Iterator[Segment]:
    """Segment the lines of one message. `headings` counts from the first of them."""
    dated = _date_headings(lines, headings)
    runs = list(numbered_runs(lines))
    main = max(runs, key=len, default={})
    paragraphs = {line: label for run in runs for line, label in run.items()}
    zones = {n: m["zone"] for n, line in enumerate(lines) if (m := _default(_DEFAULT_ZONE, line))}
    # A zone that is stated once holds throughout, even from a footnote.
    zone = next(iter(zones.values())) if len(set(zones.values())) == 1 else None
    state, level, previous = _State(), UNMARKED, None
    searched = 0
    starts: list[tuple[int, _State, str | None]] = []
    for number, line in enumerate(lines):
        stamp = dated.get(number)
        if number in headings:
            level = headings[number]
            state = _below_heading(state, line, level, is_dated=stamp is not None)
        if default := _default(_DEFAULT_DAY, line):
            stamp = find_stamp(line.text, default.end())
        if stamp:
            if not stamp.has_year and previous is None:
                previous = _last_full_date(lines[searched:number], day_first)
                searched = number
            previous = stamp.day(previous or near, day_first)
            state = replace(state, day=previous, day_level=level)
        if number in paragraphs:
            # An annex counts from 1 again.
            within = f"{state.heading}, " if state.heading and number not in main else ""
            state = replace(state, paragraph=f"{within}¶ {paragraphs[number]}")
        zone = zones.get(number, zone)
        if not starts or starts[-1][1:] != (state, zone):
            starts.append((line.raw_start, state, zone))
    ends = [start for start, _, _ in starts[1:]] + [lines[-1].raw_start + len(lines[-1].raw) + 1]
    for (start, state, zone), end in zip(starts, ends, strict=True):
        citation, offset = state.paragraph or state.heading, iso_zone(zone, state.day or near)
        yield Segment(start, end, citation, day=state.day, zone=offset)


def _below_heading(state: _State, line: Line, level: int, *, is_dated: bool) -> _State:
    is_time = bool(_TIME_OF_DAY.match(line.text))
    if not (is_time or is_dated) and level == UNMARKED:
        # Among marked headings, a short line is only a short line.
        is_title = line.text[0].isupper() and len(line.text.split()) <= 4 and line.text[-1] != ":"
        return _State() if is_title and state.day_level == UNMARKED else state
    keeps_day = is_time or level > state.day_level
    heading = " ".join(line.text.split()).rstrip(":")
    return _State(heading, "", state.day, state.day_level) if keeps_day else _State(heading)


def _default(pattern: re.Pattern[str], line: Line) -> re.Match[str] | None:
    has_cue = any(map(line.text.lower().__contains__, _DEFAULT_CUES))
    return pattern.search(line.text) if has_cue else None


def _date_headings(lines: list[Line], headings: dict[int, int]) -> dict[int, Stamp]:
    dated = {}
    for number, level in headings.items():
        text = lines[number].text
        stamp = find_stamp(text)
        if (
            not stamp
            or _RANGE_END.match(text, stamp.end)
            or not _LEAD.fullmatch(text[: stamp.start])
        ):
            continue
        rest = text[stamp.end :]
        if rest.startswith(("”", '"')):  # The date under a letter that is quoted.
            continue
        # "3 May was a bad day" has lost its full stop, and "3 May: it rained" is a log's line.
        if level < UNMARKED or _STAMP_ONLY.fullmatch(rest) or re.match(r"\s*[(–—-]", rest):
            dated[number] = stamp
    if len(dated) == 1 and _is_dateline(lines, headings, *dated.items()):
        return {}
    return dated


def _is_dateline(lines: list[Line], levels: dict[int, int], heading: tuple[int, Stamp]) -> bool:
    """One bare date says when a text was written, unless a log follows it."""
    number, stamp = heading
    text = lines[number].text
    below = [line for line in lines[number + 1 : number + 12] if line.text][:2]
    if levels[number] < UNMARKED and any(line.text.endswith(".") for line in lines[:number]):
        return False
    is_bare = _STAMP_ONLY.fullmatch(text[: stamp.start] + text[stamp.end :])
    is_at_top = sum(len(line.text) for line in lines[:number]) <= _TOP
    return not below or bool(is_bare and is_at_top and not any(map(is_log_line, below)))


def _last_full_date(lines: list[Line], day_first: bool) -> date | None:
    for line in reversed(lines[-200:]):
        if (stamp := find_stamp(line.text)) and stamp.has_year:
            return stamp.day(None, day_first)
    return None
