"""The text that HTML shows, block by block."""

import re
from dataclasses import dataclass, field
from typing import TypeAlias

from lxml import etree

from .prose import LINE, PARAGRAPH, Prose, heading, note_mark, row

Element: TypeAlias = etree._Element

_UNSHOWN = "head title script style template noscript svg select textarea button rt".split()
_STRUCK_OUT = ["del", "s", "strike"]
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_PARAGRAPHS = {*_HEADINGS, *"p blockquote pre table ul ol dl hr section article figure".split()}
_LINES = set(
    "div li dt dd tr td th caption figcaption address header footer main aside summary".split()
)
#: XHTML may close these in their opening tag. To an HTML parser, the rest of the page is in them.
_EMPTY_TAG = re.compile(r"<(title|script|style|textarea|iframe)\b[^<>]*/>", re.IGNORECASE)
_NOTE_LABEL = re.compile(r"\[?(\d{1,3})\]?")
_SPACE = re.compile(r"\s+")


def parse_html(text: str) -> Element:
    """Parse a page, and take out what a browser does not show or shows as deleted."""
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring(_EMPTY_TAG.sub("", text).encode(errors="replace") or b" ", parser)
    if parser.error_log.filter_from_fatals() and root is not None:
        raise ValueError("The HTML is broken, or nested too deeply to be read.")
    if root is None:
        return etree.Element("html")
    for element in root.xpath("//body//*[@style or @hidden] | //sup | //a"):
        if element.get("hidden") == "" or _HIDING_STYLE.search(element.get("style", "")):
            element.clear(keep_tail=True)
        elif label := _note_label(element):
            element.clear(keep_tail=True)
            element.tag, element.text = "span", note_mark(label)
    etree.strip_elements(root, *_STRUCK_OUT, with_tail=False)
    return root


def add_html(prose: Prose, root: Element, *, pre_is_code: bool) -> None:
    etree.strip_elements(root, *_UNSHOWN, with_tail=False)
    writer = _Writer(prose, pre_is_code)
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            writer.close(element)
        elif element.tag == "table" and _holds_data(element):
            writer.table(element)
            walk.skip_subtree()
        else:
            writer.open(element)
    writer.end_block(PARAGRAPH)


@dataclass
class _Writer:
    prose: Prose
    pre_is_code: bool
    pieces: list[str] = field(default_factory=list)
    gap: str = PARAGRAPH
    #: What opens the next block: a bullet or a number.
    marker: str = ""
    #: How many of each element are open.
    quotes: int = 0
    pres: int = 0
    #: For each open list, the number of its next item, or `None` if it has bullets.
    lists: list[int | None] = field(default_factory=list)

    def open(self, element: Element) -> None:
        self._edge(element)
        match element.tag:
            case "blockquote":
                self.quotes += 1
            case "pre":
                self.pres += 1
            case "br":
                self.pieces.append("\n")
            case "ul" | "ol":
                self.lists.append(_number(element, "start") if element.tag == "ol" else None)
            case "li" if self.lists and (number := self.lists[-1]) is not None:
                number = _number(element, "value", number)
                self.marker, self.lists[-1] = f"{number}. ", number + 1
            case "li":
                self.marker = "- "
        self._text(element.text)

    def close(self, element: Element) -> None:
        if level := _HEADINGS.get(element.tag):
            self.pieces = [heading("".join(self.pieces), level)]
            self.marker = ""
        self._edge(element)
        match element.tag:
            case "blockquote":
                self.quotes -= 1
            case "pre":
                self.pres -= 1
            case "ul" | "ol":
                self.lists.pop()
            case "li":
                self.marker = ""
        self._text(element.tail)

    def table(self, table: Element) -> None:
        """Write a row on each line. A cell that spans rows is repeated: it is often their date."""
        self.end_block(PARAGRAPH)
        self.pieces = [_cell_text(caption) for caption in table.iter("caption")]
        self.end_block(PARAGRAPH)
        spanning: dict[int, tuple[str, int]] = {}
        for number, line in enumerate(table.iter("tr")):
            cells = {column: text for column, (text, end) in spanning.items() if number < end}
            column = 0
            for cell in line.iter("td", "th"):
                while column in cells:
                    column += 1
                cells[column] = _cell_text(cell)
                spanning[column] = cells[column], number + _number(cell, "rowspan")
                column += _number(cell, "colspan")
            self.pieces = [row([cells[column] for column in sorted(cells)])]
            self.end_block(LINE)

    def end_block(self, gap: str) -> None:
        lines = [" ".join(line.split()) for line in "".join(self.pieces).split("\n")]
        if text := "\n".join(lines).strip():
            marks = "> " * self.quotes
            text = marks + self.marker + text.replace("\n", f"\n{marks}")
            self.prose.add(text, self.gap, is_code=self.pre_is_code and self.pres > 0)
            self.gap, self.marker = gap, ""
        elif gap == PARAGRAPH or len(lines) > 1:
            self.gap = PARAGRAPH
        self.pieces = []

    def _edge(self, element: Element) -> None:
        if element.tag in _PARAGRAPHS:
            self.end_block(PARAGRAPH)
        elif element.tag in _LINES:
            self.end_block(LINE)

    def _text(self, text: str | None) -> None:
        if text:
            self.pieces.append(text if self.pres else _SPACE.sub(" ", text))


def _holds_data(table: Element) -> bool:
    """Tell a table of data from one that only lays out a page or a message."""
    has_blocks = table.xpath(".//table | .//blockquote | .//h1 | .//h2 | .//td[count(.//p) > 3]")
    return not has_blocks and bool(table.xpath(".//tr[count(td | th) > 1]"))


def _cell_text(cell: Element) -> str:
    for block in cell.iter("br", *_PARAGRAPHS, *_LINES):
        block.text, block.tail = f" {block.text or ''}", f" {block.tail or ''}"
    return "".join(cell.itertext())


def _note_label(element: Element) -> str | None:
    """A note's number must not join the word or the year before it."""
    kinds = f"{element.get('epub:type')} {element.get('role')}"
    if element.tag != "sup" and "noteref" not in kinds:
        return None
    match = _NOTE_LABEL.fullmatch("".join(element.itertext()).strip())
    return match[1] if match else None


def _number(element: Element, attribute: str, default: int = 1) -> int:
    value = element.get(attribute, "").strip()
    return int(value) if value.isdecimal() and len(value) < 7 else default
