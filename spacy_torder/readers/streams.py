"""What the readers of users' files share."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from typing import IO, AnyStr, BinaryIO, TextIO

#: Characters in one document. This is spaCy's default `max_length`.
MAX_TEXT = 1_000_000
#: Characters in what is read whole: one line, an indented JSON file or a TimeML file.
MAX_PIECE = 64_000_000
#: Bytes in a web page, a message, a Word file or a PDF.
MAX_FILE = 200_000_000
NOT_TEXT = 'It holds NUL bytes: it is not text, or needs --encoding utf-16 (Windows\' "Unicode").'
LINE_TOO_LONG = f"The line is longer than the limit of {MAX_PIECE:,} characters: split it."
#: Half of a character. In decoded text it stands for a byte that could not be decoded.
SURROGATE = re.compile(r"[\ud800-\udfff]")

_CHUNK = 1 << 20


class LongLine(str):
    """Stands for a line past the limit, which was not kept."""


@contextmanager
def decoded(
    stream: BinaryIO, encoding: str | None = None, errors: str = "strict"
) -> Iterator[TextIO]:
    """Read bytes as text, with line ends as they are and without a byte-order mark.

    A file of many documents is read with `surrogateescape`, so that a bad byte fails only one.
    """
    is_utf8 = codecs.lookup(encoding or "utf-8").name == "utf-8"
    try:
        with TextIOWrapper(stream, "utf-8-sig" if is_utf8 else encoding, errors, "") as text:
            yield text
    except UnicodeError:
        raise ValueError(wrong_encoding(encoding)) from None


def wrong_encoding(encoding: str | None) -> str:
    return (
        f"The bytes are not {encoding or 'utf-8'} text: give their --encoding, "
        'such as utf-16 (Windows\' "Unicode") or cp1252 ("ANSI").'
    )


def codec_of(charset: str) -> str:
    """Name the codec for a charset that a page or a message declares, as browsers do."""
    try:
        check_encoding(charset)
    except ValueError:
        raise ValueError(f"It declares the charset {charset!r}, which is not known.") from None
    name = codecs.lookup(charset).name
    return "cp1252" if name in ("ascii", "iso8859-1") else name


def read_whole(stream: BinaryIO) -> bytes:
    data = bytearray()
    while piece := stream.read(2**20):
        data += piece
        check_file_size(len(data))
    return bytes(data)


def check_file_size(size: int) -> None:
    if size > MAX_FILE:
        raise ValueError(f"It is larger than the limit of {MAX_FILE // 1_000_000} MB: split it.")


def check_encoding(encoding: str | None) -> None:
    try:
        " ".encode(encoding or "utf-8")
    except LookupError:
        raise ValueError(f"{encoding!r} is not a text encoding.") from None


def lines_of(text: TextIO) -> Iterator[str]:
    while line := text.readline(MAX_PIECE + 1):
        if len(line) > MAX_PIECE:
            while line and not line.endswith(("\n", "\r")):
                line = text.readline(_CHUNK)
            line = LongLine("\n")
        yield line


def read_at_most(stream: IO[AnyStr], limit: int, what: str) -> AnyStr:
    """Read to the end in small steps, since `read(limit)` sets that much memory aside."""
    chunks, size = [stream.read(0)], 0
    while chunk := stream.read(_CHUNK):
        check_size(size := size + len(chunk), limit, what)
        chunks.append(chunk)
    return chunks[0].join(chunks)


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise ValueError(f"{what} is longer than the limit of {limit:,} characters: split it.")
