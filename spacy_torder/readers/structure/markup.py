"""Markdown, HTML tags and URLs, wherever a text holds them. Prose must pass through untouched."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from ...data.segment import Range, blanked
from .stamps import CLOCK, DATE, ZONE, find_stamp

#: Stands for what an earlier pass has masked. Unlike a space, it may follow an opening `*`.
_TAKEN = "\0"
_TAGS = (
    "a|abbr|audio|b|big|blockquote|br|center|cite|code|dd|del|details|div|dl|dt|em|figcaption|"
    "figure|font|h[1-6]|hr|i|iframe|img|ins|kbd|li|mark|ol|p|picture|s|section|small|source|span|"
    "strike|strong|sub|summary|sup|table|tbody|td|tfoot|th|thead|tr|tt|u|ul|video"
)
_TARGET = r"\((?:[^()\n]|\([^()\n]{0,200}\)){0,2000}\)"
_LABEL = r"(?:[^\[\]]|\[[^\[\]]{0,200}\]){0,600}"

_FRONT_MATTER = re.compile(
    r"\A\ufeff?(---|\+\+\+)[ \t\r]*\n(?=\s*[\w#\"-]+ ?[:= ])(?:.*\n){1,200}?(?:\1|\.\.\.)[ \t\r]*$",
    re.MULTILINE,
)
_FRONT_FIELD = re.compile(r"""^(\w+) *[:=] *["']?(.*?)["']?\r?$""", re.MULTILINE)
_FRONT_DATES = ("date", "published", "publishdate", "pubdate", "date_published", "created")
_FENCE = re.compile(r"^[ \t>]*(?:[-*] )?(`{3,}|~~~(?!~))([^`\n]*)$", re.MULTILINE)
#: MyST puts prose in fences.
_ADMONITION = re.compile(r"\{(?:note|warning|admonition|important|tip|caution|attention)\}")
_LINE_MARKS = re.compile(
    r"""^(?: [ \t]* (?:>[ \t]*)+ )?
    (?: [ \t]* (?: [-=*_~+|:#][ \t]* ){3,} (?=\r?$)           # a rule, or the top of a table
      | [ \t]* :::.* | [ \t]* \[[^\]^\n]{1,100}\]:[ \t]+(?:\S*[/#]\S*|<\S+>)(?:[ \t]+["'(].*)?\r?$
      | [ ]{0,3} \#{1,6} (?=[ \t]) | [ \t]* \| | \[\^[\w-]+\]: )?""",
    re.MULTILINE | re.VERBOSE,
)
_LINE_END_MARKS = re.compile(r"(?:\||(?<=[ \t])\#{2,6}|\{\#[\w-]+\}|\\)[ \t]*\r?$", re.MULTILINE)
_ATOM = re.compile(
    rf"""(?=[\\`<{{!\[&hfw\]\x1b]) (?:
      (?P<escape> \\[\\`*_{{}}\[\]()\#+.!|<>$~-] )
    | (?<!`) (?P<ticks>``?) (?P<code> [^`\n]{{1,300}} ) (?P=ticks) (?!`)
    | <!-- (?:(?!<!--)[\s\S]){{0,5000}}? -->
    | <(?P<raw>pre|script|style)\b (?:(?!<(?P=raw))[\s\S]){{0,20000}}? </(?P=raw)>
    | </?(?:{_TAGS}) (?:\s+[\w-]+=[^<>]{{0,1000}})? \s?/?>
    | \{{\{{[<%] [\s\S]{{0,1000}}? [>%]\}}\}} | \{{% .{{0,300}}? %\}}    # templates
    | !\[{_LABEL}\]{_TARGET} | (?P<target> \]{_TARGET} | (?<=[^\s\d\]])\]\[[\w .-]{{0,60}}\] )
    | \[\^[\w-]+\] | (?<=[^\s\d])(?<!\][-–])\[\d{{1,3}}\]    # notes, unlike "at [45]-[46]"
    | (?<=[-*]\s)\[[ xX]\]    # check boxes
    | \x1b\[[\d;]{{0,20}}[a-z]    # a terminal's colours
    | \[(?:mailto|cid|image):[^\]]{{0,400}}\]
    | <(?:https?|ftp|mailto):[^\s<>]+>
    | \b(?:(?:https?|ftp|file)://|www\.)
      (?:[^\s<>()\[\]"`|]|\([^\s()]{{0,100}}\))+ (?<![.,;:!?'*_”’])
    | &(?:nbsp|[mn]dash|hellip|[lr][sd]quo|quot|[lg]t|\#\d+); | (?P<ampersand> &amp; ) )""",
    re.VERBOSE | re.IGNORECASE,
)
_EMPHASIS = re.compile(
    r"(?<![\w*])(\*{1,3}|_{1,3}|~~)(?![\s*_])"
    r"(?:[^\n]|\n(?![ \t\r]*\n)){1,600}?(?<![\s*_])(\1)(?![\w*])"
)
_ADDRESS_OR_PATH = re.compile(
    r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?<![^\s(\"'])[~.]{0,2}(?:/[\w.-]+){2,}"
)
_TIMESTAMP = re.compile(
    rf"(?:{DATE}(?:[ T,]+{CLOCK})?|{CLOCK})(?:\.\d+)? ?(?:{ZONE})?", re.IGNORECASE
)


@dataclass
class Markup:
    masked: list[Range] = field(default_factory=list)
    literals: list[Range] = field(default_factory=list)
    creation: date | None = None


def find_markup(text: str) -> Markup:
    markup = Markup()
    _read_front_matter(text, markup)
    markup.masked += _fenced_code(text)
    text = blanked(text, markup.masked)
    has_end_marks = any(mark in text for mark in "|#\\")
    for pattern in (_LINE_MARKS, _LINE_END_MARKS) if has_end_marks else (_LINE_MARKS,):
        markup.masked += (match.span() for match in pattern.finditer(text) if match[0])
    for match in _ATOM.finditer(text):
        _read_atom(match, markup)
    for _ in ("outer", "inner"):
        text = blanked(text, (*markup.masked, *markup.literals), _TAKEN)
        if not any(mark in text for mark in "*_~"):
            break
        markup.masked += (match.span(n) for match in _EMPHASIS.finditer(text) for n in (1, 2))
    if "@" in text or "/" in text:
        markup.literals += (match.span() for match in _ADDRESS_OR_PATH.finditer(text))
    return markup


def _read_front_matter(text: str, markup: Markup) -> None:
    """Keep the title, and take the date. A date of modification is not the creation date."""
    if not (front := _FRONT_MATTER.match(text)):
        return
    fields = {match[1].lower(): match for match in _FRONT_FIELD.finditer(front[0])}
    if not fields:
        return
    title = fields["title"].span(2) if "title" in fields else (0, 0)
    markup.masked += (0, title[0]), (title[1], front.end())
    for stamp in (find_stamp(fields[key][2]) for key in _FRONT_DATES if key in fields):
        if stamp and (day := stamp.unambiguous_day()):
            markup.creation = stamp.moment(day)
            return


def _fenced_code(text: str) -> Iterator[Range]:
    opening = None
    for fence in _FENCE.finditer(text):
        if opening is None:
            opening = fence
        elif fence[1].startswith(opening[1]) and not fence[2].strip():
            if _ADMONITION.match(opening[2]):
                yield from (opening.span(), fence.span())
            else:
                yield opening.start(), fence.end()
            opening = None


def _read_atom(match: re.Match[str], markup: Markup) -> None:
    start, end = match.span()
    if match["escape"]:
        markup.masked.append((start, start + 1))
        markup.literals.append((start + 1, end))
    elif match["ampersand"]:
        markup.masked.append((start + 1, end))
    elif code := match["code"]:
        # Newswire quotes ``like this'', and `like this'.
        if not re.search(r"''|\s$", code):
            markup.masked += (start, match.start("code")), (match.end("code"), end)
            if not _TIMESTAMP.fullmatch(code):
                markup.literals.append(match.span("code"))
    elif match["target"]:
        if (opening := _opening_bracket(match.string, start)) is not None:
            markup.masked += (opening, opening + 1), (start, end)
    else:
        markup.masked.append((start, end))


def _opening_bracket(text: str, closing: int) -> int | None:
    depth = 0
    for index in range(closing, max(closing - 600, -1), -1):
        depth += (text[index] == "]") - (text[index] == "[")
        if depth == 0:
            return index
    return None
