"""Score the timeline on TimeSET: `python benchmarks/timeset.py FOLDER [PIPELINE]`.

Hasegawa et al. (2024) chained each article's main events. Every pair that their chain orders
counts, and is wrong if one of its events was not found.
"""

import re
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import spacy
from dateutil.parser import parse

Place = tuple[int, int]


def ordered_pairs(labels: str) -> Iterator[tuple[Place, Place]]:
    triggers = {t: (int(a), int(b)) for t, a, b in re.findall(r"(T\d+)\tevent (\d+) (\d+)", labels)}
    places = {event: triggers[t] for event, t in re.findall(r"(E\d+)\tevent:(T\d+)", labels)}
    links = re.findall(r"\t(AFTER|COEX) Arg1:(E\d+) Arg2:(E\d+)", labels)
    # Events whose order is open share their place in the chain.
    groups = {event: frozenset([event]) for event in places}
    for kind, a, b in links:
        if kind == "COEX":
            groups |= dict.fromkeys(joined := groups[a] | groups[b], joined)
    pairs = {(groups[a], groups[b]) for kind, a, b in links if kind == "AFTER"}
    while further := {(a, d) for (a, b), (c, d) in product(pairs, pairs) if b == c} - pairs:
        pairs |= further
    for earlier, later in pairs:
        if earlier != later:
            yield from ((places[a], places[b]) for a, b in product(earlier, later))


def main(folder: str, pipeline: str = "en_torder") -> None:
    nlp, results = spacy.load(pipeline), []
    for path in sorted(Path(folder).glob("*.txt")):
        text = path.read_text(encoding="utf-8")
        doc = nlp.make_doc(text)
        doc._.dct = parse(text.splitlines()[1]).date()
        ranks = {
            character: rank
            for rank, event in enumerate(nlp(doc)._.timeline)
            for character in range(event.start_char, event.end_char)
        }
        for pair in ordered_pairs(path.with_suffix(".ann").read_text(encoding="utf-8")):
            a, b = (next((ranks[c] for c in range(*at) if c in ranks), None) for at in pair)
            is_found = a is not None and b is not None
            results.append((is_found, is_found and a < b, pair[0] < pair[1]))
    found, right, as_told = (sum(column) / len(results) for column in zip(*results, strict=True))
    print(f"{len(results)} pairs: found {found:.3f}, right {right:.3f}, as told {as_told:.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
