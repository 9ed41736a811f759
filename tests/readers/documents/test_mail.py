from datetime import date, time
from email.message import EmailMessage

import pytest

from spacy_torder.formats import read_docs


def message(body="It broke yesterday.", sent="Tue, 2 Mar 2021 23:30:00 -0800", **content):
    mail = EmailMessage()
    mail["From"], mail["Date"], mail["Subject"] = "Zoë Lee <zoe@example.org>", sent, "Pump"
    mail.set_content(body, **content)
    return mail


def test_the_date_is_the_senders_own(read):
    mail = read("a.eml", bytes(message()))
    assert mail.source.dct == "2021-03-02T23:30:00-08:00"
    part = mail.at("broke")
    assert (part.citation, part.zone) == ("Zoë Lee, 2021-03-02 23:30", "-08:00")


def test_a_date_as_a_person_types_it(read):
    mail = read("a.eml", "From: Ann\nDate: March 2, 2021 4:05 PM\nSubject: Pump\n\nIt broke.")
    assert mail.source.dct == "2021-03-02T16:05:00"


@pytest.mark.parametrize("name", ["a.eml", "a.txt", "1614756600"])
@pytest.mark.parametrize("cte", ["quoted-printable", "base64"])
@pytest.mark.parametrize("charset", ["utf-8", "windows-1252", "utf-16"])
def test_encoded_bodies(read, name, cte, charset):
    body = "We didn’t reopen the café " + "for long " * 6 + "on November 2, 2023."
    assert body in read(name, bytes(message(body, cte=cte, charset=charset))).text


def test_a_plain_message_in_a_text_file_keeps_its_offsets(read):
    text = "From: Ann\nDate: 2 Mar 2021\nSubject: Pump\nX-Folder: Sent\n\nIt broke.\n"
    assert read("a.txt", text).text == text


@pytest.mark.parametrize("plain", ["It broke yesterday. " + "So it goes. " * 20, "See the HTML."])
def test_alternatives_are_read_once(read, plain):
    mail = message(plain)
    mail.add_alternative("<p>It broke <b>yesterday</b>.</p>", subtype="html")
    assert read("a.eml", bytes(mail)).text.count("It broke yesterday.") == 1


def test_a_quotation_in_html_has_its_own_date(read):
    html = (
        "<style>p {}</style><div>It is mended.</div><div>On Mon, Mar 1, 2021 at 9:00\u202fAM Bo "
        "&lt;<a href='mailto:bo@example.org'>bo@example.org</a>&gt; wrote:<br></div>"
        "<blockquote><div>It broke today.</div></blockquote><div>Thanks for that.</div>"
    )
    mail = read("a.eml", bytes(message(html, subtype="html")))
    days = [mail.at(word).written.day for word in ("mended", "broke", "Thanks")]
    assert days == [2, 1, 2]


def test_flowed_lines_are_joined(read):
    body = "It broke on 2 Novem \nber 2020.\n> Is it \n> mended?\n"
    mail = message(body, params={"format": "flowed", "delsp": "yes"})
    assert "2 November 2020.\n> Is itmended?" in read("a.eml", bytes(mail)).text


def test_a_forwarded_message_is_read_and_an_attachment_named(read, tmp_path):
    inner = message("It leaked today.", "Mon, 1 Feb 2021 08:00:00 +0100")
    inner.add_attachment(b"%PDF", maintype="application", subtype="pdf", filename="bill.pdf")
    outer = message()
    outer.add_attachment(inner)
    mail = read("a.eml", bytes(outer))
    assert mail.at("broke").written == date(2021, 3, 2)
    assert (mail.at("leaked").written, mail.at("leaked").written_at) == (date(2021, 2, 1), time(8))
    assert "bill.pdf" in mail.notes[0]
    with pytest.warns(UserWarning, match="bill.pdf"):
        list(read_docs(tmp_path / "a.eml"))


@pytest.mark.parametrize("name", ["a.mbox", "Inbox"])
@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
def test_a_mailbox_goes_on_after_an_encrypted_message(read, name, newline):
    sealed = b"From: Bo\nContent-Type: application/pkcs7-mime\n\nMIAG\n"
    first = bytes(message("From 10:00 on 3 May 2020\n>From then on it leaked."))
    envelope = b"From 17@xxx Tue Mar 02 23:30:00 +0000 2021\n"
    data = b"".join(envelope + m + b"\n" for m in (first, sealed, bytes(message())))
    box = read(name, data.replace(b"\n", newline))
    one, two, three = box.items
    assert one.text.endswith("From 10:00 on 3 May 2020\nFrom then on it leaked.")
    assert "encrypted" in two.reason and three.name.endswith(f"{name}:3")


def test_what_is_no_message_is_refused(read):
    assert "no e-mail" in read("a.eml", "It broke.").reason
