"""Our own output, which often lies in the folder that it was made from."""

import re
from pathlib import Path
from zipfile import ZipFile

_HEAD = 4096
_REPORT = re.compile(
    rb"""document,dct,order,when,event,clause,
    | [^\n]*\((?:written\ \d+\ \w{3}\ \d+|no\ creation\ date)\)\n
      \ \ (?:No\ (?:events|time\ expressions)\.\n | (?:[^\n]*\n\ \ )?[^\n]*\[[^\n]*\])
    | date,event,basis,earliest,latest,
    | (?:\#\ )?Chronology\ of\ [^\n]*\ \(\d+\ entr(?:y|ies)\)\r?\n
    | \s*\{\s*"torder_chronology"
    | <!doctype\ html>.*<meta\ name="generator"\ content="torder">""",
    re.VERBOSE | re.DOTALL,
)
_COPY = re.compile(
    rb"""\s*\[?\s*\{\s*"torder_format"
    | <\?xml\ version="1.0"\ encoding="UTF-8"\?>\n<TimeML>\n<DOCID>""",
    re.VERBOSE,
)


def is_report(path: Path) -> bool:
    """Whether a file is a timeline or a chronology that we wrote. It is no document."""
    head = _head(path)
    return _is_our_office_file(path) if head.startswith(b"PK") else bool(_REPORT.match(head))


def _is_our_office_file(path: Path) -> bool:
    try:
        with ZipFile(path) as package, package.open("docProps/core.xml") as properties:
            return b">torder chronology<" in properties.read(_HEAD)
    except Exception:  # Whatever is wrong with it, its reader will say.
        return False


def is_annotated_copy(path: Path) -> bool:
    """Whether a file is our JSON or TimeML, which holds the texts that it was made from."""
    return bool(_COPY.match(_head(path)))


def _head(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(_HEAD).removeprefix(b"\xef\xbb\xbf")
    except OSError:
        # Its reader will say why.
        return b""
