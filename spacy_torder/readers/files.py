"""Files, folders and standard input."""

import os
import sys
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ..data.source import Source
from .dates import date_in_name, with_dates
from .options import REPLACED, Failure, InputFile, InputOptions, Item, Note, Omission
from .registry import READERS, UNREADABLE, input_format
from .streams import MAX_TEXT, NOT_TEXT, check_size
from .text import read_unknown

STDIN = Path("-")
#: Excel keeps `~$name.xlsx` beside a workbook that is open.
_HIDDEN = (".", "~$")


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
            if input_format(path, options.format) or not path.suffix:
                found += 1
                yield path
            else:
                kind = path.suffix.lower()
                way = UNREADABLE.get(kind, "give its --input-format")
                note(Omission(f"Passed over the {kind} files in {folder}. To read one, {way}."))
    if not found:
        raise ValueError(f"{folder} holds no file of a kind that can be read.")


def _raise(error: OSError) -> None:
    raise error


def _read_file(path: Path, options: InputOptions, note: Note) -> Iterator[Item]:
    name = "stdin" if path == STDIN else path.as_posix()
    try:
        for item in _documents(path, name, options, note):
            if isinstance(item, Source) and not item.dct:
                item = replace(item, dct=_date_from_name(name, options, note))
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
    format, suffix = input_format(path, options.format), path.suffix.lower()
    if not format and suffix in UNREADABLE:
        raise ValueError(f"A {suffix} file cannot be read: {UNREADABLE[suffix]}.")
    read = READERS[format].read if format else read_unknown
    with sys.stdin.buffer if path == STDIN else path.open("rb") as stream:
        yield from read(InputFile(stream, name, options, note))


def _finished(source: Source, options: InputOptions, note: Note) -> Item:
    try:
        check_size(len(source.text), MAX_TEXT, "The text")
    except ValueError as error:
        return Failure(source.name, str(error))
    if "\0" in source.text:
        return Failure(source.name, NOT_TEXT)
    dct = source.dct or options.dct
    if not options.keep:
        if source.mentions():
            note(REPLACED)
        return Source(source.name, source.text, dct, structure=source.structure)
    if source.skipped:
        (kind, reason), *others = source.skipped
        more = f" ({len(others)} more left out.)" if others else ""
        note(f"{source.name}: {kind} left out: {reason}{more}")
    return replace(source, dct=dct)
