"""The JSON values of a file: one a line, indented over many, or in one array."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from ..streams import MAX_PIECE, check_size, lines_of

_NOT_SPACE = re.compile(r"\S")


def json_values(text: TextIO) -> Iterator[tuple[int, Any]]:
    """Yield each value with its line number, or with its position if it is in an array.

    A line that is not JSON gives a `ValueError` as its value, so that a caller can go on.
    """
    is_first = True
    for number, line in enumerate(lines_of(text), 1):
        if not (content := line.strip().removeprefix("\ufeff")):
            continue
        if content == "{" or (is_first and (content[0] == "[" or content[-1] in ",[{")):
            rest = line + text.read(MAX_PIECE)
            check_size(len(rest), MAX_PIECE, "JSON that is not one value a line")
            yield from _indented_values(rest, number)
            return
        is_first = False
        try:
            yield number, json.loads(content)
        except (ValueError, RecursionError) as error:
            yield number, ValueError(f"This is not JSON: {getattr(error, 'msg', error)}.")


def _indented_values(source: str, first_line: int) -> Iterator[tuple[int, Any]]:
    decoder, start, end, number = json.JSONDecoder(), 0, 0, first_line
    while match := _NOT_SPACE.search(source, end):
        number += source.count("\n", start, match.start())
        start = match.start()
        try:
            value, end = decoder.raw_decode(source, start)
        except json.JSONDecodeError as error:
            line = first_line + error.lineno - 1
            raise ValueError(f"Line {line} is not JSON: {error.msg}.") from None
        except RecursionError:
            raise ValueError(f"The JSON at line {number} is nested too deeply.") from None
        yield from enumerate(value, 1) if isinstance(value, list) else [(number, value)]
