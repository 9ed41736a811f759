"""Saved web pages: the article without the menus, and the date it was published."""

import re
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

from ...data.source import Source
from ..dates import read_date
from ..options import InputFile, Item
from ..streams import codec_of, decoded, read_whole
from .article import find_article
from .html import Element, add_html, parse_html
from .prose import Prose

_DECLARED = re.compile(rb"""<(?:meta|\?xml)[^>]+(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.I)
#: What pages call the date of publication, in lower case, the most trusted first.
_PUBLISHED = (
    "article:published_time datepublished og:published_time citation_publication_date "
    "dcterms.issued dc.date.issued parsely-pub-date pubdate publishdate publish-date "
    "publication_date originalpublicationdate govuk:first-published-at"
).split()
_LINKED_DATA = re.compile(r'"datePublished"\s*:\s*"([^"]+)"')
_PUBLISHED_TIME = """//time[@pubdate or contains(@class, 'published')]
    | //article/header//time[not(contains(@class, 'updated') or contains(@class, 'modified'))]
        [not(preceding-sibling::node()[1][contains(., 'pdated') or contains(., 'odified')])]
        [not(contains(., 'pdated'))]"""


def read_web_page(file: InputFile) -> Iterator[Item]:
    data = read_whole(file.stream)
    declared = _DECLARED.search(data)
    encoding = file.options.encoding or (codec_of(declared[1].decode()) if declared else None)
    with decoded(BytesIO(data), encoding) as text:
        html = text.read()
    yield page_source(html, file.name)


def page_source(html: str, name: str) -> Source:
    root, prose = parse_html(html), Prose()
    published = _published(root)
    # A page with no paragraphs has its prose in <pre>, as a mailing list's archive does.
    has_paragraphs = len(root.xpath("//p")) > 1
    add_html(prose, find_article(root), pre_is_code=has_paragraphs)
    source = prose.source(name, published)
    if not source.text:
        raise ValueError("The page holds no text. If a script shows it, print the page to PDF.")
    return source


def _published(root: Element) -> str | None:
    named: dict[str, str] = {}
    for script in root.xpath("//script[@type='application/ld+json']/text()"):
        if match := _LINKED_DATA.search(script):
            named.setdefault("datepublished", match[1])
    for element in root.xpath("//meta | //*[@itemprop]"):
        for key in filter(None, map(element.get, ("property", "name", "itemprop"))):
            named.setdefault(key.lower(), element.get("content") or element.get("datetime") or "")
    times = [time.get("datetime", "") for time in root.xpath(_PUBLISHED_TIME)]
    for value in [*(named[key] for key in _PUBLISHED if key in named), *times[:1]]:
        with suppress(ValueError):
            return read_date(value)
    return None
