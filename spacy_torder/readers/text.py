"""Plain text."""

import re
from collections.abc import Iterator
from io import BufferedReader

from ..data.source import Source
from .options import InputFile, Item
from .streams import MAX_TEXT, decoded

_JSON_OR_XML = re.compile(r'\s*(?:\[?\s*\{\s*"|<\?xml|<TimeML)')
_PDF_OR_OFFICE = b"%PDF-", b"PK\x03\x04"
_NAME_THE_FORMAT = "This may not be plain text: give its --input-format."


def read_text(file: InputFile) -> Iterator[Item]:
    yield text_source(file)


def read_unknown(file: InputFile) -> Iterator[Item]:
    """What is text only by default must not turn out to be a file of another kind."""
    if isinstance(file.stream, BufferedReader) and file.stream.peek().startswith(_PDF_OR_OFFICE):
        raise ValueError(_NAME_THE_FORMAT)
    source, options = text_source(file), file.options
    has_fields = options.text_field or options.date_field or options.id_field
    if has_fields or _JSON_OR_XML.match(source.text):
        raise ValueError(_NAME_THE_FORMAT)
    yield source


def text_source(file: InputFile) -> Source:
    with decoded(file.stream, file.options.encoding) as text:
        return Source(file.name, text.read(MAX_TEXT + 1))
