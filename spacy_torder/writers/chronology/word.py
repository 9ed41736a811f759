"""A chronology as a table in a Word document."""

from datetime import UTC, datetime
from io import BytesIO

from ..phrases import describe_entry
from .rows import GENERATOR, HEADINGS, LEGEND, Chronology, is_inferred, printable, sources

#: In inches. They fill the page between its margins.
_WIDTHS, _MARGIN = (1.5, 3.6, 1.7), 0.85


def render_word(chronology: Chronology) -> bytes:
    # Every run of `torder` would pay for these imports.
    from docx import Document
    from docx.oxml import OxmlElement
    from docx.shared import Inches, Pt

    document = Document()
    properties = document.core_properties
    properties.title, properties.author, properties.comments = "Chronology", "", GENERATOR
    properties.created = properties.modified = datetime.now(UTC)
    document.sections[0].left_margin = document.sections[0].right_margin = Inches(_MARGIN)
    font = document.styles["Normal"].font
    font.name, font.size = "Calibri", Pt(10)
    document.add_heading(chronology.title)
    table = document.add_table(0, len(HEADINGS), "Table Grid")
    table.autofit = False
    for column, width in zip(table.columns, _WIDTHS, strict=True):
        column.width = Inches(width)
    header = table.add_row()
    # Repeats the row on every page.
    header._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
    for cell, heading in zip(header.cells, HEADINGS, strict=True):
        cell.paragraphs[0].add_run(heading).bold = True
    for entry in chronology.entries:
        texts = describe_entry(entry), entry.text, sources(entry)
        cells = zip(table.add_row().cells, map(printable, texts), strict=True)
        when, *_ = [cell.paragraphs[0].add_run(text) for cell, text in cells]
        when.italic = is_inferred(entry) or None
    if any(map(is_inferred, chronology.entries)):
        document.add_paragraph(LEGEND).paragraph_format.space_before = Pt(8)
    document.save(file := BytesIO())
    return file.getvalue()
