"""The text that is extracted from a file.

It is laid out as light Markdown, so that a person can read it, and `find_structure` finds its
headings, rows and messages as it does those of any text.
"""

from collections.abc import Sequence
from dataclasses import replace

from ...data.segment import Range, Segment, Structure, joined
from ...data.source import Source
from ..streams import MAX_TEXT, check_size

PARAGRAPH, LINE, CELL = "\n\n", "\n", " | "

_LIGATURES = dict(zip("ﬀﬁﬂﬃﬄﬅﬆ", "ff fi fl ffi ffl st st".split(), strict=True))
_INVISIBLE = dict.fromkeys("\0\xad\u200b\u2060\ufeff", "")
_PLAIN = str.maketrans(_LIGATURES | _INVISIBLE | {"\xa0": " ", "\u202f": " ", "\u2011": "-"})


class Prose:
    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._length = 0
        self._segments: list[Segment] = []
        self._breaks: list[int] = []
        self._masked: list[Range] = []

    def add(
        self,
        text: str,
        gap: str = PARAGRAPH,
        *,
        citation: str = "",
        runs_on: bool = False,
        is_code: bool = False,
    ) -> None:
        """Add text after a gap. It opens a sentence, unless the one before `runs_on`."""
        if not (text := plain(text).strip()):
            return
        gap = gap if self._pieces else ""
        start = self._length + len(gap)
        self._pieces += gap, text
        self._length = start + len(text)
        check_size(self._length, MAX_TEXT, "The text")
        if gap and not runs_on and gap != PARAGRAPH:
            self._breaks.append(start)
        if is_code:
            self._masked.append((start, self._length))
        last = self._segments[-1] if self._segments else None
        if last and (last.citation, last.end) == (citation, start - len(gap)):
            self._segments[-1] = replace(last, end=self._length)
        elif citation:
            self._segments.append(Segment(start, self._length, citation))

    def source(self, name: str, dct: str | None = None) -> Source:
        structure = Structure(
            tuple(self._segments), joined(self._masked), breaks=tuple(self._breaks)
        )
        return Source(name, "".join(self._pieces), dct, structure=structure)


def plain(text: str) -> str:
    """Undo typesetting: ligatures, soft hyphens and special spaces."""
    return text.translate(_PLAIN)


def heading(text: str, level: int) -> str:
    return f"{'#' * min(level, 6)} {' '.join(text.split())}" if text.strip() else ""


def row(cells: Sequence[str]) -> str:
    return CELL.join(words for cell in cells if (words := " ".join(cell.split())))


def note_mark(label: object) -> str:
    return f"[^{label}]"
