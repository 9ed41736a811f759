"""Saved web pages: the article without the menus, and the date it was published."""

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from io import BytesIO

from lxml import etree

from ...data.source import Source
from ..dates import read_date
from ..options import InputFile, Item
from ..streams import codec_of, decoded, read_whole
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
_FURNITURE = """//nav | //dialog | //footer[not(ancestor::blockquote)]
    | //aside[not(ancestor::article or ancestor::main)]
    | //*[@role='navigation' or @role='banner' or @role='contentinfo' or @role='dialog']"""
#: A page with less of its text in links than this has no menus.
_LINKED_SHARE = 0.01
#: The tags of trafilatura's tree, in HTML.
_TAGS = {"list": "ul", "item": "li", "row": "tr", "cell": "td", "lb": "br", "quote": "blockquote"}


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
    add_html(prose, _article(root), pre_is_code=len(root.xpath("//p")) > 1)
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
    times = root.xpath("//time[@pubdate or contains(@class, 'published')]/@datetime")
    for value in [*(named[key] for key in _PUBLISHED if key in named), *times[:1]]:
        with suppress(ValueError):
            return read_date(value)
    return None


def _article(root: Element) -> Element:
    for element in root.xpath(_FURNITURE):
        element.clear(keep_tail=True)
    etree.strip_elements(root, "script", "style", with_tail=False)
    linked = sum(_size(link) for link in root.xpath("//a[@href]"))
    if linked <= _LINKED_SHARE * _size(root):
        return root
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # About its means of fetching, which are never used.
        from trafilatura import bare_extraction

    html = etree.tostring(root, encoding="unicode", method="html")
    found = bare_extraction(html, include_comments=False, favor_recall=True)
    body = getattr(found, "body", None)
    if body is None:
        return root
    for element in body.iter():
        if element.tag == "head":
            element.tag = element.get("rend", "h2")
        elif element.tag == "code" and "\n" in "".join(element.itertext()):
            element.tag = "pre"
        else:
            element.tag = _TAGS.get(element.tag, element.tag)
    if body.find(".//h1") is None and (title := root.find(".//h1")) is not None:
        body.insert(0, deepcopy(title))
        body[0].tail = None
    return body


def _size(element: Element) -> int:
    return sum(len(text.strip()) for text in element.itertext())
