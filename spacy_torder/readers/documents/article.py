"""The part of a web page that is its article.

Trafilatura tells which words belong to it. Its own output is not used, because that leaves out
short blocks, and among them the headings that date a log.
"""

import re
import warnings
from collections import Counter
from collections.abc import Iterator

from lxml import etree

from .html import Element

_FURNITURE = """//nav | //dialog | //footer[not(ancestor::blockquote)]
    | //aside[not(ancestor::article or ancestor::main)]
    | //*[@role='navigation' or @role='banner' or @role='contentinfo' or @role='dialog']"""
_FURNITURE_NAME = re.compile(
    r"advert|\bads?\b|breadcrumb|comment|consent|cookie|footer|menu|newsletter|promo|related"
    r"|share|sidebar|social|subscri",
    re.IGNORECASE,
)
_CONTAINERS = ("html", "body", "main", "article", "section", "div")
#: A menu has at least this many links.
_MENU = 3
#: The article holds this much of what trafilatura keeps, which may include a stray line.
_NEARLY_ALL = 0.98

Phrase = tuple[str, ...]


def find_article(root: Element) -> Element:
    """Return the element that holds the article, emptied of what else it held."""
    for element in root.xpath(_FURNITURE):
        element.clear(keep_tail=True)
    etree.strip_elements(root, "script", "style", with_tail=False)
    if len(root.xpath("//a[@href]")) < _MENU or not (weights := _weights(root)):
        return root
    holders = (e for e in root.iter(*_CONTAINERS) if weights[e] >= _NEARLY_ALL * weights[root])
    article = [root, *holders][-1]
    article = next(article.iterancestors("article"), article)
    for element in list(article.iter("div", "section", "aside", "ul", "form")):
        if not weights[element] and _is_furniture(element):
            element.clear(keep_tail=True)
    if article.find(".//h1") is None and (titles := article.xpath("preceding::h1")):
        titles[-1].tail, article.text = article.text, None
        article.insert(0, titles[-1])
    article.tail = None
    return article


def _weights(root: Element) -> Counter[Element]:
    """Count in each element the phrases that trafilatura keeps."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # About its means of fetching, which are never used.
        from trafilatura import extract

    html = etree.tostring(root, encoding="unicode", method="html")
    kept = set(_phrases(extract(html, include_comments=False) or ""))
    weights: Counter[Element] = Counter()
    for element in reversed(list(root.iter())):
        # A link to another story may repeat the article's words.
        texts = [] if element.tag in ("a", "title") else [element.text, *(x.tail for x in element)]
        own = sum(phrase in kept for text in texts for phrase in _phrases(text or ""))
        if weight := own + sum(weights[child] for child in element):
            weights[element] = weight
    return weights


def _phrases(text: str) -> Iterator[Phrase]:
    words = re.findall(r"\w+", text)
    return zip(words, words[1:], words[2:], strict=False)


def _is_furniture(element: Element) -> bool:
    if _FURNITURE_NAME.search(f"{element.get('class')} {element.get('id')}"):
        return True
    return len(element.findall(".//a")) >= _MENU and _linked_share(element) > 0.8


def _linked_share(element: Element) -> float:
    return sum(map(_size, element.xpath(".//a[@href]"))) / max(_size(element), 1)


def _size(element: Element) -> int:
    return sum(len(text.strip()) for text in element.itertext())
