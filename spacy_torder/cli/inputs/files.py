"""Files, folders and standard input."""

import os
import re
import sys
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...formats.names import Format, format_of
from ...formats.reading import MAX_TEXT, NOT_TEXT, check_size, decoded
from ...formats.record import Record
from ...formats.sheets import text_table, workbook_tables
from ...formats.timeml_document import read_timeml_document
from .dates import date_in_name, with_dates
from .fields import rate_header
from .options import Failure, InputOptions, Item
from .rows import REPLACED, Note, read_objects, read_table

STDIN = Path("-")
#: Excel keeps `~$name.xlsx` beside a workbook that is open.
_HIDDEN = (".", "~$")
_WORKBOOK = ".xlsx"
_UNREADABLE = ".doc .docx .gz .htm .html .numbers .ods .odt .parquet .pdf .rtf .xls .zip".split()
_JSON_OR_XML = re.compile(r'\s*(?:\[?\s*\{\s*"|<\?xml|<TimeML)')


def read_inputs(
    paths: Sequence[Path], options: InputOptions, note: Note, *, skip: Collection[Path] = ()
) -> Iterator[Item]:
    """Yield every document in a fixed order. Folders leave out the resolved paths in `skip`."""
    for path in paths:
        is_folder = path != STDIN and path.is_dir()
        for file in _files_in(path, options, note, skip) if is_folder else [path]:
            for item in with_dates(_read_file(file, options, note), options.date_order):
                yield item if isinstance(item, Failure) else _finished(item, options, note)


def _files_in(
    folder: Path, options: InputOptions, note: Note, skip: Collection[Path]
) -> Iterator[Path]:
    found = 0
    for parent, folders, names in os.walk(folder, onerror=_raise):
        real = Path(parent).resolve()
        folders[:], names = (
            sorted(
                name for name in listed if not name.startswith(_HIDDEN) and real / name not in skip
            )
            for listed in (folders, names)
        )
        for path in (Path(parent, name) for name in names):
            if options.format or _is_readable(path):
                found += 1
                yield path
            else:
                kind = path.suffix.lower()
                note(f"Passed over the {kind} files in {folder}; --input-format reads them.")
    if not found:
        raise ValueError(f"{folder} holds no text, JSON, CSV or TimeML files.")


def _is_readable(path: Path) -> bool:
    return path.suffix.lower() in ("", _WORKBOOK) or format_of(path) not in (None, Format.HTML)


def _raise(error: OSError) -> None:
    raise error


def _read_file(path: Path, options: InputOptions, note: Note) -> Iterator[Item]:
    name = "stdin" if path == STDIN else path.as_posix()
    try:
        for item in _documents(path, name, options, note):
            if isinstance(item, Record) and not item.dct:
                item.dct = _date_from_name(name, options, note)
            yield item
    except ValueError as error:
        yield Failure(name, str(error))
    except OSError as error:
        yield Failure(name, f"{error.strerror}.")


def _date_from_name(name: str, options: InputOptions, note: Note) -> str | None:
    date = date_in_name(name)
    if date and not options.gives_dates:
        note("The dates in the files' names are not used; --date-from-name uses them.")
    if options.date_from_name and not date:
        raise ValueError("Its name holds no date such as 2021-03-04 or 20210304.")
    return date if options.date_from_name else None


def _documents(path: Path, name: str, options: InputOptions, note: Note) -> Iterator[Item]:
    format, suffix = options.format or format_of(path), path.suffix.lower()
    if not options.format and suffix in _UNREADABLE:
        raise ValueError(f"A {suffix} file cannot be read: save it as plain text or CSV.")
    rate = partial(rate_header, options)
    with sys.stdin.buffer if path == STDIN else path.open("rb") as stream:
        if suffix == _WORKBOOK:
            for table in workbook_tables(stream, name, rate):
                yield from read_table(table, options, note)
        elif format is Format.TIMEML:
            yield read_timeml_document(stream, name, options.encoding)
        else:
            with decoded(stream, options.encoding or "utf-8") as text:
                if format is Format.CSV:
                    yield from read_table(text_table(text, name, rate), options, note)
                elif format is Format.JSON:
                    yield from read_objects(text, name, options, note)
                else:
                    yield _text_record(name, text.read(MAX_TEXT + 1), format, options)


def _text_record(name: str, text: str, format: Format | None, options: InputOptions) -> Record:
    """What is text only by default must not turn out to be a table, JSON or TimeML."""
    has_fields = options.text_field or options.date_field or options.id_field
    if format is None and (has_fields or _JSON_OR_XML.match(text)):
        raise ValueError("This may not be plain text: give its --input-format.")
    return Record(name, text)


def _finished(record: Record, options: InputOptions, note: Note) -> Item:
    try:
        check_size(len(record.text), MAX_TEXT, "The text")
    except ValueError as error:
        return Failure(record.name, str(error))
    if "\0" in record.text:
        return Failure(record.name, NOT_TEXT)
    dct = record.dct or options.dct
    if not options.keep:
        if record.mentions():
            note(REPLACED)
        return Record(record.name, record.text, dct)
    if record.skipped:
        (kind, reason), *others = record.skipped
        more = f" ({len(others)} more left out.)" if others else ""
        note(f"{record.name}: {kind} left out: {reason}{more}")
    return replace(record, dct=dct)
