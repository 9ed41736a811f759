"""Markdown. The text stays as it is, so that offsets index the user's own file."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING

from ...data.segment import Range, Segment, Structure
from ..options import InputFile, Item
from ..streams import MAX_TEXT, check_size
from ..text import text_source

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_LINE_START = re.compile(r"(?<=\n)|(?<=\r)(?!\n)")
_BLOCK = re.compile(r"\S[^\r\n]*(?:(?:\r\n?|\n)[ \t]*\S[^\r\n]*)*")
#: A footnote's lines are its first, and those below it that are empty or indented.
_NOTE = re.compile(r"(?<![^\r\n])\[\^([\w-]+)\]:[^\r\n]*(?:[\r\n]+[ \t][^\r\n]*)*")
_WORD = re.compile(r"""[("“]?(?:[A-Za-z][a-z'’-]*|[A-Z]+|\d[\d:/-]*\w{0,2})[)"”.,;:!?]*""")
_COMMON_WORD = re.compile(r"\b(?:the|was|were|we|an?|of|to|and|on|in|from)\s", re.IGNORECASE)


def read_markdown(file: InputFile) -> Iterator[Item]:
    """Mark what only a Markdown file shows. `find_structure` finds its other markup in any text."""
    source = text_source(file)
    check_size(len(source.text), MAX_TEXT, "The text")
    starts = [0, *accumulate(map(len, _LINE_START.split(source.text)))]
    masked: list[Range] = []
    notes = tuple(Segment(*m.span(), f"footnote {m[1]}") for m in _NOTE.finditer(source.text))
    breaks = {note.start for note in notes}
    for token in _block_parser().parse(source.text):
        if token.map is None:
            continue
        start, end = (starts[line] for line in token.map)
        if token.type == "code_block":
            blocks = _BLOCK.finditer(source.text, start, end)
            masked += (block.span() for block in blocks if not _is_prose(block[0]))
        elif token.type in ("list_item_open", "tr_open", "blockquote_open"):
            breaks |= {start, end}
    yield replace(source, structure=Structure(notes, tuple(masked), breaks=tuple(sorted(breaks))))


def _is_prose(block: str) -> bool:
    """People indent quotations and timelines too, unaware that this makes them code."""
    words = re.sub(r"[*_]|''", "", block).split()
    share = sum(bool(_WORD.fullmatch(word)) for word in words) / max(len(words), 1)
    return share >= 0.7 and bool(_COMMON_WORD.search(block) or re.search(r"\d:\d\d", block))


@cache
def _block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table").disable("inline")
