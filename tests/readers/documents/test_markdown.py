from datetime import date

import pytest

REPORT = """---
title: Pump failure
lastmod: 2023-09-01
date: 2023-07-25
---
## Timeline

All times are UTC. See [the log](https://example.org/2019/05/06/log).

### 2023-07-19

| Time | Event |
|---|---|
| 09:14 | The pump stopped |

We ran:

    $ pumpctl --restart --since=2019-01-01

    The engineer wrote that it was mended.
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_report_keeps_its_offsets_and_loses_its_markup(read, newline):
    text = REPORT.replace("\n", newline)
    report = read("report.md", text)
    assert report.text == text
    assert report.structure.creation == date(2023, 7, 25)
    assert (report.at("stopped").day, report.at("stopped").zone) == (date(2023, 7, 19), "Z")
    assert "2019" not in report.prose and "lastmod" not in report.prose
    assert "The engineer wrote that it was mended." in report.prose


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_quotation_and_each_footnote_open_a_sentence(read, newline):
    text = "# Log\nDeclared[^1]\n> Down\n\n[^1]: By Ann\n[^b]:\n    By Bo\n\n    And Cy\n\nEnd"
    report = read("report.md", text.replace("\n", newline))
    assert {report.text.index(x) for x in ("> Down", "[^b]")} <= {*report.structure.breaks}
    cited = [report.at(word).citation for word in ("Ann", "Bo", "Cy", "End")]
    assert cited == ["footnote 1", "footnote b", "footnote b", "Log"]
