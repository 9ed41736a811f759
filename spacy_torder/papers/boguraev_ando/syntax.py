"""Shallow syntax. A dependency parse stands in for the paper's finite-state cascade."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spacy.tokens import Doc

from ...components.tokenizer import make_tokenizer
from ..parser import load_parser

_PARAGRAPH = re.compile(r"\S.*?(?=\n\s*\n|\Z)", re.DOTALL)
_INSIDE_CHUNK = {
    "det", "predet", "amod", "compound", "nummod", "nmod", "quantmod", "poss",
    "aux", "auxpass", "neg",
}  # fmt: skip
_CLAUSES = {"ROOT", "ccomp", "xcomp", "advcl", "relcl", "acl", "pcomp", "csubj", "conj"}
_FUNCTIONS = {
    "nsubj": "subject", "nsubjpass": "subject", "dobj": "object", "attr": "object",
    "prep": "prepositional", "agent": "prepositional", "npadvmod": "adjunct", "advmod": "adjunct",
    "appos": "apposition",
}  # fmt: skip


class Word(NamedTuple):
    text: str
    #: The character offset in the document.
    start: int
    tag: str
    dep: str
    #: The head's position in the sentence.
    head: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


Sentence = list[Word]


class Segment(NamedTuple):
    """A construction over the words from `start` up to `stop`."""

    start: int
    stop: int
    kind: str


def parse(texts: Iterable[str]) -> Iterator[list[Sentence]]:
    """Yield the sentences of each text. No label has a say in the tokens."""
    nlp = load_parser()
    tokenizer = make_tokenizer(nlp)
    for text in texts:
        docs, offsets = [], []
        for paragraph in _PARAGRAPH.finditer(text):
            tokens = [token for token in tokenizer(paragraph[0]) if not token.is_space]
            docs.append(Doc(nlp.vocab, words=[token.text for token in tokens]))
            offsets.append([paragraph.start() + token.idx for token in tokens])
        yield [
            [Word(t.text, starts[t.i], t.tag_, t.dep_, t.head.i - sent.start) for t in sent]
            for doc, starts in zip(nlp.pipe(docs), offsets, strict=True)
            for sent in doc.sents
        ]


def words_at(sentence: Sentence, start: int, end: int) -> range:
    """Return the positions of the words that overlap some characters."""
    hits = [i for i, word in enumerate(sentence) if word.start < end and start < word.end]
    return range(hits[0], hits[-1] + 1) if hits else range(0)


def chunks(sentence: Sentence) -> list[Segment]:
    """Divide a sentence into noun groups, verb groups and single words. Heads come last."""
    found = []
    stop = len(sentence)
    while stop:
        start = stop - 1
        while start and _joins(sentence[start - 1], range(start, stop)):
            start -= 1
        tag = sentence[stop - 1].tag
        nominal = tag.startswith(("NN", "PRP", "CD"))
        found.append(Segment(start, stop, "NP" if nominal else "VG" if tag[:2] == "VB" else ""))
        stop = start
    return found[::-1]


def segments(sentence: Sentence) -> list[Segment]:
    """Return the clauses, grammatical functions and chunks, from left to right, widest first."""
    found = [chunk for chunk in chunks(sentence) if chunk.kind]
    for i, (first, last) in enumerate(_subtrees(sentence)):
        word = sentence[i]
        if word.dep in _CLAUSES and word.tag.startswith("VB"):
            opener = sentence[first]
            named = opener.dep == "mark" or opener.tag in ("WRB", "TO")
            kind = f"{opener.text.lower() if named else word.dep}-clause"
            found.append(Segment(first, last + 1, kind))
        elif word.dep in _FUNCTIONS:
            found.append(Segment(first, last + 1, _FUNCTIONS[word.dep]))
    return sorted(found, key=lambda segment: (segment.start, -segment.stop))


def _joins(word: Word, chunk: range) -> bool:
    return word.dep in _INSIDE_CHUNK and word.head in chunk or word.tag in ("HYPH", "POS")


def _subtrees(sentence: Sentence) -> list[list[int]]:
    extents = [[i, i] for i in range(len(sentence))]
    for i in range(len(sentence)):
        node = i
        while sentence[node].head != node:
            node = sentence[node].head
            extents[node] = [min(extents[node][0], i), max(extents[node][1], i)]
    return extents
