"""Download the corpora at pinned commits, or copy them from a folder, and verify them."""

import hashlib
import shutil
import tarfile
import tempfile
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.request import urlopen

from tqdm import tqdm

_DATA_SUFFIXES = {".tml", ".xml", ".txt", ".tab", ".tsv"}
_TIMEOUT_SECONDS = 120


@dataclass(frozen=True)
class Source:
    """One folder of the corpora."""

    folder: str
    #: A `.tar.gz` of the repository at one commit.
    archive: str
    #: Where each file or folder is in the repository, by its name in `folder`.
    paths: dict[str, str]
    sha256: str


def read_manifest(path: Path) -> list[Source]:
    tables = tomllib.loads(path.read_text(encoding="utf8"))
    return [Source(folder, **table) for folder, table in tables.items()]


def fetch(
    sources: list[Source], output: Path, local: Path | None, report: Callable[[str], object] = print
) -> None:
    """A folder appears in `output` only once it is whole and verified."""
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output) as scratch:
        for source in sources:
            target, staged = output / source.folder, Path(scratch, source.folder)
            if checksum(target) == source.sha256:
                report(f"{source.folder}: already here")
                continue
            if local:
                _copy(source, local / source.folder, staged)
            else:
                _unpack(source, _download(source.archive, Path(scratch)), staged)
            if (found := checksum(staged)) != source.sha256:
                raise ValueError(
                    f"The corpus '{source.folder}' from {local or source.archive} is not the "
                    f"pinned one: its checksum is {found}, not {source.sha256}."
                )
            shutil.rmtree(target, ignore_errors=True)
            staged.rename(target)
            report(f"{source.folder}: verified")


def checksum(folder: Path) -> str:
    """Hash the names and contents of a folder's data files, however they were packed."""
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(folder).as_posix() for path in _data_files(folder)):
        digest.update(name.encode() + hashlib.sha256((folder / name).read_bytes()).digest())
    return digest.hexdigest()


def _data_files(root: Path) -> Iterator[Path]:
    return (path for path in (root, *root.rglob("*")) if path.is_file() and _is_data(path.name))


def _is_data(name: str) -> bool:
    return PurePosixPath(name).suffix in _DATA_SUFFIXES and not name.startswith(".")


def _copy(source: Source, folder: Path, staged: Path) -> None:
    for name in source.paths:
        if not (folder / name).exists():
            raise ValueError(f"{folder / name} is missing from the local corpora.")
        for path in _data_files(folder / name):
            _write(staged / path.relative_to(folder), path.read_bytes())


def _download(url: str, scratch: Path) -> Path:
    path = scratch / hashlib.sha256(url.encode()).hexdigest()
    if not path.exists():
        try:
            with (
                urlopen(url, timeout=_TIMEOUT_SECONDS) as response,
                path.open("wb") as file,
                tqdm.wrapattr(file, "write", desc=url, disable=None) as progress,
            ):
                shutil.copyfileobj(response, progress)
        except OSError as error:
            raise OSError(
                f"Cannot download {url}: {error}. TORDER_CORPORA may name a local copy instead."
            ) from error
    return path


def _unpack(source: Source, archive: Path, staged: Path) -> None:
    with tarfile.open(archive) as tar:
        for member in tar:
            # An archive's top folder is named after its commit.
            path = PurePosixPath(*PurePosixPath(member.name).parts[1:])
            if not member.isfile() or not _is_data(path.name) or ".." in path.parts:
                continue
            for name, origin in source.paths.items():
                if path.is_relative_to(origin) and (file := tar.extractfile(member)):
                    _write(staged / name / path.relative_to(origin), file.read())


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
