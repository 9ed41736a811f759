"""Score the timeline on short cases: `python benchmarks/order_cases.py CASES.jsonl [PIPELINE]`.

A case has a `text`, a `dct`, pairs of event words of which the first is `before` the second, and
events whose anchors must lie `within` a `first` and a `last` day.
"""

import sys
from collections.abc import Iterator
from typing import Any

import spacy
import srsly
from spacy.language import Language


def checks(nlp: Language, case: dict[str, Any]) -> Iterator[tuple[str, bool]]:
    doc = nlp.make_doc(case["text"])
    doc._.dct = case["dct"]
    doc = nlp(doc)
    events = {event.text: event for event in reversed(list(doc.spans["events"]))}
    for a, b in case["before"]:
        found = a in events and b in events and doc._.timeline.relation(events[a], events[b])
        yield f"{a} before {b}: {found or 'an event is missing'}", found == "BEFORE"
    for item in case["within"]:
        anchor = events[item["event"]]._.anchor if item["event"] in events else None
        bounds = anchor.bounds if anchor else [None]
        holds = all(bound and item["first"] <= str(bound) <= item["last"] for bound in bounds)
        yield f"{item['event']} within {item['first']} and {item['last']}: {anchor}", holds


def main(cases: str, pipeline: str = "en_torder") -> None:
    nlp = spacy.load(pipeline)
    results = [(c["kind"], *check) for c in srsly.read_jsonl(cases) for check in checks(nlp, c)]
    for kind, description, holds in results:
        if not holds:
            print(f"{kind}: {description}")
    print(f"{sum(holds for *_, holds in results)} of {len(results)} checks hold")


if __name__ == "__main__":
    main(*sys.argv[1:])
