"""The messages of a thread, by their headers as Outlook, Gmail and Lotus Notes quote them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from ...data.segment import Range, Segment
from .lines import Line
from .stamps import CLOCK, DATE, Stamp, find_stamp, iso_zone

_FIELD = re.compile(
    r"(from|sent(?: by)?|date|to|b?cc|subject|re|reply-to|importance|attachments?|sensitivity"
    r"|message-id|mime-version|in-reply-to|references|received|return-path|delivered-to"
    r"|(?:content|x|thread|list|dkim)-[\w-]+)\s{0,4}:[\s|]*",
    re.IGNORECASE,
)
_DATES, _RECIPIENTS = ("sent", "date"), ("to", "cc", "bcc")
#: What the other fields hold is of no use to a chronology.
_SHOWN = ("from", "subject", "re", *_DATES)
_SEPARATOR = re.compile(
    r"[-_ ]*(?:original (?:message|appointment)|(?:begin )?forwarded message:?)[-_ ]*",
    re.IGNORECASE,
)
_FORWARDED_BY = re.compile(r"-{3,} ?Forwarded by ")
_ATTRIBUTION = re.compile(r"(?:--- )?(?:On|At) (?P<rest>.{8,250}?),?\s+(?:wrote|writes):")
_ONLY_NAME = re.compile(r",(?: [A-Z][\w.'’-]*,?){1,4}")
#: The older forms of Gmail and Lotus Notes.
_DATE_FIRST = re.compile(rf"\d{{4}}-\d\d-\d\d,? {CLOCK}[^<>]{{0,100}}<[^<>]+@[^<>]+> ?:", re.I)
_NAME_FIRST = re.compile(rf"(.{{2,160}}?) wrote on {DATE},? (?:at )?{CLOCK} ?:", re.I)
_RIGHT_HALF = re.compile(r"\s{3}(?=(?:To|cc|bcc|Subject):)")
_GROUPWISE = re.compile(r"\s*>{3} (.{8,120}) >{3}\s*")
_QUOTE_MARKS = re.compile(r"[ \t>]*")
_ADDRESS = re.compile(r"\s*[<\[(]\s*(?:mailto:)?([^<>\[\]()]*)[>\])]?.*")
_LOTUS_LINE = 120
#: How many empty lines may stand between two fields, and over how many a wrapped one may run.
_GAP, _WRAPPED, _LONG_ADDRESS = 10, 60, 12


@dataclass
class Header:
    """The lines from `first` up to `last` that open a message."""

    first: int
    last: int
    sender: str | None = None
    stamp: Stamp | None = None
    shown: list[Range] = field(default_factory=list)
    masked: list[Range] = field(default_factory=list)
    is_quoted: bool = False


def find_headers(lines: list[Line]) -> list[Header]:
    headers: list[Header] = []
    number = 0
    while number < len(lines):
        floor = headers[-1].last if headers else 0
        header = lines[number].text and (
            _two_columns(lines, number, floor)
            or _fields(lines, number, floor)
            or _attribution(lines, number)
            or _separator(lines, number)
        )
        if not header:
            number += 1
            continue
        previous = headers[-1] if headers else None
        if (
            previous
            and not (previous.sender or previous.stamp)
            and not any(line.text for line in lines[previous.last : header.first])
        ):
            headers.pop()
            header.first, header.is_quoted = previous.first, True
            header.shown += previous.shown
            header.masked += previous.masked
        headers.append(header)
        number = header.last
    return headers


def message_segments(
    lines: list[Line], headers: list[Header], creation: date | None, day_first: bool
) -> Iterator[Segment]:
    """Yield each run of lines that one message wrote. A reply may go on below what it quotes."""
    if not headers:
        return
    opened = {header.first: header for header in headers}
    authors = {0: Segment(0, 0)}
    current, start, depth, body, near = authors[0], 0, 0, 0, creation
    for number, line in enumerate(lines):
        if header := opened.get(number):
            author = _message(header, near, day_first)
            near, body = author.written or near, header.last
            below = next((n for n in range(body, len(lines)) if lines[n].text), number)
            depth = max(_depth(line), _depth(lines[below]))
            authors = {level: a for level, a in authors.items() if level < depth} | {depth: author}
        elif number >= body and line.text and not _lost_its_marks(lines, number, depth):
            depth = _depth(line)
        author = authors[max(level for level in authors if level <= depth)]
        if author is not current:
            yield replace(current, start=start, end=line.raw_start)
            current, start = author, line.raw_start
    yield replace(current, start=start, end=lines[-1].raw_start + len(lines[-1].raw))


def _message(header: Header, near: date | None, day_first: bool) -> Segment:
    stamp = header.stamp
    day = stamp.day(near, day_first) if stamp else None
    if stamp is None or day is None:
        return Segment(0, 0, header.sender or "", sender=header.sender)
    if near and day > near and (other := stamp.day(near, not day_first)) and other <= near:
        day = other  # No message quotes a later one.
    sent = f"{day} {stamp.clock:%H:%M}" if stamp.clock else str(day)
    citation = f"{header.sender}, {sent}" if header.sender else sent
    zone = iso_zone(stamp.zone, day)
    return Segment(0, 0, citation, day, stamp.clock, zone=zone, sender=header.sender)


def _depth(line: Line) -> int:
    marks = _QUOTE_MARKS.match(line.raw)
    return marks[0].count(">") if marks and not _GROUPWISE.fullmatch(line.raw) else 0


def _lost_its_marks(lines: list[Line], number: int, depth: int) -> bool:
    """Mail programs wrap a long quoted line, and leave its end unquoted."""
    neighbours = lines[number - 1 : number + 2 : 2] if number else []
    return (
        len(neighbours) == 2
        and _depth(lines[number]) < depth
        and len(neighbours[0].text) > 45
        and all(_depth(line) >= depth for line in neighbours)
    )


def _fields(lines: list[Line], first: int, floor: int) -> Header | None:
    if not _FIELD.match(lines[first].text):
        return None
    header = Header(first, first)
    values: dict[str, str] = {}
    number: int | None = first
    while number is not None and (match := _FIELD.match(lines[number].text)):
        name = match[1].lower()
        if name in values and name in ("from", "to", "subject", *_DATES):
            break
        header.last = _end_of_field(lines, number, name)
        parts = lines[number : header.last]
        values[name] = " ".join(line.text for line in parts)[match.end() :]
        (header.shown if name in _SHOWN else header.masked).append((parts[0].start, parts[-1].end))
        ahead = range(header.last, min(header.last + _GAP + 1, len(lines)))
        number = next((n for n in ahead if lines[n].text), None)
    dates = (find_stamp(values[name]) for name in _DATES if name in values)
    header.stamp = next(filter(None, dates), None)
    sender = values.get("from", "")
    if header.stamp is None and (stamp := find_stamp(sender)) and stamp.clock:
        header.stamp, sender = stamp, sender[: stamp.start]
    if header.stamp is None and ("to" in values or "subject" in values):
        sender = _lotus_opening(lines, header, floor) or sender
    header.sender = _name(sender)
    # "From: 3 May" and "To: 9 May" are no message.
    if "from" in values and find_stamp(sender):
        return None
    is_mail = {"from", "subject"} & set(values) and len(values) >= (2 if header.stamp else 3)
    return header if is_mail or header.first < first else None


def _end_of_field(lines: list[Line], number: int, name: str) -> int:
    """Return the line after a field. A wrapped field is indented, or has another field below."""
    if name == "from":  # A long address may be wrapped over lines of all kinds.
        ahead = range(number + 1, min(number + _LONG_ADDRESS, len(lines)))
        following = next((n for n in ahead if _FIELD.match(lines[n].text)), None)
        if following and lines[following].text.startswith("Sent:"):
            return 1 + max(n for n in range(number, following) if lines[n].text)
    end = number + 1
    while end < len(lines) and lines[end].text and not _FIELD.match(lines[end].text):
        end += 1
        if end - number > _WRAPPED:
            return number + 1
    below = next((line for line in lines[end : end + _GAP + 1] if line.text), None)
    is_between_fields = below is not None and _FIELD.match(below.text)
    if is_between_fields and (below is lines[end] or name in (*_RECIPIENTS, "from")):
        return end
    rest = lines[number + 1 : end]
    is_indented = all(_indent(line) > _indent(lines[number]) for line in rest)
    is_wrapped = len(lines[number].raw) > 65 and len(rest) == 1 and len(rest[0].text) < 50
    is_list = name in _RECIPIENTS and all("@" in line.text for line in rest)
    return end if is_indented or is_list or (is_wrapped and below) else number + 1


def _indent(line: Line) -> int:
    return line.start - line.raw_start


def _lotus_opening(lines: list[Line], header: Header, floor: int) -> str | None:
    """Lotus Notes names the sender and the time above the fields, with no label."""
    nearby = range(header.first - 1, max(floor, header.first - 12) - 1, -1)
    above = [n for n in nearby if lines[n].text and not lines[n].text.startswith("Please respond")]
    for place, number in enumerate(above[:3]):
        line = lines[number]
        stamp = find_stamp(line.text) if len(line.text) <= _LOTUS_LINE else None
        if stamp is None or not stamp.has_year or len(line.text) - stamp.end > 12:
            continue
        if stamp.clock is None and place:  # The time was wrapped onto the next line.
            stamp = find_stamp(f"{line.text} {lines[above[place - 1]].text}") or stamp
        if stamp.clock is None:
            continue
        sender = line.text[: stamp.start]
        for earlier in above[place + 1 : place + 4]:
            if earlier != number - 1 or len(lines[earlier].text) > _LOTUS_LINE:
                break
            if _name(sender) and not sender.startswith(("Sent by:", "<")):
                break
            number, sender = earlier, lines[earlier].text
        header.shown.append((lines[number].start, lines[above[0]].end))
        header.first, header.stamp = number, stamp
        return sender
    return None


def _two_columns(lines: list[Line], first: int, floor: int) -> Header | None:
    """Lotus Notes may set the sender and the time in a narrow column, to the left of the fields."""
    if "To:" not in lines[first].text or not (gutter := _RIGHT_HALF.search(lines[first].raw)):
        return None
    column = gutter.end()
    top = first - (first > floor and 0 < len(lines[first - 1].raw.rstrip()) < column)
    below = range(first, min(first + 20, len(lines)))
    last = next((n for n in below if not lines[n].text), below.stop)
    left = " ".join(" ".join(line.raw[:column].strip(" >") for line in lines[top:last]).split())
    stamp = find_stamp(left)
    if not stamp or not any(line.raw[column:].startswith("Subject:") for line in lines[top:last]):
        return None
    return Header(top, last, _name(left[: stamp.start]), stamp, [_span(lines, top, last)])


def _attribution(lines: list[Line], first: int) -> Header | None:
    """Match "On Tue, 10 Aug 2021 at 15:15, Ann <ann@example.org> wrote:", which may be wrapped."""
    if groupwise := _GROUPWISE.fullmatch(lines[first].raw):
        stamp = find_stamp(groupwise[1])
        if stamp is None:
            return None
        sender = _name(groupwise[1][: stamp.start])
        return Header(first, first + 1, sender, stamp, [_span(lines, first, first + 1)])
    text = lines[first].text
    named = _NAME_FIRST.fullmatch(text) if " wrote on " in text else None
    if named or _DATE_FIRST.fullmatch(text):
        stamp = find_stamp(text, named.end(1) if named else 0)
        sender = _name(named[1] if named else text[stamp.end if stamp else 0 : -1])
        return Header(first, first + 1, sender, stamp, [_span(lines, first, first + 1)], [], True)
    if not text.startswith(("On ", "At ", "--- On ")):
        return None
    for last in range(first + 1, min(first + 4, len(lines) + 1)):
        text = " ".join(line.text for line in lines[first:last])
        match = _ATTRIBUTION.fullmatch(text) if lines[last - 1].text else None
        if not match or not (stamp := find_stamp(text)) or not stamp.has_year:
            continue
        after = text[stamp.end : match.end("rest")]
        quotes = any(_depth(line) > _depth(lines[first]) for line in lines[last : last + 2])
        # "On 3 May 1998 the minister wrote:" is a sentence.
        if "@" in text or re.search(r"\d:\d\d", text) or (quotes and _ONLY_NAME.fullmatch(after)):
            sender = re.sub(r"^[\s,]*(?:[+-]\d{4},)?", "", after)
            return Header(first, last, _name(sender), stamp, [_span(lines, first, last)], [], True)
    return None


def _separator(lines: list[Line], first: int) -> Header | None:
    text = lines[first].text
    if _SEPARATOR.fullmatch(text) and not text[-1].isalpha():
        return Header(first, first + 1, masked=[_span(lines, first, first + 1)])
    if not _FORWARDED_BY.match(text):
        return None
    is_wrapped = not text.endswith("--") and first + 1 < len(lines)
    last = first + 1 + (is_wrapped and lines[first + 1].raw.rstrip().endswith("--"))
    return Header(first, last, masked=[_span(lines, first, last)])


def _span(lines: list[Line], first: int, last: int) -> Range:
    return lines[first].start, max(line.end for line in lines[first:last])


def _name(sender: str) -> str | None:
    """Return the name as people know it, or else the address."""
    sender = re.sub(r"(?:\s|^)(?:on|-)\s*$", "", sender.split(" On Behalf Of ")[0].strip())
    address = _ADDRESS.search(sender)
    name = sender[: address.start()] if address else sender
    # Lotus Notes adds a path and a domain: Ann Lee/Sales/Acme@ACME.
    name = re.sub(r"/.*|\s?@\s?[\w ]+$", "", name).strip(" \t\"',")
    return " ".join(name.split()) or (address[1].strip() if address else None) or None
