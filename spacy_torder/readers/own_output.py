"""Our own output, which often lies in the folder that it was made from."""

import re
from pathlib import Path

_HEAD = 4096
_REPORT = re.compile(
    rb"""document,dct,order,when,event,clause,
    | [^\n]*\((?:written\ \d+\ \w{3}\ \d+|no\ creation\ date)\)\n
      \ \ (?:No\ (?:events|time\ expressions)\.\n | (?:[^\n]*\n\ \ )?[^\n]*\[[^\n]*\])
    | <!doctype\ html>.*<meta\ name="generator"\ content="torder">""",
    re.VERBOSE | re.DOTALL,
)
_COPY = re.compile(
    rb"""\s*\[?\s*\{\s*"torder_format"
    | <\?xml\ version="1.0"\ encoding="UTF-8"\?>\n<TimeML>\n<DOCID>""",
    re.VERBOSE,
)


def is_report(path: Path) -> bool:
    """Whether a file is a timeline that we wrote as text, CSV or HTML. It is no document."""
    return bool(_REPORT.match(_head(path)))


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
