"""The words without which a clause would claim more than its source does."""

import re

_DOUBTS = r"""alleg\w+ | reportedly | apparently | supposedly | purported\w* | accus\w+
    | suspect(?:s|ed) | claim(?:s|ed|ing) | den(?:y|ies|ied|ying) | rumou?r\w* | believe[sd]?
    | (?:am|are|was|were)\s+told\s+that
    | contend(?:s|ed) | (?:submit|submitt|maintain|assert|argu|complain|insist)(?:s|es|ed)\s+that"""
_FLAGS = re.VERBOSE | re.IGNORECASE
#: Reaches to the end of its sentence.
_DOUBT = re.compile(rf"\b(?:{_DOUBTS})\b", _FLAGS)
#: Reaches to the end of its clause.
_HEDGE = re.compile(
    rf"""n['’]t\b | \b(?: {_DOUBTS} | not(?!\ only) | never | no(?!\.) | neither | nor | cannot
    | if | unless | whether | possibly | probably | perhaps
    | will | would | could | might | (?-i:may) | should | (?:is|are|was|were)\ due\ to
    | (?:expected|scheduled|set|likely|about|failed|refused|plan\w*|intend\w*|said|thought)\ to
    )\b""",
    _FLAGS,
)
_TRAILING = re.compile(rf"[^;]*,[^,;]{{0,60}}\b(?:{_DOUBTS})(?=\W*$)", _FLAGS)
#: How a clause with a subject of its own begins.
SUBJECT = r"(?:(?:the|an?|he|she|it|they|we|his|her|its|their|our)\s|[A-Z])"
_STRONG_PAUSES = r";|:(?!\d)|\||\b(?:but|although|while|because|so)\b"
_STRONG_PAUSE = re.compile(_STRONG_PAUSES)
_PAUSE = re.compile(
    rf"{_STRONG_PAUSES}|,(?!\d)|—|\s[-–]+\s|\b(?:after|since|following|when|and(?=\s{SUBJECT}))\b"
)


def hedged_before(lead_in: str, statement: str) -> int:
    """Count the characters before a statement that it must keep: "Police allege that"."""
    is_own_clause = lead_in.split()[-1:] == ["and"] and re.match(SUBJECT, statement)
    for pause, hedge in ((_PAUSE, _HEDGE), (_STRONG_PAUSE, _DOUBT))[bool(is_own_clause) :]:
        if hedge.search(clause := pause.split(lead_in)[-1]):
            return len(clause.lstrip())
    return 0


def hedged_after(rest: str) -> int:
    """Count those of the rest of its sentence: ", prosecutors allege"."""
    doubt = _TRAILING.match(rest)
    return doubt.end() if doubt else 0


def hedges_verb(between: str) -> bool:
    """Whether what stands between a subject and its verb must be kept: "did not stop and"."""
    return bool(_HEDGE.search(_STRONG_PAUSE.split(between)[-1]))
