"""Remake what the manual shows of the pipeline's output: `python benchmarks/examples.py`.

That is each printed chronology, and the picture of the page. Read the difference before you commit
it. The picture needs Playwright, and Chromium on the PATH.
"""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
PAGES = ("README.md", "docs/examples.md")
#: A block of one command and its output. tests/test_docs.py holds them to the facts.
PRINTED = re.compile(
    r"^(```console\n\$ [^\n]*?torder (chronology [^\n]*)\n)[^$`].*?^```", re.M | re.S
)

SAMPLE, IMAGE = "assets/ferry", ROOT / "docs/images/timeline.png"
WIDTH, LEAST_HEIGHT, MOST_HEIGHT = 1280, 680, 960


def torder(*arguments: str) -> str:
    command = [sys.executable, "-m", "spacy_torder.cli", *arguments]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def reprint(page: Path) -> None:
    def block(match: re.Match[str]) -> str:
        return f"{match[1]}{torder(*shlex.split(match[2])).rstrip()}\n```"

    page.write_text(PRINTED.sub(block, page.read_text("utf-8")), "utf-8")


def photograph(file: Path) -> None:
    """Show the page with the entry selected that most documents tell of."""
    if (chromium := shutil.which("chromium")) is None:
        sys.exit("Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(
            viewport={"width": WIDTH, "height": LEAST_HEIGHT}, device_scale_factor=1.5
        )
        page.goto(file.as_uri())
        hidden = page.locator("#list").evaluate("list => list.scrollHeight - list.clientHeight")
        page.set_viewport_size({"width": WIDTH, "height": min(LEAST_HEIGHT + hidden, MOST_HEIGHT)})
        counts = [text.count(";") for text in page.locator(".row .sources").all_text_contents()]
        page.locator(".row").nth(counts.index(max(counts))).click()
        page.screenshot(path=IMAGE)


def main() -> None:
    for page in PAGES:
        reprint(ROOT / page)
    with TemporaryDirectory() as folder:
        torder("chronology", SAMPLE, "-o", str(file := Path(folder, "page.html")))
        photograph(file)


if __name__ == "__main__":
    main()
