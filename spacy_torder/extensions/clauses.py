"""Enough of an event's sentence to understand it, found without a parser."""

from bisect import bisect_right
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span, Token

from .sentences import sentence_starts

# In words. A clause passes a boundary while it has too few for a subject or an object.
_FEWEST_BEFORE, _MOST_BEFORE = 2, 12
_FEWEST_AFTER, _MOST_AFTER = 2, 10

_PAUSES = frozenset((",", ";", ":", "—", "–", "--", "(", ")"))
_CONJUNCTIONS = frozenset(
    ("although", "because", "but", "if", "though", "unless", "when", "whereas", "while")
)
_RELATIVES = frozenset(("which", "who", "whose", "where"))
_NO_SUBJECT = frozenset(
    "also and are be been but did do does had has have is n't never not then to was were "
    "which who will would".split()
)
_NO_ENDING = frozenset("a an and as at by for from in of on or that the to with".split())

_sentence_edges: WeakKeyDictionary[Doc, list[int]] = WeakKeyDictionary()


def clause_of(event: Span) -> Span:
    """Return the words around an event, within its sentence. They always include the event."""
    doc, edges = event.doc, _edges(event.doc)
    sentence = bisect_right(edges, event.start)
    start = _start(doc, event.start, edges[sentence - 1])
    return doc[start : _end(doc, event.end, edges[sentence])]


def _edges(doc: Doc) -> list[int]:
    edges = _sentence_edges.get(doc)
    if edges is None or edges[-1] != len(doc):
        edges = _sentence_edges[doc] = [0, *sentence_starts(doc).tolist(), len(doc)]
    return edges


def _start(doc: Doc, start: int, limit: int) -> int:
    words = subject_words = 0
    for i in range(start - 1, limit - 1, -1):
        token = doc[i]
        if words == _MOST_BEFORE or (subject_words >= _FEWEST_BEFORE and _is_pause(token)):
            break
        if _is_word(token):
            start, words = start if token.lower_ == "and" else i, words + 1
            if subject_words and token.lower_ in _CONJUNCTIONS:
                break
            subject_words += token.lower_ not in _NO_SUBJECT
        elif token.is_currency:
            start = i
    return start


def _end(doc: Doc, end: int, limit: int) -> int:
    words, has_paused = 0, False
    for i in range(end, limit):
        token = doc[i]
        begins_clause = token.lower_ in _CONJUNCTIONS or token.lower_ in _RELATIVES
        if words == _MOST_AFTER or token.text == ";":
            break
        if has_paused and (begins_clause or token.lower_ == "and"):
            break
        has_paused = has_paused or _is_pause(token)
        if words >= _FEWEST_AFTER and (begins_clause or _is_pause(token)):
            break
        if _is_word(token) or token.text == "%":
            words += 1
            if token.lower_ not in _NO_ENDING and not begins_clause:
                end = i + 1
    return end


def _is_word(token: Token) -> bool:
    return any(map(str.isalnum, token.text))


def _is_pause(token: Token) -> bool:
    if token.text == "-":
        # A dash, unless it joins two words.
        return token.i > 0 and token.nbor(-1).text_with_ws[-1].isspace()
    if token.text not in _PAUSES:
        return False
    # "3 March, 2020" and "3–5" hold no pause.
    following = (other for other in token.doc[token.i + 1 : token.i + 3] if not other.is_space)
    is_before_number = next(following, token).is_digit
    return not (is_before_number and token.text in ",–:")
