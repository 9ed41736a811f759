from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from spacy_torder.readers.documents.word import package

USUAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"


def docx(body, namespace=USUAL, **parts):
    def links(*pairs):
        items = (f'<Relationship Type="x/{kind}" Target="{target}"/>' for kind, target in pairs)
        return f"<Relationships>{''.join(items)}</Relationships>"

    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", links(("officeDocument", "word/document.xml")))
        archive.writestr("word/_rels/document.xml.rels", links(*((p, f"{p}.xml") for p in parts)))
        for name, xml in {"document": f"<body>{body}</body>", **parts}.items():
            root = f'<{name} xmlns="{namespace}" xmlns:w="{namespace}">{xml}</{name}>'
            archive.writestr(f"word/{name}.xml", root)
    return data.getvalue()


def run(text, looks=""):
    return f"<r><rPr>{looks}</rPr><t>{text}</t></r>"


def paragraph(content, settings=""):
    return f"<p><pPr>{settings}</pPr>{content if '<' in content else run(content)}</p>"


def field(instruction, shown):
    begin, separate, end = (
        f'<r><fldChar w:fldCharType="{kind}"/></r>' for kind in ("begin", "separate", "end")
    )
    return f"{begin}<r><instrText>{instruction}</instrText></r>{separate}{run(shown)}{end}"


@pytest.mark.parametrize("namespace", [USUAL, STRICT])
def test_tracked_changes_are_accepted(read, namespace):
    body = (
        paragraph(
            run("It fell on ") + "<del><r><delText>3</delText></r></del>", "<rPr><del/></rPr>"
        )
        + paragraph(f"<ins>{run('4')}</ins>{run(' June', '<strike/>')}{run(' May.')}")
        + paragraph(f"<moveFrom>{run('It rose.')}</moveFrom>{run('Draft', '<vanish/>')}")
        + paragraph(f"<moveTo>{run('It rose.')}</moveTo>")
    )
    assert read("a.docx", docx(body, namespace)).text == "It fell on 4 May.\n\nIt rose."


def test_a_text_box_is_read_once_and_a_footnote_after_its_paragraph(read):
    box = f"<txbxContent>{paragraph('It leaked.')}</txbxContent>"
    choices = f"<Choice>{box}</Choice><Fallback>{box}</Fallback>"
    drawn = f"<r><AlternateContent>{choices}</AlternateContent></r>"
    noted = run("It fell in 2019") + '<r><footnoteReference w:id="5"/></r>' + drawn + run(" too.")
    notes = f'<footnote w:id="5">{paragraph("Or in 2020.")}</footnote>'
    word = read("a.docx", docx(paragraph(noted), footnotes=notes))
    assert word.prose == "It fell in 2019 too. Or in 2020. It leaked."
    assert word.at("2020").citation == "footnote 1"


def test_automatic_numbers_are_counted_and_cited(read):
    levels = (
        f'<lvl w:ilvl="{n}"><start w:val="1"/><numFmt w:val="{form}"/>'
        f'<lvlText w:val="{text}"/></lvl>'
        for n, form, text in [(0, "decimal", "%1."), (1, "lowerRoman", "(%2)")]
    )
    numbering = (
        f'<abstractNum w:abstractNumId="0">{"".join(levels)}</abstractNum>'
        '<num w:numId="1"><abstractNumId w:val="0"/></num>'
        '<num w:numId="2"><abstractNumId w:val="0"/>'
        '<lvlOverride w:ilvl="0"><startOverride w:val="1"/></lvlOverride></num>'
    )
    styles = '<style w:styleId="Para"><pPr><numPr><numId w:val="1"/></numPr></pPr></style>'
    main, more = '<pStyle w:val="Para"/>', "It went on for some time. " * 8
    inner, again = (f"{main}<numPr><{x}/></numPr>" for x in ('ilvl w:val="1"', 'numId w:val="2"'))
    kinds = [main, inner, inner, main, inner, main, again]
    body = "".join(paragraph(f"Part{n}. {more}", kind) for n, kind in enumerate(kinds))
    word = read("a.docx", docx(body, numbering=numbering, styles=styles))
    labels = [line.split()[0] for line in word.text.split("\n\n")]
    assert labels == ["1.", "(i)", "(ii)", "2.", "(i)", "3.", "1."]
    assert word.at("Part4").citation == "¶ 2"


def test_a_merged_cell_dates_each_of_its_rows(read):
    rows = [('<vMerge w:val="restart"/>', "3 May", "It fell"), ("<vMerge/>", "", "It rose")]
    table = "".join(
        f"<tr><tc><tcPr>{merge}</tcPr>{paragraph(day)}</tc><tc>{paragraph(what)}</tc></tr>"
        for merge, day, what in rows
    )
    assert read("a.docx", docx(f"<tbl>{table}</tbl>")).text == "3 May | It fell\n3 May | It rose"


def test_bold_dates_head_a_diary(read):
    days = [("3 May 2021", "It fell."), ("4 May", "It rose.")]
    body = "".join(paragraph(run(day, "<b/>")) + paragraph(text) for day, text in days)
    assert read("a.docx", docx(body)).at("rose").day == date(2021, 5, 4)


def test_a_date_that_updates_itself_is_no_dateline(read):
    body = paragraph(field("DATE \\@ d", "1 May 2025")) + paragraph(field("REF a", "It fell."))
    word = read("a.docx", docx(body))
    assert word.text == "It fell." and "self-updating dates" in word.notes[0]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"\xd0\xcf\x11\xe0" + bytes(99), "encrypted"),
        (docx(paragraph("It fell."))[:-30], "broken"),
        (docx("<p>"), "broken"),
        (docx(paragraph("<r><drawing/></r>")), "OCR"),
        (docx(paragraph("It fell. " * 999)), "limit"),
    ],
    ids=["encrypted", "cut", "malformed", "scanned", "large"],
)
def test_a_file_that_cannot_be_read_says_why(read, monkeypatch, data, reason):
    monkeypatch.setattr(package, "MAX_UNPACKED", 5_000)
    assert reason in read("a.docx", data).reason
