"""The subject of a verb, where a sentence is plain enough to show it without a parser."""

import re
from itertools import pairwise

from ..data.segment import Range
from .cut import FAR
from .prose import PREPOSITIONS, Prose, Verb

SUBORDINATORS = frozenset(
    "after although as because before if once since though unless until when while".split()
)
_LINKS = "|".join(sorted(PREPOSITIONS | SUBORDINATORS))
_CLAUSE_EDGE = re.compile(
    rf"[;:|—]\s*|\b(?:and|but|that|where|{'|'.join(sorted(SUBORDINATORS))})\s+|,\s+"
)
_LEAD_IN = re.compile(
    rf"""(?: [\W\d]+
    | (?i: {_LINKS} | however | [a-z]+(?:ly|ed|ing) | also | later | last | next | meanwhile )\b
      (?:[^,]|,\s*(?=\d))* ,
    | (?i:on|in|by)\s (?:\d\d?\s)? (?:[A-Z][a-z]+\s)? (?:\d\d?,?\s)? \d{{4}}\b
    | (?:\w+\s){{1,2}}(?:hour|day|week|month|year)s?\s(?:later|earlier)\b
    | (?:But|And|Then|Later|Subsequently)\b )*""",
    re.VERBOSE,
)
_NOUN_END = re.compile(r"\s*(?:[,(]|\s(?:who|which|that)\s|$)")
_NO_NOUN = re.compile(rf"(?i:{_LINKS}|who|which|there|and|but)\b")
_COORDINATOR = re.compile(r"(?:[,;]|\b(?:and|but)(?:\s(?:in|on)(?:\s[A-Z\d]\w*){1,3})?)\s+$")
_INNER_CLAUSE = re.compile(r":|\b(?:although|because|if|that|when|where|which|while|who)\b")
_MOST_WORDS = 9


def subject_of(prose: Prose, verb: Verb) -> Range | None:
    """Return the words before the first verb of a clause, less what leads up to them."""
    text, first = prose.text, prose.sentence(verb.start, verb.end)[0]
    start = first
    if earlier := prose.verbs(first, verb.start):
        if is_coordinated(prose, verb):
            is_plain = all(_continues(prose, *pair) for pair in pairwise([*earlier, verb]))
            return subject_of(prose, earlier[0]) if is_plain else None
        edges = [*_CLAUSE_EDGE.finditer(text, earlier[-1].end, verb.start)]
        if not edges:
            return None
        start = edges[-1].end()
    lead_in = _LEAD_IN.match(text, start, verb.start)
    start = lead_in.end() if lead_in else start
    stop = _NOUN_END.search(text, start, verb.start)
    end = stop.start() if stop else start
    is_noun = 0 < len(text[start:end].split()) <= _MOST_WORDS and not _NO_NOUN.match(text, start)
    return (start, end) if is_noun else None


def is_coordinated(prose: Prose, verb: Verb) -> bool:
    """Whether it shares the subject of a verb before it: *came, saw and won*."""
    return bool(_COORDINATOR.search(prose.text, max(verb.start - FAR, 0), verb.start))


def _continues(prose: Prose, verb: Verb, following: Verb) -> bool:
    """Not if another subject may stand between them: "we left when Bo, the cook, came"."""
    between = prose.text[verb.end : following.start].rstrip()
    ends_aside = between.endswith(",") and between.count(",") > 1
    return is_coordinated(prose, following) and not (ends_aside or _INNER_CLAUSE.search(between))
