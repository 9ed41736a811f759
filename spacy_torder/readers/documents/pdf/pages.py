"""The lines of each page with their places, in the order in which the file draws them.

That is nearly always the order of reading, and unlike any order by place it keeps each cell of a
table whole.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from ctypes import c_double
from dataclasses import dataclass
from functools import cached_property
from statistics import median
from threading import Lock
from typing import Any, NamedTuple

from ...streams import MAX_TEXT, check_size
from ..prose import note_mark

MAX_PAGES = 2_000
_SURELY_SHORT = 100
#: No scan bears this many words of stamps, running lines and line numbers.
_SURELY_TEXT = 100

#: PDFium writes a hyphen that ends a line as one of these, and leaves out the line's end.
_HYPHENS = "\x02\ufffe\xad"
_WORD = re.compile(rf"[^\s{_HYPHENS}]+[{_HYPHENS}]?")
_UNMAPPED = re.compile("[\0\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
#: PDFium may be used by one thread at a time.
_PDFIUM = Lock()


class Word(NamedTuple):
    """Places are in points, rightwards and downwards as the text is read."""

    text: str
    left: float
    right: float
    base: float
    size: float


@dataclass(frozen=True, eq=False)
class Line:
    words: tuple[Word, ...]
    #: How far down the page it is, from 0 to 1.
    depth: float

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def size(self) -> float:
        return median(word.size for word in self.words)

    @cached_property
    def base(self) -> float:
        return median(word.base for word in self.words)

    @cached_property
    def left(self) -> float:
        return self.words[0].left

    @cached_property
    def right(self) -> float:
        return self.words[-1].right


class Page(NamedTuple):
    lines: list[Line]
    #: It is a scan, or its fonts do not say which letters they draw.
    is_picture: bool
    #: The kinds of text that it bears outside its text layer.
    overlays: set[str]


class Pdf(NamedTuple):
    pages: list[Page]
    attachments: list[str]


def read_pages(data: bytes) -> Pdf:
    import pypdfium2 as pdfium

    try:
        with _PDFIUM, pdfium.PdfDocument(data) as document:
            if len(document) > MAX_PAGES:
                raise ValueError(f"It has more than the limit of {MAX_PAGES:,} pages: split it.")
            if len(document) > _SURELY_SHORT:
                _check_length(document)
            attached = map(document.get_attachment, range(document.count_attachments()))
            names = [attachment.get_name() for attachment in attached]
            return Pdf([_read_page(page, pdfium.raw) for page in document], names)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise ValueError("It is encrypted: save a copy with no password.") from None
        raise ValueError("The file is broken, or is no PDF.") from None


def _check_length(document: Any) -> None:
    """Refuse too long a text before the slow work of placing its words."""
    length = 0
    for page in document:
        length += page.get_textpage().count_chars()
        page.close()
        # Running lines and spaces that will be left out count here.
        check_size(length * 2 // 3, MAX_TEXT, "The text")


def _read_page(page: Any, raw: Any) -> Page:
    characters = _Characters(page.get_textpage(), raw)
    # PDFium sorts text as the page is shown, which jumbles lines that are not shown upright.
    if characters.upright % 90 == 0 and (characters.upright + page.get_rotation()) % 360:
        page.set_rotation(-characters.upright % 360)
        characters = _Characters(page.get_textpage(), raw)
    is_garbled = len(_UNMAPPED.findall(characters.text)) > len(characters.text) / 4
    left, bottom, right, top = page.get_bbox()
    edges = sorted(characters.turned(*corner)[1] for corner in ((left, top), (right, bottom)))
    lines = [] if is_garbled else list(_lines(characters.words(), *edges))
    is_sparse = sum(len(line.words) for line in lines) < _SURELY_TEXT
    half = (right - left) * (top - bottom) / 2
    is_picture = is_garbled or (is_sparse and _area_of_pictures(page, raw) > half)
    overlays = set(_overlays(page, raw))
    page.close()
    return Page(lines, is_picture, overlays)


def _overlays(page: Any, raw: Any) -> Iterator[str]:
    kinds = {
        raw.FPDF_ANNOT_TEXT: "comments",
        raw.FPDF_ANNOT_FREETEXT: "comments",
        raw.FPDF_ANNOT_FILEATTACHMENT: "embedded files",
        raw.FPDF_ANNOT_WIDGET: "form fields",
    }
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        kind = kinds.get(raw.FPDFAnnot_GetSubtype(annotation))
        raw.FPDFPage_CloseAnnot(annotation)
        if kind:
            yield kind


def _area_of_pictures(page: Any, raw: Any) -> float:
    boxes = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    return float(sum((x1 - x0) * (y1 - y0) for x0, y0, x1, y1 in boxes))


class _Characters:
    """Each call to PDFium is costly, so only the ends of a word are asked about."""

    def __init__(self, text_page: Any, raw: Any) -> None:
        self._text_page, self._page, self._raw = text_page, text_page.raw, raw
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._origin = c_double(), c_double()
        count = text_page.count_chars()
        self.text: str = text_page.get_text_range()
        if len(self.text) != count:  # PDFium has left characters out, and offsets must hold.
            codes = (raw.FPDFText_GetUnicode(self._page, n) for n in range(count))
            self.text = "".join(chr(min(code, 0x10FFFF)) for code in codes)
        self._types = {match: self._type(match.start()) for match in _WORD.finditer(self.text)}
        angles = Counter(angle for angle, _ in self._types.values())
        self.upright = max(angles, key=angles.__getitem__, default=0)

    def words(self) -> Iterator[Word]:
        """Leave out what runs at another angle: a watermark, or a stamp along the margin."""
        for match, (angle, size) in self._types.items():
            if angle != self.upright:
                continue
            start, end = match.span()
            left, base = self._start(start)
            word, cut = Word(_spelt(match[0]), left, self._right(end - 1), base, size), end
            while self.text[cut - 1].isdigit() and self._is_note_mark(cut - 1, word):
                cut -= 1
            if cut < end:
                yield word._replace(
                    text=_spelt(self.text[start:cut]) + note_mark(self.text[cut:end])
                )
            elif word.text:
                yield word

    def turned(self, x: float, y: float) -> tuple[float, float]:
        if self.upright == 0:
            return x, -y
        return {90: (-y, -x), 180: (-x, y), 270: (y, x)}.get(self.upright, (x, -y))

    def _type(self, index: int) -> tuple[int, float]:
        """Return the clockwise angle, roughly since a scan is askew, and the font's size."""
        matrix = self._matrix
        self._raw.FPDFText_GetMatrix(self._page, index, matrix)
        size = self._raw.FPDFText_GetFontSize(self._page, index) * math.hypot(matrix.c, matrix.d)
        if matrix.b == 0 and matrix.a > 0:
            return 0, abs(size) or 1.0
        degrees = math.degrees(math.atan2(-matrix.b, matrix.a))
        return round(degrees / 45) * 45 % 360, abs(size) or 1.0

    def _start(self, index: int) -> tuple[float, float]:
        x, y = self._origin
        self._raw.FPDFText_GetCharOrigin(self._page, index, x, y)
        return self.turned(x.value, y.value)

    def _right(self, index: int) -> float:
        box = self._box
        self._raw.FPDFText_GetLooseCharBox(self._page, index, box)
        if self.upright == 0:
            return float(box.right)
        return max(self.turned(box.left, box.top)[0], self.turned(box.right, box.bottom)[0])

    def _is_note_mark(self, index: int, word: Word) -> bool:
        base = self._start(index)[1]
        return base < word.base and _is_raised(
            word._replace(base=base, size=self._type(index)[1]), word
        )


def _spelt(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    text = text[:-1] + "-" if text[-1] in _HYPHENS else text
    # Word draws its bullets from a font of symbols.
    text = "•" if _UNMAPPED.fullmatch(text) else _UNMAPPED.sub("", text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _is_raised(word: Word, beside: Word) -> bool:
    return word.size < 0.85 * beside.size and word.base < beside.base - 0.2 * beside.size


def _opens_line(word: Word, last: Word) -> bool:
    rise = (last.base - word.base) / max(word.size, last.size)
    # A cell that is centred beside a wrapped one stands half a line above that one's end.
    is_next_cell = rise > 0.4 and word.size > 0.9 * last.size and word.left > last.right
    return word.left < last.left or abs(rise) > 0.6 or is_next_cell


def _lines(words: Iterator[Word], top: float, bottom: float) -> Iterator[Line]:
    rows: list[list[Word]] = []
    for word in words:
        last = rows[-1][-1] if rows else None
        if last is None or _opens_line(word, last):
            rows.append([word])
        elif word.text.isdecimal() and _is_raised(word, last):
            rows[-1][-1] = last._replace(text=last.text + note_mark(word.text), right=word.right)
        elif word.text in ("st", "nd", "rd", "th") and _is_raised(word, last):
            rows[-1][-1] = last._replace(text=last.text + word.text, right=word.right)
        else:
            rows[-1].append(word)
    for row in rows:
        yield Line(tuple(row), (row[0].base - top) / (bottom - top or 1))
