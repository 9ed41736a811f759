"""`torder induce`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ..data.source import Source
from ..order.anchor import Anchor
from ..readers.anchor_files import Entry, Unreadable, read_anchor_file
from ..readers.dates import check_not_number, with_dates
from ..readers.options import DateOrder, Failure, Item
from ..readers.streams import check_encoding
from ..writers.output import open_output
from ..writers.registry import WRITERS
from ..writers.torder_table import Anchored, write_torders
from .options import SOME_FAILED

_NO_ANCHOR = ("", "n/a")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY, _YEAR = r"\d\d?(?:st|nd|rd|th)?", r"(?:\d{4}|\d\d)"
# A spreadsheet rewrites a cell that looks like a date, and may add a time of day.
_DATE = re.compile(
    rf"""(?<![\d-])(
        \d{{4}}[-/.]\d\d?[-/.]\d\d? | \d{{8}} | \d\d?[-/.]\ ?\d\d?[-/.]\ ?{_YEAR}
        | {_DAY}[ -]{_MONTH},?[ -]{_YEAR} | {_MONTH}\ {_DAY},?\ \d{{4}}
    )(?!\d)(?:[ T]\d\d?:\d\d[\d:.]*(?:\ ?[ap]m|Z)?)?""",
    re.IGNORECASE | re.VERBOSE,
)


def induce(
    file: Annotated[Path, Argument(help="A spreadsheet, an event-times table or TimeML.")],
    output: Annotated[Path | None, Option("--output", "-o", help="Write to this file.")] = None,
    encoding: Annotated[str, Option(help="Of a table.")] = "UTF-8",
    date_order: Annotated[
        DateOrder | None, Option(case_sensitive=False, help="How to read 03/04/2021.")
    ] = None,
) -> None:
    """Write the TORDER of every pair of anchored events, as CSV."""
    if not file.exists():
        raise ValueError(f"{file} does not exist.")
    if output and output.exists() and output.samefile(file):
        raise ValueError(f"The output would replace the anchors in {file}.")
    if output and output.suffix.lower() in (".xlsx", ".tsv"):
        raise ValueError(f"The output is CSV: name it {output.with_suffix('.csv')}.")
    check_encoding(encoding)
    entries = read_anchor_file(file, encoding, partial(typer.echo, err=True))
    documents, failures = _anchored(entries, date_order)
    if not documents:
        raise ValueError(f"No row of {file} could be read.")
    with open_output(output, WRITERS["csv"].encoding) as stream:
        write_torders(documents, stream)
    if failures:
        typer.echo(f"Left out {failures} of {len(entries)} rows.", err=True)
        raise typer.Exit(SOME_FAILED)


def _anchored(
    entries: list[Entry | Unreadable], order: DateOrder | None
) -> tuple[dict[str, list[Anchored]], int]:
    """Group the readable entries by document. Name and count the others."""
    dates = _read_dates((entry.anchor for entry in entries if isinstance(entry, Entry)), order)
    documents: dict[str, list[Anchored]] = {}
    spellings: dict[str, str] = {}
    uses: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        if isinstance(entry, Unreadable):
            _note(entry, entry.cause)
            continue
        document = spellings.setdefault(_folded(entry.document), entry.document)
        if document != entry.document:
            _note(entry, f"The document {entry.document!r} is taken to be {document!r}.")
        uses[document, entry.name] += 1
        try:
            anchor = _anchor(entry.anchor, dates)
        except ValueError as error:
            _note(entry, str(error))
            continue
        name = entry.name
        if (use := uses[document, name]) > 1:
            name = f"{name}#{use}"
            _note(entry, f"{entry.name!r} is repeated in its document, and is written as {name!r}.")
        if entry.is_event and anchor is None:
            _note(entry, f"{name!r} has no anchor, so its pairs are VAGUE.")
        documents.setdefault(document, []).append(Anchored(name, anchor, entry.is_event))
    return documents, len(entries) - sum(map(len, documents.values()))


def _read_dates(anchors: Iterable[str], order: DateOrder | None) -> dict[str, Item]:
    """Read all dates together, since one may show whether another's day or month comes first."""
    found = (match[1] for anchor in anchors for match in _DATE.finditer(" ".join(anchor.split())))
    written = [Source(text, "", text) for text in dict.fromkeys(found)]
    return {item.name: item for item in with_dates(written, order)}


def _anchor(text: str, dates: Mapping[str, Item]) -> Anchor | None:
    def as_iso(match: re.Match[str]) -> str:
        if isinstance(date := dates[match[1]], Failure):
            raise ValueError(date.reason.replace("creation date", "date"))
        return str(date.dct)

    text = " ".join(text.split())
    check_not_number(text)
    return None if text.lower() in _NO_ANCHOR else Anchor.parse(_DATE.sub(as_iso, text))


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".")


def _note(entry: Entry | Unreadable, message: str) -> None:
    typer.echo(f"{entry.place}: {message}", err=True)
