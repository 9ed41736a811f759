"""Where output goes: a file that is replaced only when it is complete, or standard output."""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO, TextIO

_OUT_OF_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)


@contextmanager
def open_output(
    path: Path | None, encoding: str = "utf-8", *, for_terminal: bool = False
) -> Iterator[TextIO]:
    if path is None:
        if isinstance(sys.stdout, TextIOWrapper):
            ours = None if for_terminal else "utf-8"
            sys.stdout.reconfigure(encoding=ours, errors="backslashreplace", newline="")
        yield sys.stdout
        sys.stdout.flush()
        return
    with (
        _replacing(path) as file,
        TextIOWrapper(file, encoding, errors="backslashreplace", newline="") as stream,
    ):
        yield stream


def write_bytes(data: bytes, path: Path | None) -> None:
    if path is None:
        sys.stdout.buffer.write(data)
        sys.stdout.flush()
        return
    with _replacing(path) as file, file:
        file.write(data)


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    target = path.resolve()
    # Each run has a draft of its own, so that the last to finish leaves its whole file.
    draft = target.with_name(f".torder-{token_hex(8)}.draft")
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe must not be replaced.
            yield path.open("wb")
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield _created_like(target, draft)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        if error.errno in _OUT_OF_ROOM or str(error.filename) == str(draft):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise


def _created_like(target: Path, draft: Path) -> BinaryIO:
    """Open a new file that nobody can read who could not read `target`, even for a moment."""
    if not target.exists():
        return draft.open("xb")
    old = target.stat()
    mode = stat.S_IMODE(old.st_mode)
    file = open(draft, "xb", opener=partial(os.open, mode=0o600))  # noqa: SIM115
    if draft.stat().st_gid != old.st_gid:
        try:
            shutil.chown(draft, group=old.st_gid)
        except OSError:
            mode &= ~stat.S_IRWXG
    # Some file systems have no modes.
    with suppress(OSError):
        draft.chmod(mode)
    return file
