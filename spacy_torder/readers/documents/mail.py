"""E-mail: one message, a mailbox, or a web page that was saved as one file."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import format_datetime, parsedate_to_datetime
from io import BufferedReader
from typing import BinaryIO, cast

from ...data.source import Source
from ..options import Failure, InputFile, Item, Omission
from ..streams import MAX_FILE, check_file_size, codec_of, decoded, read_whole
from ..structure.stamps import find_stamp
from .html import add_html, parse_html
from .prose import LINE, Prose
from .web import page_source

_ENVELOPE = re.compile(
    rb"From .{0,200} (?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? [\w ]{5,12} \d\d:\d\d[\w :+-]*[\r\n]"
)
_RAW_HEADER = re.compile(rb"[\w-]+:.*\n(?:(?:[\w-]+:|[ \t]).*\n)+")
_ENCODED = re.compile(
    rb"^(?:content-type: *(?:multipart/|text/html)|content-transfer-encoding: *(?:quoted|base64)"
    rb"|dkim-signature:|received: )",
    re.IGNORECASE | re.MULTILINE,
)
_ESCAPED_FROM = re.compile(rb">+From ")
_QUOTED_LINE = re.compile(r"(>*) ?(.*)")
_FORWARDED = "---------- Forwarded message ----------"
_SIGNATURES = ("pgp-signature", "pkcs7-signature", "x-pkcs7-signature")
_ENCRYPTED = ("encrypted", "pkcs7-mime", "x-pkcs7-mime")
#: A text part this short may only say that the message is in HTML.
_STUB = 200


def read_mail(file: InputFile) -> Iterator[Item]:
    for number, data in _messages(file.stream):
        name = f"{file.name}:{number}" if number else file.name
        try:
            yield _source(data, name, file)
        except ValueError as error:
            yield Failure(name, str(error))
        except RecursionError:
            yield Failure(name, "The message's parts are nested too deeply to be read.")


def holds_encoded_mail(stream: BinaryIO) -> bool:
    """Tell whether a file is a mailbox, or a message that plain text would misread."""
    top = stream.peek() if isinstance(stream, BufferedReader) else b""
    header = _RAW_HEADER.match(top)
    return bool(_ENVELOPE.match(top) or (header and _ENCODED.search(header[0])))


def read_web_archive(file: InputFile) -> Iterator[Item]:
    page = _parse(read_whole(file.stream)).get_body(("html",))
    if page is None:
        raise ValueError("The file holds no web page.")
    yield page_source(_decoded(cast(EmailMessage, page), file.options.encoding), file.name)


def _messages(stream: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """Number the messages of a mailbox. Unlike `mailbox`, this needs no path and one pass."""
    number, data = 0, bytearray()
    # Latin-1 keeps each byte, and as text a line may end in any way.
    with decoded(stream, "latin-1") as text:
        while characters := text.readline(MAX_FILE):
            line = characters.encode("latin-1").removeprefix(BOM_UTF8)
            if _ENVELOPE.match(line) and (number or not data.strip()):
                if number:
                    yield number, bytes(data)
                number, data = number + 1, bytearray()
            elif len(data) <= MAX_FILE:
                data += line[1:] if number and _ESCAPED_FROM.match(line) else line
            elif not number:
                break
    yield number, bytes(data)


def _parse(data: bytes) -> EmailMessage:
    check_file_size(len(data))
    return message_from_bytes(data.lstrip(), policy=policy.default)


def _source(data: bytes, name: str, file: InputFile) -> Source:
    message, prose = _parse(data), Prose()
    if not any(field in message for field in ("from", "date", "subject")):
        raise ValueError("This is no e-mail message: it has no From, Date or Subject.")
    if attachments := _add_message(prose, message, file.options.encoding):
        file.note(Omission(f"{name}: passed over the attachments {', '.join(attachments)}."))
    sent = _sent(message)
    return prose.source(name, sent.isoformat() if sent else None)


def _add_message(
    prose: Prose, message: EmailMessage, encoding: str | None, opening: str = ""
) -> list[str]:
    """Add a message and those that it forwards, and return the names of other attachments."""
    sent = _sent(message)
    fields = {name: _field(message, name) for name in ("From", "Date", "To", "Cc", "Subject")}
    if sent:
        fields["Date"] = format_datetime(sent).removesuffix(" -0000")
    lines = (f"{name}: {value}" for name, value in fields.items() if value or name == "Subject")
    prose.add(LINE.join([opening, *lines]))
    forwarded, attachments = [], []
    for part in _parts(message):
        kind = part.get_content_type()
        is_body = not part.is_attachment() and not part.get_filename()
        if kind in ("message/rfc822", "message/global") and part.is_multipart():
            forwarded.append(cast(EmailMessage, part.get_payload(0)))
        elif kind == "text/html" and is_body:
            add_html(prose, parse_html(_decoded(part, encoding)), pre_is_code=False)
        elif kind == "text/plain" and is_body:
            prose.add(_plain_text(part, encoding))
        elif part.get_content_subtype() not in _SIGNATURES:
            attachments.append(part.get_filename() or kind)
    for inner in forwarded:
        attachments += _add_message(prose, inner, encoding, _FORWARDED)
    return attachments


def _parts(part: EmailMessage) -> Iterator[EmailMessage]:
    """Yield the parts that hold content, and only one of those that say the same."""
    if part.get_content_subtype() in _ENCRYPTED:
        raise ValueError("The message is encrypted or sealed: save its text from a mail program.")
    if part.get_content_maintype() != "multipart":
        yield part
        return
    if not part.is_multipart():
        raise ValueError("The message is broken: its parts cannot be told apart.")
    children = cast(list[EmailMessage], list(part.iter_parts()))
    if part.get_content_subtype() == "alternative":
        children = sorted(children, key=_preference)[-1:]
    for child in children:
        yield from _parts(child)


def _preference(part: EmailMessage) -> int:
    if part.get_content_type() == "text/plain":
        return 3 if len(str(part.get_payload()).strip()) > _STUB else 1
    return 2 if part.get_body(("html",)) is not None else 0


def _field(message: EmailMessage, name: str) -> str:
    """Decode a header as free text, so that a malformed address is kept as it was written."""
    raw = next((value for key, value in message.raw_items() if key.lower() == name.lower()), "")
    return " ".join(str(policy.default.header_factory("comments", " ".join(raw.split()))).split())


def _sent(message: EmailMessage) -> datetime | None:
    """Return the time on the sender's own clock."""
    written = _field(message, "Date")
    stamp = find_stamp(written)
    if not re.search(r"\d\s?[AP]M\b", written, re.IGNORECASE):
        with suppress(ValueError, OverflowError):
            return parsedate_to_datetime(written)
    if stamp and (day := stamp.unambiguous_day()) and stamp.clock:
        return cast(datetime, stamp.moment(day))
    return None


def _decoded(part: EmailMessage, fallback: str | None) -> str:
    data = cast(bytes, part.get_payload(decode=True))
    charset = part.get_content_charset()
    codec = codec_of(charset) if charset and "unknown" not in charset else fallback or "utf-8"
    return data.decode(codec, errors="replace")


def _plain_text(part: EmailMessage, encoding: str | None) -> str:
    text = _decoded(part, encoding).replace("\r\n", "\n").replace("\r", "\n")
    if str(part.get_param("format")).lower() != "flowed":
        return text
    return _unflowed(text, delete_space=str(part.get_param("delsp")).lower() == "yes")


def _unflowed(text: str, *, delete_space: bool) -> str:
    """Join each line that ends in a space to the next, as RFC 3676 has it."""
    pieces: list[str] = []
    open_marks = None
    for marks, words in (m.groups() for m in map(_QUOTED_LINE.match, text.split("\n")) if m):
        if marks != open_marks:
            pieces.append(f"\n{marks} " if marks else "\n")
        flows = words.endswith(" ") and words != "-- "
        pieces.append(words[:-1] if flows and delete_space else words)
        open_marks = marks if flows else None
    return "".join(pieces)
