import json
import os
from pathlib import Path

import pytest


def passes(nlp, case: dict) -> bool:
    text = case["text"]
    doc = nlp.make_doc(text)
    doc._.dct = case["dct"]
    doc = nlp(doc)
    found = {(span.start_char, span.end_char, span._.timex.value) for span in doc.spans["timexes"]}
    unclaimed = set(found)
    for expected in case["expect"]:
        start = text.index(expected["text"])
        overlapping = {m for m in found if m[0] < start + len(expected["text"]) and start < m[1]}
        values = expected["value"] if isinstance(expected["value"], list) else [expected["value"]]
        if not any(value in values for _, _, value in overlapping):
            return False
        unclaimed -= overlapping
    return not unclaimed


@pytest.mark.skipif("TORDER_CASES" not in os.environ, reason="TORDER_CASES names no folder")
@pytest.mark.parametrize("name", ["timex.jsonl", "timex-2.jsonl"])
def test_every_case_passes(nlp, name):
    lines = (Path(os.environ["TORDER_CASES"]) / name).read_text("utf8").splitlines()
    assert lines
    assert [case["text"] for case in map(json.loads, lines) if not passes(nlp, case)] == []
