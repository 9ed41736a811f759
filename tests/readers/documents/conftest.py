import pytest

from spacy_torder.data.segment import blanked
from spacy_torder.readers.files import read_inputs
from spacy_torder.readers.options import Failure, InputOptions
from spacy_torder.readers.structure import find_structure


class Reading:
    """What reading a file gave, and what a pipeline would see of its first document."""

    def __init__(self, path, options):
        self.notes = []
        self.items = list(read_inputs([path], InputOptions(**options), self.notes.append))
        self.source = self.items[0]
        self.reason = self.source.reason if isinstance(self.source, Failure) else None
        if not self.reason:
            self.text = self.source.text
            self.structure = find_structure(
                self.text, self.source.creation_day, given=self.source.structure
            )
            self.prose = " ".join(blanked(self.text, self.structure.masked).split())

    def at(self, words):
        return self.structure.segment_at(self.text.index(words))


@pytest.fixture
def read(tmp_path):
    def read(name, data, **options):
        path = tmp_path / name
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return Reading(path, options)

    return read
