import json
import os
from datetime import date
from pathlib import Path

import pytest

from spacy_torder.timex.tagging import tag


def passes(case: dict) -> bool:
    text = case["text"]
    unclaimed = set(found := tag(text, case["dct"] and date.fromisoformat(case["dct"])))
    for expected in case["expect"]:
        start = text.index(expected["text"])
        overlapping = [
            m for m in found if m.start < start + len(expected["text"]) and start < m.end
        ]
        values = expected["value"] if isinstance(expected["value"], list) else [expected["value"]]
        if not any(mention.timex.value in values for mention in overlapping):
            return False
        unclaimed -= set(overlapping)
    return not unclaimed


@pytest.mark.skipif("TORDER_CASES" not in os.environ, reason="TORDER_CASES names no folder")
def test_every_case_passes():
    lines = (Path(os.environ["TORDER_CASES"]) / "timex.jsonl").read_text("utf8").splitlines()
    assert lines
    assert [case["text"] for case in map(json.loads, lines) if not passes(case)] == []
