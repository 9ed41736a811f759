"""The page as a file. test_html_browser.py opens it."""

import html
import json
import re
from datetime import date, timedelta
from pathlib import Path

import lxml.html
from lxml import etree

from spacy_torder import Anchor, induce
from spacy_torder.chronology.merging import merge_reports
from spacy_torder.chronology.selection import Selection
from spacy_torder.data.link import Link
from spacy_torder.data.mention import Mention
from spacy_torder.data.source import Source
from spacy_torder.extensions.report import to_report
from spacy_torder.formats import write_docs
from spacy_torder.formats.docs import to_doc
from spacy_torder.writers.html import render_page


def make_doc(anchors, name="log", dct="2021-06-01", links=None):
    events = [
        Mention(f"e{i}", 8 * i + 3, 8 * i + 6, "OCCURRENCE", anchor=anchor and Anchor.parse(anchor))
        for i, anchor in enumerate(anchors)
    ]
    return to_doc(Source(name, "It ran. " * len(anchors), dct, events, links=links))


def page_of(docs):
    return render_page(map(to_report, docs))


def data_of(page):
    return json.loads(lxml.html.fromstring(page).get_element_by_id("data").text)


def test_page_refers_to_nothing_outside():
    page = page_of([make_doc(["2021-03-04"])])
    assert page.startswith("<!doctype html>")
    assert not re.search(r"https?:|\b(src|href)=|url\(|@import", page)


def test_page_is_ascii_so_that_any_encoding_will_do():
    page = page_of([make_doc(["after 2021-03-01 before 2021-04-30"], name="café 🚢")])
    assert page.isascii()
    assert data_of(page)["documents"][0]["name"] == "café 🚢"
    assert data_of(page)["events"][0]["found"]["when"] == "in March–April 2021"


def test_page_grows_in_proportion_to_the_events():
    def size(count):
        days = [str(date(2000, 1, 1) + timedelta(i // 10)) for i in range(count)]
        links = [Link(f"e{i}", f"e{i + 1}", "BEFORE") for i in range(count - 1)]
        return len(page_of([make_doc(days, links=links)])) - len(page_of([]))

    assert size(2000) < 11 * size(200)


def test_documents_merge_by_anchor_and_undated_ones_come_last():
    links = [Link("e1", None, "BEFORE"), Link("e0", None, "AFTER")]
    undated = make_doc([None, None], dct=None, links=links)
    first = make_doc(["2021-03-09", None, "2021-03-01"])
    second = make_doc(["2021-03-05", "before 2021-03-01"])
    events = data_of(page_of(iter([undated, first, second])))["events"]
    assert [(event["doc"], int(event["item"][1:]) - 1) for event in events] == [
        (2, 1), (1, 2), (2, 0), (1, 0), (0, 1), (0, 0), (1, 1),
    ]  # fmt: skip


def test_a_corrected_anchor_shows_at_once():
    doc = make_doc(["2021-03-04"])
    page_of([doc])
    doc.spans["events"][0]._.anchor = Anchor.parse("before 1998-02-06")
    assert data_of(page_of([doc]))["events"][0]["found"]["when"] == "before 6 Feb 1998"


def test_names_do_not_reveal_folders():
    page = page_of([make_doc(["2021-03-04"], name=f"/home/kim/{name}") for name in ("a", "b")])
    assert [document["name"] for document in data_of(page)["documents"]] == ["a", "b"]
    assert "/kim/" not in page


def test_given_entries_are_shown_as_they_are_beside_every_event_word():
    reports = [to_report(make_doc(["2021-03-04", "2021-05-04"]))]
    data = data_of(render_page(reports, merge_reports(reports, Selection())[1:]))
    assert [entry["events"] for entry in data["entries"]] == [[1]]
    assert len(data["events"]) == 2


def test_file_and_notebook_hold_the_same_page(tmp_path):
    doc = make_doc(["2021-03-04", None], name='"a" & b')
    write_docs([doc], tmp_path / "page.html")
    frame = re.fullmatch(r'<iframe [^>]* srcdoc="([^"]*)"></iframe>', doc._.timeline._repr_html_())
    assert html.unescape(frame[1]) == (tmp_path / "page.html").read_text() == page_of([doc])


def test_the_picture_of_anchors_shows_the_labels_that_they_induce():
    picture = etree.parse(Path(__file__).parents[2] / "docs/images/anchors.svg")
    anchors = [Anchor.parse(text) for text in picture.xpath("//@data-anchor")]
    labels = picture.xpath("//*[contains(@class, 'label')]/text()")
    assert len(anchors) == 5
    assert labels == [induce(a, b) for a in anchors for b in anchors if a is not b]
