"""The `torder_encoder` component."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import srsly
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc

from ..models.layout import layout_of
from ..models.onnx_encoder import OnnxEncoder
from ..models.vectors import token_vectors

GRAPH, WORD_PIECES = "encoder.onnx", "tokenizer.json"


@Language.factory(
    "torder_encoder",
    default_config={"window": 160, "provider": "CPUExecutionProvider", "threads": 1},
)
def make_encoder(nlp: Language, name: str, window: int, provider: str, threads: int) -> "Encoder":
    return Encoder(name, window=window, provider=provider, threads=threads)


class Encoder(Pipe):
    """Runs an exported transformer once for all the learned components after it.

    Sets no extension. `torder_inducer` drops the vectors when the pipeline is done with them.

    >>> nlp = spacy.load("en_torder", config={"components.torder_encoder.threads": 4})
    """

    def __init__(self, name: str, *, window: int, provider: str, threads: int) -> None:
        self.name, self.window, self.provider, self.threads = name, window, provider, threads
        self.files: dict[str, bytes] = {}

    def __call__(self, doc: Doc) -> Doc:
        token_vectors[doc] = self.runner.encode(layout_of(doc), self.window)
        return doc

    @cached_property
    def runner(self) -> OnnxEncoder:
        if not self.files:
            raise ValueError("'torder_encoder' has no weights: take it from an exported pipeline.")
        graph, pieces = self.files[GRAPH], self.files[WORD_PIECES].decode()
        return OnnxEncoder(graph, pieces, provider=self.provider, threads=self.threads)

    def __getstate__(self) -> dict[str, Any]:
        # ONNX Runtime does not pickle; each process builds its own runner on first use.
        return {name: value for name, value in vars(self).items() if name != "runner"}

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoder.__new__, (Encoder,), self.__getstate__()

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return bytes(srsly.msgpack_dumps(self.files))

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        return self.with_files(srsly.msgpack_loads(data))

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            Path(path, name).write_bytes(content)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self.with_files({n: Path(path, n).read_bytes() for n in (GRAPH, WORD_PIECES)})

    def with_files(self, files: dict[str, bytes]) -> Self:
        self.files = files
        vars(self).pop("runner", None)
        return self
