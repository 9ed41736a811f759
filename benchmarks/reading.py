"""The time to read files of each kind, as a share of the time to annotate them.

    python benchmarks/reading.py FOLDER…

Reading counts all that comes before the model: the file, its structure, its tokens and the Doc.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from spacy_torder.extensions import structure_of
from spacy_torder.formats import read_docs, write_docs

SUFFIXES = (".md", ".txt", ".eml", ".html", ".xhtml", ".docx", ".pdf")
#: Files of one kind are taken until they hold this many characters.
ENOUGH = 60_000


def read(paths: Iterable[Path], nlp: Language, enough: float) -> tuple[list[Doc], float]:
    docs: list[Doc] = []
    start, length = time.process_time(), 0
    for path in paths:
        for doc in read_docs(path, nlp):
            structure_of(doc)
            docs.append(doc)
            length += len(doc.text)
        if length >= enough:
            break
    return docs, time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    kinds = defaultdict(list)
    for path in sorted(p for folder in parser.parse_args().folders for p in folder.rglob("*")):
        if path.suffix in SUFFIXES:
            kinds[path.suffix].append(path)
    nlp, annotated, total = spacy.load("en_torder"), [], 0.0
    nlp("It rained on 3 May.")
    print("| Files | Documents | Reading / annotating |\n|---|--:|--:|")
    for suffix, paths in kinds.items():
        read(paths[:1], nlp, 0)  # Imports the reader's library.
        docs, reading = read(paths, nlp, ENOUGH)
        start = time.process_time()
        annotated += nlp.pipe(docs)
        annotating = time.process_time() - start
        total += annotating
        print(f"| `{suffix}` | {len(docs)} | {reading / annotating:.2f} |")
    with TemporaryDirectory() as folder:
        write_docs(annotated, stored := Path(folder, "all.jsonl"))
        docs, reading = read([stored], nlp, float("inf"))
    print(f"| Our JSON of all these | {len(docs)} | {reading / total:.2f} |")


if __name__ == "__main__":
    main()
