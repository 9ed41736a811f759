"""What the readers of users' files share."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from typing import BinaryIO, TextIO

#: Characters in one document. This is spaCy's default `max_length`.
MAX_TEXT = 1_000_000
#: Characters in what is read whole: one line, an indented JSON file or a TimeML file.
MAX_PIECE = 64_000_000
NOT_TEXT = "It holds NUL bytes: it is not text, or needs an --encoding."


@contextmanager
def decoded(stream: BinaryIO, encoding: str | None = None) -> Iterator[TextIO]:
    """Read bytes as text, with line ends as they are and without a byte-order mark."""
    encoding = encoding or "utf-8"
    is_utf8 = codecs.lookup(encoding).name == "utf-8"
    try:
        with TextIOWrapper(stream, "utf-8-sig" if is_utf8 else encoding, newline="") as text:
            yield text
    except UnicodeError:
        raise ValueError(f"The bytes are not {encoding} text: give their --encoding.") from None


def check_encoding(encoding: str | None) -> None:
    try:
        " ".encode(encoding or "utf-8")
    except LookupError:
        raise ValueError(f"{encoding!r} is not a text encoding.") from None


def lines_of(text: TextIO) -> Iterator[str]:
    while line := text.readline(MAX_PIECE + 1):
        check_size(len(line), MAX_PIECE, "A line")
        yield line


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise ValueError(f"{what} is longer than the limit of {limit:,} characters: split it.")
