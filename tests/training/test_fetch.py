import hashlib
import os
import shutil
import threading
from dataclasses import replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from spacy_torder.training.fetch import fetch, read_manifest
from spacy_torder.training.stories.texts import read_text

ASSETS = Path(__file__).parents[2] / "assets"
MANIFEST = """
[pairs]
repository = "owner/pairs"
commit = "c1"
paths = { pairs = "data", "pairs/test" = "evaluation" }

[notes]
repository = "owner/notes"
commit = "c2"
singly = true
paths = { "owner+notes" = "." }
"""
PINNED = {
    "pairs/docs/a.tml": "one",
    "pairs/test/b.tml": "two",
    "owner+notes/2021/Café #1, 50%?: a.md": "three",
}
STORED = {name.replace("?:", "%3F%3A"): text for name, text in PINNED.items()}
# A repository holds more than we take, even in the same folders and with the same endings.
ARCHIVED = {
    "data/docs/README.txt": "extra",
    "data/docs/a.tml": "one",
    "data/docs/trial/a.tml": "extra",
    "evaluation/b.tml": "two",
}
ARCHIVE = "server/owner/pairs/archive/c1.tar.gz"


def write(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def read(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def pinned(tmp_path):
    sums = (f"{hashlib.sha256(text.encode()).hexdigest()}  {n}\n" for n, text in PINNED.items())
    (tmp_path / "sources.sha256").write_text("".join(sums), encoding="utf8")
    (tmp_path / "sources.toml").write_text(MANIFEST)
    return read_manifest(tmp_path / "sources.toml")


@pytest.fixture
def download(tmp_path):
    """Fetch into `tmp_path / "out"` from a loopback server that is laid out like GitHub."""
    write(tmp_path / "tree/pairs-c1", ARCHIVED)
    shutil.make_archive(
        tmp_path / ARCHIVE.removesuffix(".tar.gz"), "gztar", tmp_path / "tree", "pairs-c1"
    )
    write(tmp_path / "server/owner/notes/raw/c2", {"2021/Café #1, 50%?: a.md": "three"})
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "server")
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield partial(
            fetch, output=tmp_path / "out", server=f"http://127.0.0.1:{server.server_port}"
        )
        server.shutdown()


def test_downloads_only_the_named_files(download, pinned, tmp_path):
    download(pinned)
    assert read(tmp_path / "out") == STORED


@pytest.mark.parametrize("copy", [PINNED, STORED], ids=["a checkout", "an earlier fetch"])
def test_copies_only_the_named_files(download, pinned, tmp_path, copy):
    shutil.rmtree(tmp_path / "server")
    write(tmp_path / "local", {**copy, "pairs/docs/c.tml": "extra"})
    download(pinned, local=tmp_path / "local")
    assert read(tmp_path / "out") == STORED


def test_a_labelled_text_is_found_under_its_stored_name(download, pinned, tmp_path):
    download(pinned)
    record = {"repository": "owner/notes", "path": pinned[2].path, "dct": None}
    assert read_text(tmp_path / "out", record).text == "three"


def test_verified_files_are_kept_and_a_damaged_one_replaced(download, pinned, tmp_path):
    write(tmp_path / "out", {**STORED, "pairs/test/b.tml": "tw"})
    shutil.rmtree(tmp_path / "server/owner/notes")
    download(pinned)
    assert read(tmp_path / "out") == STORED


@pytest.mark.parametrize("number", [0, 2], ids=["in an archive", "alone"])
def test_a_wrong_checksum_fails_and_writes_nothing(download, pinned, tmp_path, number):
    with pytest.raises(ValueError, match="from owner/.* is not the pinned file"):
        download([replace(pinned[number], sha256="0" * 64)])
    assert read(tmp_path / "out") == {}


def test_a_missing_file_is_named(download, pinned, tmp_path):
    with pytest.raises(ValueError, match="c1.tar.gz lacks data/gone.tml"):
        download([replace(pinned[0], path="data/gone.tml")])
    with pytest.raises(OSError, match="Cannot download .*/gone.md: .*404"):
        download([replace(pinned[2], path="gone.md")])
    with pytest.raises(ValueError, match="lacks pairs/docs/a.tml"):
        download(pinned[:1], local=tmp_path / "nowhere")


def test_a_cut_download_is_reported(download, pinned, tmp_path):
    archive = tmp_path / ARCHIVE
    archive.write_bytes(archive.read_bytes()[:60])
    with pytest.raises(OSError, match="Cannot download .*c1.tar.gz"):
        download(pinned)


def test_a_file_without_a_source_is_refused(pinned, tmp_path):
    (tmp_path / "sources.sha256").write_text(f"{'0' * 64}  other/a.tml\n")
    with pytest.raises(ValueError, match="No source .* 'other/a.tml'"):
        read_manifest(tmp_path / "sources.toml")


@pytest.mark.parametrize("name", ["corpora", "texts"])
def test_the_manifests_match_a_local_copy(name, tmp_path):
    files, variable = read_manifest(ASSETS / f"{name}.toml"), f"TORDER_{name.upper()}"
    if not os.environ.get(variable):
        pytest.skip(f"{variable} is not set")
    fetch(files, tmp_path, Path(os.environ[variable]))
    assert sum(path.is_file() for path in tmp_path.rglob("*")) == len(files)
