import re

import pytest

from spacy_torder.data.link import Link
from spacy_torder.data.mention import Mention
from spacy_torder.data.source import Source
from spacy_torder.papers.boguraev_ando.data import Document
from spacy_torder.papers.boguraev_ando.syntax import Word


@pytest.fixture
def sentence_of():
    """Read `word/tag/dependency/head` items."""

    def read(parse):
        items = [item.split("/") for item in parse.split()]
        starts = [m.start() for m in re.finditer(r"\S+", " ".join(item[0] for item in items))]
        return [
            Word(text, start, tag, dep, int(head))
            for (text, tag, dep, head), start in zip(items, starts, strict=True)
        ]

    return read


@pytest.fixture
def documents(sentence_of):
    """Ten texts such as "Ann said that the barge broke down on Monday", two in each fold."""
    made = []
    for number, name in enumerate("Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo".split()):
        words = sentence_of(
            f"{name}/NNP/nsubj/1 said/VBD/ROOT/1 that/IN/mark/5 the/DT/det/4 barge/NN/nsubj/5 "
            "broke/VBD/ccomp/1 down/RP/prt/5 on/IN/prep/5 Monday/NNP/pobj/7"
        )
        record = Source(
            name,
            " ".join(word.text for word in words),
            "2021-03-11",
            events=[
                Mention("e1", words[1].start, words[1].end, "REPORTING"),
                Mention("e2", words[5].start, words[6].end, "OCCURRENCE"),
            ],
            timexes=[Mention("t1", words[8].start, words[8].end, "DATE")],
            links=[Link("e2", "t1", "DURING")],
        )
        made.append(Document(record, [words], number % 5))
    return made
