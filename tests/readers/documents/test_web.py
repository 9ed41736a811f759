from datetime import date
from email.message import EmailMessage

import pytest

MENU = "".join(f"<li><a href='/{n}'>Older story number {n}</a></li>" for n in range(8))
STORY = "The ferry resumed service on Monday, after engineers had replaced both of its engines. "
PAGE = f"""<html><head><title>Harbour News</title>@</head><body>
<div><ul>{MENU}</ul></div><h1>Ferry returns</h1>
<div class="c"><p>{STORY * 3}</p><h3>2024-03-11</h3><p>It sailed at noon with a full load.</p>
<div class="share">Tell a friend</div><p>{STORY * 2}</p></div>
<footer>Copyright 2025</footer></body></html>"""
MODIFIED = '<meta property="article:modified_time" content="2025-01-01T10:00:00Z">'


def test_the_article_keeps_its_headings_and_loses_the_menus(read):
    page = read("a.html", PAGE.replace("@", MODIFIED))
    assert page.prose.startswith("Ferry returns The ferry resumed")
    assert page.at("sailed").day == date(2024, 3, 11)
    assert not any(word in page.text for word in ("Older", "friend", "Copyright", "Harbour"))
    assert page.source.dct is None


@pytest.mark.parametrize(
    "head",
    [
        '<meta property="article:published_time" content="2024-03-14T23:00:00-05:00">',
        '<script type="application/ld+json">{"dateModified": "2025-01-01", '
        '"datePublished": "2024-03-14T23:00:00-05:00"}</script>',
        '<article><header>Updated <time datetime="2025-01-01">1 Jan</time>, first published '
        '<time datetime="2024-03-14T23:00-05:00">14 March</time></header></article>',
    ],
)
def test_the_date_is_that_of_publication(read, head):
    page = read("a.html", f"{MODIFIED}<body>{head}<p>{STORY}</p>")
    assert page.source.dct == "2024-03-14T23:00:00-05:00"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>In 1846<sup>3</sup> it\nfell.</p>", "In 1846[^3] it fell."),
        ("<p>On <del>3</del><ins>4</ins> May<span hidden> 1999</span></p>", "On 4 May"),
        ("<?xml version='1.0'?><html><title/><body><p>It fell.</p></body></html>", "It fell."),
        ("<ol start=7><li><p>It fell.</p><li>It rose.</ol>", "7. It fell.\n\n8. It rose."),
        (
            "<table><tr><td rowspan=2>3 May<td><p>It fell</p>again<tr><td>It rose</table>",
            "3 May | It fell again\n3 May | It rose",
        ),
        (b"<meta charset=iso-8859-1><p>It didn\x92t.", "It didn’t."),
        ("<div>" * 300 + "It fell.", "It fell."),
    ],
)
def test_what_a_page_shows(read, html, text):
    assert read("a.html", html).text == text


def test_a_page_saved_as_one_file(read):
    archive = EmailMessage()
    archive["Date"] = "Wed, 1 Jan 2025 10:00:00 +0000"
    archive.add_related(f"<p>{STORY}</p>", subtype="html", cte="quoted-printable")
    page = read("a.mhtml", bytes(archive))
    assert (page.text, page.source.dct) == (STORY.strip(), None)


@pytest.mark.parametrize(
    ("html", "reason"),
    [("<div id=app></div><script>show()</script>", "no text"), ("<div>" * 3000 + "x", "nested")],
    ids=["scripted", "deep"],
)
def test_a_page_that_cannot_be_read_says_so(read, html, reason):
    assert reason in read("a.html", html).reason
