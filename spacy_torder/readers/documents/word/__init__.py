"""Word documents, as they read with every tracked change accepted."""

from collections.abc import Iterator

from ...options import InputFile, Item, Omission
from ..prose import Prose
from .body import Body
from .package import open_package

__all__ = ["read_word"]


def read_word(file: InputFile) -> Iterator[Item]:
    """The file's properties give no date: they tell of its template, or of when it was saved."""
    prose = Prose()
    with open_package(file.stream) as package:
        body = Body(package)
        for block in body.blocks():
            prose.add(block.text, block.gap, citation=block.citation)
    source = prose.source(file.name)
    if not source.text and body.has_pictures:
        raise ValueError("The document holds only pictures: run text recognition (OCR) on them.")
    if body.omitted:
        file.note(Omission(f"{file.name}: passed over its {' and '.join(sorted(body.omitted))}."))
    yield source
