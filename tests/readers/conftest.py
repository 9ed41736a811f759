import pytest

from spacy_torder.readers.files import read_inputs
from spacy_torder.readers.options import InputOptions


@pytest.fixture
def notes():
    return []


@pytest.fixture
def read(tmp_path, monkeypatch, notes):
    monkeypatch.chdir(tmp_path)

    def read(name, content, **options):
        path = (tmp_path / name).relative_to(tmp_path)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_inputs([path], InputOptions(**options), notes.append))

    return read
