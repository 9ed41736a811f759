from itertools import pairwise, product

import numpy as np
import pytest

from spacy_torder.papers.boguraev_ando.chunker import decode, encode, find_chunks, viterbi
from spacy_torder.papers.boguraev_ando.evaluation import gold_mentions
from spacy_torder.papers.boguraev_ando.profiles import learn_profiles

TAGS = ["E:a", "E:b", "I:a", "O"]


def test_tags_encode_and_decode(documents):
    (sentence,), events = documents[0].sentences, documents[0].record.events
    tags = encode(sentence, events, typed=True)
    assert tags[1] == "E:REPORTING"
    assert tags[4:8] == ["O", "I:OCCURRENCE", "E:OCCURRENCE", "O"]
    assert list(decode(sentence, tags)) == [(e.start, e.end, e.label) for e in events]


@pytest.mark.parametrize(("length", "seed"), list(product((1, 2, 5), range(4))))
def test_viterbi_finds_the_best_well_formed_sequence(length, seed):
    scores = np.random.default_rng(seed).normal(size=(length, 4, 4, 4))

    def total(path):
        padded = [TAGS.index(tag) for tag in ("O", "O", *path)]
        return sum(scores[i][tuple(padded[i : i + 3])] for i in range(length))

    paths = [
        path
        for path in product(TAGS, repeat=length)
        if all(a != "I:a" or b in ("I:a", "E:a") for a, b in pairwise([*path, "O"]))
    ]
    assert tuple(viterbi(scores, TAGS)) == max(paths, key=total)


@pytest.mark.parametrize("profiling", [False, True])
def test_chunker_finds_held_out_events(documents, profiling):
    sentences = [document.sentences[0] for document in documents]
    profiles = learn_profiles(sentences, dimensions=3) if profiling else None
    found = find_chunks(documents, lambda r: r.events, typed=True, profiles=profiles)
    assert found == gold_mentions(documents, lambda r: r.events)
