"""The JSON values of a file: one a line, indented over many, or in one array."""

import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple

from ..streams import (
    LINE_TOO_LONG,
    MAX_PIECE,
    NOT_TEXT,
    SURROGATE,
    LongLine,
    decoded,
    lines_of,
    read_at_most,
    wrong_encoding,
)

_NOT_SPACE = re.compile(r"\S")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
# Text is often pasted into a string with its tabs and line breaks.
_DECODER = json.JSONDecoder(strict=False)


class Parsed(NamedTuple):
    line: int
    #: A `ValueError` if it could not be read, so that a caller can go on.
    value: Any
    #: From 1, if it is an item of an array.
    position: int | None = None


def json_values(stream: BinaryIO, encoding: str | None = None) -> Iterator[Parsed]:
    with decoded(stream, encoding, "surrogateescape") as text:
        is_first = True
        for number, line in enumerate(lines_of(text), 1):
            if isinstance(line, LongLine):
                yield Parsed(number, ValueError(LINE_TOO_LONG))
            if not (content := line.strip().removeprefix("\ufeff")):
                continue
            if is_first and "\0" in content:
                raise ValueError(NOT_TEXT)
            if content == "{" or (is_first and (content[0] == "[" or content[-1] in ",[{")):
                rest = read_at_most(text, MAX_PIECE, "JSON that is not one value a line")
                yield from _indented_values(line + rest, number, encoding)
                return
            is_first = False
            try:
                value = _checked(_DECODER.decode(content), content, encoding)
            except (ValueError, RecursionError) as error:
                value = ValueError(f"This is not JSON: {getattr(error, 'msg', error)}.")
            yield Parsed(number, value)


def _indented_values(text: str, line: int, encoding: str | None) -> Iterator[Parsed]:
    """Take an array item by item, so that each has its line, and a slip spares those before it."""
    start, end, position = 0, 0, None
    while match := _NOT_SPACE.search(text, end):
        line += text.count("\n", start, match.start())
        start, end = match.span()
        if match[0] == "[" and position is None:
            position = 0
        elif match[0] == "]" and position is not None:
            position = None
        elif match[0] != ",":
            value, end = _value_at(text, start, line)
            position = None if position is None else position + 1
            yield Parsed(line, _checked(value, text[start:end], encoding), position)
    if position is not None:
        raise ValueError(f"The array is cut off after line {line}.")


def _value_at(text: str, start: int, line: int) -> tuple[Any, int]:
    try:
        return _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        line += text.count("\n", start, error.pos)
        raise ValueError(f"Line {line} is not JSON: {error.msg}.") from None
    except RecursionError:
        raise ValueError(f"The JSON at line {line} is nested too deeply.") from None


def _checked(value: Any, written: str, encoding: str | None) -> Any:
    if SURROGATE.search(written):
        return ValueError(wrong_encoding(encoding))
    if _ESCAPED_SURROGATE.search(written):
        # Half an emoji, as at the end of a cut post, becomes one U+FFFD, which keeps the offsets.
        return json.loads(SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))
    return value
