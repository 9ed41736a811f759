"""Lines that name or stamp a text, and tell of nothing that its body does not."""

import re
from collections.abc import Sequence

from ..data.segment import Range
from .prose import Prose

_STAMP = re.compile(
    r"\W*(?:last\s|first\s)?(?:dated?|signed|sworn|published|posted|updated|modified|written|sent"
    r"|created|retrieved|accessed|archived)(?:\s(?:on|at|this|the))*\W*",
    re.IGNORECASE,
)
_MARKED = re.compile(r"[ >]{0,4}#{1,6}[ \t]")
_ITEM = re.compile(r"\W*\d|\s*[-*+•]\s|.*\|")
#: What a chapter holds: "Trip to Austin—Promotion—The Camp."
_CONTENTS = re.compile(r"(?:[A-Z][^—.]{0,60}—)+[A-Z][^—.]{0,60}\.?")
_BLANK_LINE = re.compile(r"[^\S\n]*\n[^\S\n]*\r?\n")
_LONGEST_HEADING = 160


def is_stamp(prose: Prose, sentence: Range, times: Sequence[Range]) -> bool:
    """As in "Dated 20 September 2023"."""
    if not times or not _STAMP.fullmatch(prose.text, sentence[0], times[0][0]):
        return False
    is_logged = bool(_ITEM.match(prose.raw, _line(prose.raw, sentence[0])[0], sentence[0] + 2))
    return not is_logged and not any(map(str.isalpha, prose.text[times[-1][1] : sentence[1]]))


def is_heading(prose: Prose, event: int, times: Sequence[Range]) -> bool:
    """A heading with its own date is an item of a log, unless it is the title."""
    start, end = _line(prose.raw, event)
    words = prose.text[start:end].strip()
    if words.count("—") > 1 and _CONTENTS.fullmatch(words):
        return True
    if len(words) > _LONGEST_HEADING or words.endswith((".", ":", ",", ";", "!", '"', "”")):
        return False
    is_marked = bool(_MARKED.match(prose.raw, start))
    if not is_marked and (_ITEM.match(prose.raw, start, end) or not _is_apart(prose, start, end)):
        return False
    if not prose.text[:start].strip() or prose.raw.startswith("# ", start):
        return True
    return not times and (is_marked or not prose.verbs(start, end) and _is_above_prose(prose, end))


def _line(text: str, offset: int) -> Range:
    end = text.find("\n", offset)
    return text.rfind("\n", 0, offset) + 1, len(text) if end < 0 else end


def _is_apart(prose: Prose, start: int, end: int) -> bool:
    above = prose.text[_line(prose.text, start - 1)[0] : start] if start else ""
    return not above.strip() and bool(_BLANK_LINE.match(prose.text, end))


def _is_above_prose(prose: Prose, end: int) -> bool:
    below = prose.text[end : end + 4 * _LONGEST_HEADING].lstrip().partition("\n\n")[0]
    return "." in below and not re.match(r"\W*\d\d?:\d\d", below)
