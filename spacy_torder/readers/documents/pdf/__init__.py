"""PDF files that have a text layer."""

from collections.abc import Iterator

from ...options import InputFile, Item, Omission
from ...streams import read_whole
from ..prose import Prose
from .columns import in_columns
from .flow import add_lines
from .furniture import without_contents, without_line_numbers, without_running_lines
from .pages import read_pages

__all__ = ["read_pdf"]

#: A scan may bear a stamp of this many words.
_STAMP = 12


def read_pdf(file: InputFile) -> Iterator[Item]:
    """The file's properties give no date: they tell when it was printed or scanned."""
    pages, attachments = read_pages(read_whole(file.stream))
    overlays = sorted({kind for page in pages for kind in page.overlays})
    if overlays:
        file.note(Omission(f"{file.name}: passed over its {' and '.join(overlays)}."))
    if attachments:
        file.note(Omission(f"{file.name}: passed over the attachments {', '.join(attachments)}."))
    bodies = without_running_lines([without_line_numbers(page.lines) for page in pages])
    unread = [
        number
        for number, (page, body) in enumerate(zip(pages, bodies, strict=True), 1)
        if page.is_picture and sum(len(line.words) for line in body) <= _STAMP
    ]
    if len(unread) == len(pages) or not any(bodies):
        raise ValueError("It is a scan, or has no readable text: run text recognition (OCR) on it.")
    if unread:
        numbers = ", ".join(map(str, unread))
        file.note(Omission(f"{file.name}: passed over pages with no readable text: {numbers}."))
    prose = Prose()
    add_lines(prose, [in_columns(without_contents(body)) for body in bodies])
    yield prose.source(file.name)
