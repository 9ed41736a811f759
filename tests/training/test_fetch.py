import tarfile
import threading
from dataclasses import replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from spacy_torder.training.fetch import Source, checksum, fetch


@pytest.fixture
def source(tmp_path):
    """A repository's archive on a local server, and the same data in `tmp_path / "local"`."""
    data = tmp_path / "local/pairs/docs"
    data.mkdir(parents=True)
    (data / "a.tml").write_text("one")
    with tarfile.open(tmp_path / "commit.tar.gz", "w:gz") as tar:
        tar.add(data, "repo-commit/data/docs")
        tar.add(data / "a.tml", "repo-commit/other/b.tml")
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/commit.tar.gz"
    yield Source("pairs", url, {"docs": "data/docs"}, checksum(data.parent))
    server.shutdown()
    server.server_close()


def files(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_text() for p in folder.rglob("*") if p.is_file()
    }


@pytest.mark.parametrize("local", [None, "local"])
def test_fetches_only_the_pinned_paths(source, tmp_path, local):
    fetch([source], tmp_path / "out", local and tmp_path / local)
    assert files(tmp_path / "out") == {"pairs/docs/a.tml": "one"}


def test_a_verified_folder_is_kept_and_a_damaged_one_replaced(source, tmp_path):
    out = tmp_path / "out"
    fetch([source], out, None)
    fetch([replace(source, archive=source.archive + ".gone")], out, None)
    (out / "pairs/docs/a.tml").write_text("two")
    fetch([source], out, None)
    assert files(out) == {"pairs/docs/a.tml": "one"}


def test_a_wrong_checksum_fails_and_leaves_nothing(source, tmp_path):
    with pytest.raises(ValueError, match="not the pinned one"):
        fetch([replace(source, sha256="0" * 64)], tmp_path / "out", None)
    assert files(tmp_path / "out") == {}


def test_a_missing_source_is_named(source, tmp_path):
    with pytest.raises(OSError, match="Cannot download .*404"):
        fetch([replace(source, archive=source.archive + ".gone")], tmp_path / "out", None)
    with pytest.raises(ValueError, match="missing from the local corpora"):
        fetch([source], tmp_path / "out", tmp_path / "nowhere")
