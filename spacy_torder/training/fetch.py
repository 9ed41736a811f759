"""Download named files at pinned commits, or copy them from a folder, and verify each one.

A manifest is a TOML file with one table for each source. The file beside it that ends in `.sha256`
names every file to fetch, in the format of `sha256sum`.
"""

import hashlib
import re
import tarfile
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from urllib.parse import quote
from urllib.request import urlopen

from tqdm import tqdm

_GITHUB = "https://github.com"
_TIMEOUT_SECONDS = 120
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*\\]')


class Origin(NamedTuple):
    repository: str
    commit: str
    #: Whether to download each file alone, because the repository's archive is too large.
    singly: bool


@dataclass(frozen=True)
class PinnedFile:
    #: Its path under the output folder.
    name: str
    sha256: str
    origin: Origin
    #: Its path in the repository.
    path: str


_Contents = Iterator[tuple[PinnedFile, bytes]]


def read_manifest(manifest: Path) -> list[PinnedFile]:
    """A source's `paths` say where each file or folder of the output lies in its repository."""
    places = {
        PurePosixPath(name): (Origin(s["repository"], s["commit"], s.get("singly", False)), path)
        for s in tomllib.loads(manifest.read_text(encoding="utf8")).values()
        for name, path in s["paths"].items()
    }
    files = []
    for line in manifest.with_suffix(".sha256").read_text(encoding="utf8").splitlines():
        sha256, _, name = line.partition("  ")
        file = PurePosixPath(name)
        place = next((place for place in (file, *file.parents) if place in places), None)
        if place is None:
            raise ValueError(f"No source in {manifest} has a path for '{name}'.")
        origin, path = places[place]
        files.append(PinnedFile(name, sha256, origin, str(path / file.relative_to(place))))
    return files


def fetch(
    files: Sequence[PinnedFile],
    output: Path,
    local: Path | None = None,
    *,
    server: str = _GITHUB,
    report: Callable[[str], object] = print,
) -> None:
    """Only verified files are written, and those already here are kept, so a run can resume."""
    wanted = [file for file in files if not _is_in_place(file, output)]
    contents = _copies(wanted, local) if local else _downloads(wanted, server)
    for file, content in tqdm(contents, total=len(wanted), unit="file", disable=None):
        if (found := _checksum(content)) != file.sha256:
            raise ValueError(
                f"{file.name} from {local or file.origin.repository} is not the pinned file: "
                f"its checksum is {found}, not {file.sha256}."
            )
        path = stored_path(output, file.name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    report(f"{output}: {len(files)} files verified, of which {len(wanted)} are new.")


def stored_path(folder: Path, name: str) -> Path:
    """Escape what Windows forbids in a name, unless the folder is a checkout that has it so."""
    if (folder / name).is_file():
        return folder / name
    return folder / _NOT_ON_WINDOWS.sub(lambda match: quote(match[0]), name)


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _is_in_place(file: PinnedFile, output: Path) -> bool:
    path = stored_path(output, file.name)
    return path.is_file() and _checksum(path.read_bytes()) == file.sha256


def _copies(files: Sequence[PinnedFile], folder: Path) -> _Contents:
    for file in files:
        if not (path := stored_path(folder, file.name)).is_file():
            raise ValueError(f"The local copy in {folder} lacks {file.name}.")
        yield file, path.read_bytes()


def _downloads(files: Sequence[PinnedFile], server: str) -> _Contents:
    by_origin = defaultdict(list)
    for file in files:
        by_origin[file.origin].append(file)
    for (repository, commit, singly), group in by_origin.items():
        if singly:
            yield from _one_by_one(group, f"{server}/{repository}/raw/{commit}")
        else:
            yield from _from_archive(group, f"{server}/{repository}/archive/{commit}.tar.gz")


def _one_by_one(files: Sequence[PinnedFile], url: str) -> _Contents:
    for file in files:
        with _response(f"{url}/{quote(file.path)}") as response:
            yield file, response.read()


def _from_archive(files: Sequence[PinnedFile], url: str) -> _Contents:
    missing = {file.path: file for file in files}
    with _response(url) as response, tarfile.open(fileobj=response, mode="r|gz") as archive:
        for member in archive:
            # An archive's top folder is named after its commit.
            path = member.name.partition("/")[2]
            if path in missing and member.isfile() and (stream := archive.extractfile(member)):
                yield missing.pop(path), stream.read()
            if not missing:
                return
    raise ValueError(f"{url} lacks {min(missing)}.")


@contextmanager
def _response(url: str) -> Iterator[IO[bytes]]:
    try:
        with urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
            yield response
    except (OSError, HTTPException, tarfile.TarError) as error:
        raise OSError(
            f"Cannot download {url}: {error}. Run this again to resume, or name a local copy."
        ) from error
