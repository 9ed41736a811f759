"""Files, folders and standard input."""

import os
import sys
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ...formats.names import Format, format_of
from ...formats.reading import MAX_TEXT, check_size, decoded
from ...formats.record import Record
from ...formats.timeml import read_timeml_document
from .dates import date_in_name, with_dates
from .options import Failure, InputOptions, Item
from .rows import Note, read_objects, read_table

STDIN = Path("-")
_NOT_TEXT = (".doc", ".docx", ".gz", ".ods", ".odt", ".pdf", ".rtf", ".xls", ".xlsx", ".zip")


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
            sorted(name for name in listed if name[0] != "." and real / name not in skip)
            for listed in (folders, names)
        )
        for path in (Path(parent, name) for name in names):
            if options.format or not path.suffix or format_of(path) not in (None, Format.HTML):
                found += 1
                yield path
            else:
                kind = path.suffix.lower()
                note(f"Passed over the {kind} files in {folder}; --input-format reads them.")
    if not found:
        raise ValueError(f"{folder} holds no text, JSON, CSV or TimeML files.")


def _raise(error: OSError) -> None:
    raise error


def _read_file(path: Path, options: InputOptions, note: Note) -> Iterator[Item]:
    name = "stdin" if path == STDIN else path.as_posix()
    try:
        for item in _documents(path, name, options, note):
            if options.date_from_name and isinstance(item, Record) and not item.dct:
                item.dct = date_in_name(name)
            yield item
    except ValueError as error:
        yield Failure(name, str(error))
    except OSError as error:
        yield Failure(name, f"{error.strerror}.")


def _documents(path: Path, name: str, options: InputOptions, note: Note) -> Iterator[Item]:
    format = options.format or format_of(path)
    if not options.format and path.suffix.lower() in _NOT_TEXT:
        raise ValueError(f"A {path.suffix} file cannot be read: save it as plain text or CSV.")
    with sys.stdin.buffer if path == STDIN else path.open("rb") as stream:
        if format is Format.TIMEML:
            yield read_timeml_document(stream, name, options.encoding)
            return
        with decoded(stream, options.encoding or "utf-8") as text:
            if format is Format.CSV:
                yield from read_table(text, name, options, note)
            elif format is Format.JSON:
                yield from read_objects(text, name, options, note)
            else:
                yield Record(name, text.read(MAX_TEXT + 1))


def _finished(record: Record, options: InputOptions, note: Note) -> Item:
    try:
        check_size(len(record.text), MAX_TEXT, "The text")
    except ValueError as error:
        return Failure(record.name, str(error))
    if "\0" in record.text:
        return Failure(record.name, "It holds NUL bytes: it is not text, or needs an --encoding.")
    dct = record.dct or options.dct
    if not options.keep:
        if record.mentions():
            note("The input's own events and times are replaced; --keep keeps them.")
        return Record(record.name, record.text, dct)
    if record.skipped:
        kind, reason = record.skipped[0]
        note(f"{record.name}: left out {len(record.skipped)}, first this {kind}: {reason}")
    return replace(record, dct=dct)
