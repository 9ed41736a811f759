"""The files of a folder that hold documents."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from .options import Failure, InputOptions, Note, Omission
from .own_output import is_report
from .registry import UNREADABLE, input_format

#: Whether to leave out a file or a subfolder, such as the output of this run.
Skip = Callable[[Path], bool]
#: Office keeps `~$name.xlsx` beside a file that is open.
_HIDDEN = (".", "~$")


def files_in(
    folder: Path, options: InputOptions, note: Note, skip: Skip = lambda path: False
) -> Iterator[Path | Failure]:
    """Yield the files in the order of their names, and then the subfolders that did not open."""
    errors: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=errors.append):
        folders[:], names = (
            sorted(x for x in listed if not x.startswith(_HIDDEN) and not skip(Path(parent, x)))
            for listed in (folders, names)
        )
        for path in (Path(parent, name) for name in folders):
            if path.is_symlink():
                note(Omission(f"Passed over {path}, a link to a folder. To read it, name it."))
        for path in (Path(parent, name) for name in names):
            if reason := _why_not(path, folder, options):
                note(Omission(f"Passed over {reason}."))
            else:
                yield path
    yield from (Failure(str(error.filename), f"{error.strerror}.") for error in errors)


def _why_not(path: Path, folder: Path, options: InputOptions) -> str | None:
    suffix = path.suffix.lower()
    if suffix and not input_format(path, options.format):
        way = UNREADABLE.get(suffix, "give its --input-format")
        return f"the {suffix} files in {folder}. To read one, {way}"
    if path.exists() and not path.is_file():
        return f"{path}, which is no plain file"
    return f"{path}, a timeline that torder wrote" if is_report(path) else None
