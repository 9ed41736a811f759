from datetime import date
from textwrap import wrap

import pytest

from spacy_torder.extensions.sentences import sentence_starts
from spacy_torder.formats.docs import to_doc
from spacy_torder.readers.documents.pdf import pages

SCAN = "q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"
LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>"
FIRST = (
    "The pump in the north shaft stopped on the third of May, and the men who had gone down that "
    "morning were brought up by the ladder before the water had reached the lower gallery of "
    "the pit."
)
SECOND = (
    "A new pump was ordered from the foundry in the following week, but it did not arrive until "
    "the end of June, when the owners had already paid off most of the men and closed the works."
)


def pdf(*contents, page="", catalog="", trailer=""):
    """A file in Courier, whose letters are 6 points wide at size 10. Code 1 is the ligature fi."""
    font = "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding<</Differences[1/fi]>>>>"
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(contents)))
    objects = [
        f"<</Type/Catalog/Pages 2 0 R{catalog}>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(contents)}>>",
    ]
    for n, content in enumerate(contents):
        objects += (
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {4 + 2 * n} 0 R{page}"
            f"/Resources<</Font<</F {font}>>>>>>",
            f"<</Length {len(content)}>>stream\n{content}\nendstream",
        )
    body = "".join(f"{n} 0 obj\n{item}\nendobj\n" for n, item in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def put(text, left=72, top=150, size=10, turn="1 0 0 1"):
    return f"BT /F {size} Tf {turn} {left} {792 - top} Tm ({text}) Tj ET\n"


def column(lines, left=72, top=150, pitch=12):
    return [put(line, left, top + pitch * n) for n, line in enumerate(lines)]


def sentences(reading):
    doc = to_doc(reading.source)
    starts = [*sentence_starts(doc), len(doc)]
    return [" ".join(doc[a:b].text.split()) for a, b in zip(starts, starts[1:], strict=False)]


def test_a_sentence_runs_on_past_a_footnote_a_footer_and_a_header(read):
    lines = wrap(FIRST, 50)
    note = put("1", 72, 647, 5) + put("So the foreman said.", 80, 650, 8)
    bodies = "".join(column(lines[:2], top=600)) + note, "".join(column(lines[2:]))
    furniture = "Filed 03/04/21 Page {0} of 2 PageID 4{0}", "ACME-00010{0}"
    file = read("a.pdf", pdf(*(
        put(furniture[0].format(n), top=30) + body + put(furniture[1].format(n), top=760)
        for n, body in enumerate(bodies, 1)
    )))  # fmt: skip
    assert sentences(file) == [FIRST, "[^1]: So the foreman said."]
    assert [file.at(word).citation for word in ("pump", "gallery", "foreman")] == [
        "p. 1",
        "p. 2",
        "p. 1",
    ]


def test_the_dates_at_the_top_of_a_diarys_pages_are_no_running_header(read):
    days = (put(f"{n} May 2021", top=50, size=14) + put(f"Pump {n} failed.") for n in (3, 4, 5))
    assert read("a.pdf", pdf(*days)).at("Pump 4").day == date(2021, 5, 4)


@pytest.mark.parametrize("order", ["down", "across", "across, not level"])
def test_two_columns(read, order):
    left = column(wrap(FIRST, 36))
    right = column(wrap(SECOND, 36), 320, 157 if "level" in order else 150)
    drawn = left + right if order == "down" else map("".join, zip(left, right, strict=True))
    title = put("The flooding of the north shaft and what came of it", top=100)
    assert sentences(read("a.pdf", pdf(title + "".join(drawn))))[1:] == [FIRST, SECOND]


def test_a_table_is_read_in_rows(read):
    rows = [(["3 May", "2021"], FIRST), (["9 May 2021"], SECOND), (["1 July 2021"], "It shut.")]
    content = "".join(
        "".join(column(day, top=150 + 70 * n) + column(wrap(what, 50), 200, 150 + 70 * n))
        for n, (day, what) in enumerate(rows)
    )
    assert sentences(read("a.pdf", pdf(content))) == [f"{' '.join(d)} | {w}" for d, w in rows]


@pytest.mark.parametrize("pitch", [11, 14])
def test_a_table_whose_cells_are_centred(read, pitch):
    rows = [(["2021-05-03", "09:14"], ["It stopped"]), (["2021-05-09", "10:30"], wrap(FIRST, 70))]
    content = "".join(
        "".join(column(lines, left, 150 + 70 * n - pitch * len(lines) / 2, pitch))
        for n, row in enumerate(rows)
        for left, lines in zip((72, 140), row, strict=True)
    )
    expected = [" | ".join(map(" ".join, row)) for row in rows]
    assert sentences(read("a.pdf", pdf(content))) == expected


def test_hyphens_ligatures_and_note_marks(read):
    lines = [
        "The \x01rm said that the lease was termi-",
        "nated by its owner upon the twenty-",
        "\x01rst of May 2019",
    ]
    content = "".join(column(lines)) + put("3", 72 + 6 * 16, 170, 6)
    prose = (
        "The firm said that the lease was terminated by its owner upon the twenty-first of May 2019"
    )
    assert read("a.pdf", pdf(content)).prose == prose


@pytest.mark.parametrize("stamped", ["first", "with each line"])
def test_line_numbers_and_watermarks_are_left_out(read, stamped):
    lines = column(wrap(FIRST, 32), pitch=24)
    numbers = column([f"{n:2}" for n in range(1, len(lines) + 1)], 50, pitch=24)
    drawn = (
        numbers + lines if stamped == "first" else map("".join, zip(numbers, lines, strict=True))
    )
    watermark = put("DRAFT 1 May 2025", 150, 400, 40, "0.7 0.7 -0.7 0.7")
    assert sentences(read("a.pdf", pdf(watermark + "".join(drawn)))) == [FIRST]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize(
    ("turn", "right", "down"), [("1 0 0 1", 0, 12), ("0 1 -1 0", 12, 0), ("0 -1 1 0", -12, 0)]
)
def test_a_page_that_is_turned(read, rotation, turn, right, down):
    lines = (
        put(line, 300 + right * n, 400 + down * n, turn=turn)
        for n, line in enumerate(wrap(FIRST, 50))
    )
    assert sentences(read("a.pdf", pdf("".join(lines), page=f"/Rotate {rotation}"))) == [FIRST]


def test_text_outside_the_text_layer_is_named(read):
    marks = "".join(f"<</Subtype/{x}/Rect[0 0 9 9]>>" for x in ("Link", "Widget", "FreeText"))
    attached = "/Names<</EmbeddedFiles<</Names[(a)<</F(log.txt)>>]>>>>"
    file = read("a.pdf", pdf(put("It fell."), page=f"/Annots[{marks}]", catalog=attached))
    assert [note.partition(": ")[2] for note in file.notes] == [
        "passed over its comments and form fields.",
        "passed over the attachments log.txt.",
    ]


def test_a_file_with_no_suffix_needs_its_format(read):
    assert "--input-format" in read("download", pdf(put("It fell."))).reason
    assert read("download", pdf(put("It fell.")), format="pdf").text == "It fell."


def test_a_scanned_page_is_named(read):
    file = read("a.pdf", pdf(put("It fell."), SCAN))
    assert file.text == "It fell." and file.notes[0].endswith("no readable text: 2.")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (pdf(SCAN + "\n" + put("ACME-000101", top=760)), "OCR"),
        (pdf(put("x"), trailer=LOCK), "encrypted"),
        (b"%PDF-1.4 and no more", "broken"),
        (pdf(*[put("x")] * 4), "limit"),
    ],
    ids=["scanned", "encrypted", "broken", "long"],
)  # fmt: skip
def test_a_file_that_cannot_be_read_says_why(read, monkeypatch, data, reason):
    monkeypatch.setattr(pages, "MAX_PAGES", 3)
    assert reason in read("a.pdf", data).reason


def test_the_day_on_which_a_browser_printed_a_page_is_left_out(read):
    page = put("3/14/25, 10:02 AM    Ferry", top=22) + put("It sank.")
    assert read("a.pdf", pdf(page + put("https://example.org/a  1/1", top=775))).text == "It sank."
