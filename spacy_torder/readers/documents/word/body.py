"""The paragraphs, tables, text boxes and notes of a Word document, in the order of reading."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..prose import LINE, PARAGRAPH, heading, note_mark, row
from .package import Element, Package, attribute, find, is_on, name_of, value
from .styles import Numbering, Styles

#: `Fallback` repeats a text box for old versions of Word.
_UNREAD = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_OMITTED = {
    "commentReference": "comments",
    "altChunk": "embedded files",
    "OLEObject": "embedded files",
}
#: These show the day on which the file was last opened, saved or printed.
_CLOCK_FIELD = re.compile(r"\s*(?:DATE|TIME|SAVEDATE|PRINTDATE)\b", re.IGNORECASE)
_LONGEST_HEADING = 120
_BOLD_HEADING = 6


class Block(NamedTuple):
    text: str
    gap: str = PARAGRAPH
    citation: str = ""


@dataclass
class _Paragraph:
    pieces: list[str] = field(default_factory=list)
    #: The notes and text boxes that it holds, which are read after it.
    asides: list[Block] = field(default_factory=list)
    is_bold: bool = True
    #: The instruction of each field that is open.
    fields: list[str] = field(default_factory=list)


class Body:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._styles = Styles(package)
        self._numbering = Numbering(package, self._styles)
        self._notes = {
            (kind, attribute(note, "id")): note
            for kind in ("footnote", "endnote")
            for note in package.part(f"{kind}s")
        }
        self._note_counts: Counter[str] = Counter()
        self.omitted: set[str] = set()
        self.has_pictures = package.document.find(".//{*}drawing") is not None

    def blocks(self) -> Iterator[Block]:
        # A header that only the first page has is a letterhead, and may hold the date.
        section = self._package.document.find(".//{*}sectPr")
        if section is not None and is_on(section, "titlePg"):
            for header in section.iterchildren("{*}headerReference"):
                if attribute(header, "type") == "first":
                    yield from self._blocks(self._package.part(attribute(header, "id") or ""))
        yield from self._blocks(self._package.document)

    def _blocks(self, parent: Element, *, in_row: bool = False) -> Iterator[Block]:
        paragraph = _Paragraph()
        for element in self._within(parent, "p", "tbl"):
            if name_of(element) == "tbl":
                yield from self._table(element)
            elif not self._styles.name(element).startswith("toc "):
                self._read(element, paragraph)
                # A paragraph whose mark was deleted runs on into the next.
                if not any(is_on(element, f"pPr/rPr/{mark}") for mark in ("del", "moveFrom")):
                    yield Block(self._text(element, paragraph, in_row))
                    yield from paragraph.asides
                    paragraph = _Paragraph()
        yield from (Block("".join(paragraph.pieces)), *paragraph.asides)

    def _within(self, parent: Element, *names: str) -> Iterator[Element]:
        """Yield the nearest elements of these names, through whatever wraps them."""
        for child in parent:
            name = name_of(child)
            if name in names:
                yield child
            elif name in _OMITTED:
                self.omitted.add(_OMITTED[name])
            elif name == "fldSimple" and _CLOCK_FIELD.match(attribute(child, "instr") or ""):
                self.omitted.add("self-updating dates")
            elif name not in _UNREAD and not (
                name == "sdt" and is_on(child, "sdtPr/showingPlcHdr")
            ):
                yield from self._within(child, *names)

    def _text(self, element: Element, paragraph: _Paragraph, in_row: bool) -> str:
        words, label = "".join(paragraph.pieces).strip(), self._numbering.label(element)
        text = f"{label} {words}".strip() if words else ""
        # Some templates set whole paragraphs in a heading's style, and some headings are only bold.
        if in_row or len(words) > _LONGEST_HEADING or label == "-":
            return text
        is_sentence = words.endswith((".", ",", ";", "”", '"'))
        level = self._styles.heading_level(element)
        if level and not (label and (is_sentence or words.endswith(":"))):
            return heading(text, level)
        is_title = paragraph.is_bold and not is_sentence and not re.search(r"\n|:\s*\S", words)
        return heading(text, _BOLD_HEADING) if is_title else text

    def _table(self, table: Element) -> Iterator[Block]:
        above: dict[int, str] = {}
        gap = PARAGRAPH
        for line in self._within(table, "tr"):
            if is_on(line, "trPr/del"):
                continue
            cells = list(self._within(line, "tc"))
            if len(cells) == 1:  # A frame around text.
                yield from self._blocks(cells[0])
                gap = PARAGRAPH
                continue
            texts, notes, column = [], [], 0
            for cell in cells:
                blocks = list(self._blocks(cell, in_row=True))
                notes += [block for block in blocks if block.citation]
                merge = find(cell, "tcPr/vMerge")
                # A cell that spans rows is repeated: it is often their date.
                if merge is None or attribute(merge) == "restart":
                    above[column] = " ".join(block.text for block in blocks if not block.citation)
                texts.append(above.get(column, ""))
                column += int(value(cell, "tcPr/gridSpan") or 1)
            yield from (Block(row(texts), gap), *notes)
            gap = PARAGRAPH if notes else LINE

    def _read(self, element: Element, paragraph: _Paragraph) -> None:
        for run in self._within(element, "r"):
            looks = {
                name_of(x) for x in run.iterfind("{*}rPr/*") if attribute(x) not in ("0", "false")
            }
            if looks & {"vanish", "strike", "dstrike"}:
                continue
            text = "".join(self._run_text(run, paragraph))
            if any(map(_CLOCK_FIELD.match, paragraph.fields)):
                self.omitted.add("self-updating dates")
                continue
            if text.isdecimal() and value(run, "rPr/vertAlign") == "superscript":
                text = note_mark(text)
            paragraph.is_bold &= "b" in looks or not text.strip()
            paragraph.pieces.append(text)

    def _run_text(self, run: Element, paragraph: _Paragraph) -> Iterator[str]:
        parts = "t", "instrText", "fldChar", "txbxContent", "footnoteReference", "endnoteReference"
        for part in self._within(run, *parts, *_CHARACTERS):
            match name := name_of(part):
                case "t":
                    yield part.text or ""
                case "txbxContent":
                    paragraph.asides += self._blocks(part)
                case "fldChar" if attribute(part, "fldCharType") == "begin":
                    paragraph.fields.append("")
                case "fldChar" if attribute(part, "fldCharType") == "end":
                    del paragraph.fields[-1:]
                case "instrText" if paragraph.fields:
                    paragraph.fields[-1] += part.text or ""
                case "footnoteReference" | "endnoteReference":
                    yield self._note(name.removesuffix("Reference"), part, paragraph)
                case _:
                    yield _CHARACTERS.get(name, "")

    def _note(self, kind: str, reference: Element, paragraph: _Paragraph) -> str:
        note = self._notes.pop((kind, attribute(reference, "id")), None)
        if note is None:
            return ""
        self._note_counts[kind] += 1
        number = self._note_counts[kind]
        text = " ".join(block.text for block in self._blocks(note, in_row=True))
        paragraph.asides.append(Block(f"{note_mark(number)}: {text}", citation=f"{kind} {number}"))
        return note_mark(number)
