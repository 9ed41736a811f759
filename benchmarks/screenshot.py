"""Remake docs/images/timeline.png: `python benchmarks/screenshot.py [PIPELINE]`.

Needs Playwright, and Chromium on the PATH.
"""

import shutil
import sys
from pathlib import Path

import spacy
from playwright.sync_api import sync_playwright
from spacy.tokens import Doc

from spacy_torder.extensions.gold import describe
from spacy_torder.extensions.report import to_report
from spacy_torder.writers.html import render_page

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "assets" / "sample.txt"
IMAGE = ROOT / "docs" / "images" / "timeline.png"
SELECTED = "approved"
WIDTH, LEAST_HEIGHT, MOST_HEIGHT = 1280, 720, 960


def photograph(doc: Doc) -> None:
    words = [event.text for event in doc._.timeline]
    if SELECTED not in words:
        sys.exit(f"The pipeline did not find the event {SELECTED!r} in {SAMPLE.name}.")
    if (chromium := shutil.which("chromium")) is None:
        sys.exit("Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(
            viewport={"width": WIDTH, "height": LEAST_HEIGHT}, device_scale_factor=1.5
        )
        page.set_content(render_page([to_report(doc)]))
        hidden = page.locator("#list").evaluate("list => list.scrollHeight - list.clientHeight")
        page.set_viewport_size({"width": WIDTH, "height": min(LEAST_HEIGHT + hidden, MOST_HEIGHT)})
        page.locator(f"#event-{words.index(SELECTED)}").click()
        page.screenshot(path=IMAGE)
    print(f"Wrote {IMAGE.relative_to(ROOT)}")


def main(pipeline: str = "en_torder") -> None:
    doc = spacy.load(pipeline)(SAMPLE.read_text("utf-8"))
    describe(doc, SAMPLE.name)
    photograph(doc)


if __name__ == "__main__":
    main(*sys.argv[1:])
