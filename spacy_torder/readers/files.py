"""Files, folders and standard input."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path

from ..data.source import Source
from .dates import date_in_name, is_partial, with_dates
from .documents.mail import holds_encoded_mail
from .folders import Skip, files_in
from .options import REPLACED, DateOrder, Failure, InputFile, InputOptions, Item, Note, reason_of
from .own_output import is_annotated_copy
from .registry import READERS, UNREADABLE, input_format
from .streams import MAX_TEXT, NOT_TEXT, check_size
from .text import read_unknown

STDIN = Path("-")


def read_inputs(
    paths: Sequence[Path], options: InputOptions, note: Note, *, skip: Skip = lambda path: False
) -> Iterator[Item]:
    """Yield every document, or why it cannot be annotated, in a fixed order."""
    for path in paths:
        if path != STDIN and path.is_dir():
            yield from _read_folder(path, options, note, skip)
        else:
            yield from _read_file(path, options, note)


def _read_folder(folder: Path, options: InputOptions, note: Note, skip: Skip) -> Iterator[Item]:
    """Read each text once, though the folder may hold our annotated copy beside its original."""
    found = list(files_in(folder, options, note, skip))
    if not found:
        raise ValueError(f"{folder} holds no file of a kind that can be read.")
    yield from (failure for failure in found if isinstance(failure, Failure))
    groups: tuple[list[Path], list[Path]] = [], []
    for path in found:
        if isinstance(path, Path):
            # A copy may have been corrected, so it comes first if its annotation is kept.
            groups[is_annotated_copy(path) != options.keep].append(path)
    (preferred, others), seen = groups, set[bytes]()
    for path in preferred:
        for item in _read_file(path, options, note):
            if others and isinstance(item, Source):
                seen.add(_digest(item))
            yield item
    for path in others:
        for item in _read_file(path, options, note):
            if isinstance(item, Source) and _digest(item) in seen:
                note(f"Passed over the texts in {path} that other files hold too.")
            else:
                yield item


def _digest(source: Source) -> bytes:
    # XML reads a line end as one character.
    return blake2b(" ".join(source.text.split()).encode(errors="replace"), digest_size=16).digest()


def _read_file(path: Path, options: InputOptions, note: Note) -> Iterator[Item]:
    name = "stdin" if path == STDIN else path.as_posix()
    items = _until_error(_documents(path, name, options, note), name)
    finished = (_finished(x, name, options, note) if isinstance(x, Source) else x for x in items)
    return with_dates(finished, options.date_order)


def _until_error(items: Iterator[Item], name: str) -> Iterator[Item]:
    """Whatever one file raises, the others go on."""
    last = None
    try:
        for last in items:
            yield last
    except Exception as error:
        rest = f" Nothing after {last.place or last.name} was read." if last else ""
        yield Failure(name, reason_of(error) + rest)


def _documents(path: Path, name: str, options: InputOptions, note: Note) -> Iterator[Item]:
    format, suffix = input_format(path, options.format), path.suffix.lower()
    if not format and suffix in UNREADABLE:
        raise ValueError(f"A {suffix} file cannot be read: {UNREADABLE[suffix]}.")
    with sys.stdin.buffer if path == STDIN else path.open("rb") as stream:
        if format in (None, "text") and not options.format and holds_encoded_mail(stream):
            format = "email"
        read = READERS[format].read if format else read_unknown
        yield from read(InputFile(stream, name, options, note))


def _finished(source: Source, file: str, options: InputOptions, note: Note) -> Item:
    if not options.keep:
        if source.mentions():
            note(REPLACED)
        unfit = [part for part in source.skipped if part[0] == "structure"]
        source = replace(source.without_annotation(), skipped=unfit)
    source = replace(source, place=source.place or file)
    if options.date_order in (DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST):
        day_first = options.date_order is DateOrder.DAY_FIRST
        source = replace(source, structure=replace(source.structure, day_first=day_first))
    if source.skipped:
        (kind, reason), *others = source.skipped
        more = f" ({len(others)} more left out.)" if others else ""
        note(f"{source.name}: {kind} left out: {reason}{more}")
    try:
        check_size(len(source.text), MAX_TEXT, "The text")
        if "\0" in source.text and not source.is_annotated:
            raise ValueError(NOT_TEXT)
        return replace(source, dct=_creation_date(source, file, options, note))
    except ValueError as error:
        return Failure.of(source, str(error))


def _creation_date(source: Source, file: str, options: InputOptions, note: Note) -> str | None:
    if source.dct and is_partial(source.dct):
        note(f"{file} has dates that name no day; they count as no creation date.")
    elif source.dct:
        return source.dct
    date = date_in_name(file)
    if date and not options.gives_dates:
        note("The dates in the files' names are not used; --date-from-name uses them.")
    if options.date_from_name and not date:
        raise ValueError("Its name holds no date such as 2021-03-04 or 20210304.")
    return date if options.date_from_name else options.dct
