"""A document's words as arrays. White space has no part in them, so rewrapping changes nothing."""

from collections.abc import Iterable, Sequence
from weakref import WeakKeyDictionary

import numpy as np
from spacy.strings import get_string_id
from spacy.tokens import Doc

from ..data.segment import Range, blanked
from ..extensions.sentences import find_sentence_starts
from ..extensions.structure import structure_of
from .arrays import Bools, Ints

N_SHAPES = 8
#: The shapes of words that do not open their sentence. 0 is lower case or punctuation.
CAPITALISED, CAPITALS, _DIGITS = 1, 2, 3

_BYTE_ORDER_MARK = get_string_id("\ufeff")
_STEM_LETTERS = 5
_CLAUSE_BREAKS = np.array(
    [
        get_string_id(word)
        for word in ", ; : and but or then when while after before until who which that".split()
    ],
    np.uint64,
)
_COLUMNS: list[int | str] = [
    "IDX",
    "LENGTH",
    "LOWER",
    "IS_SPACE",
    "IS_TITLE",
    "IS_UPPER",
    "IS_DIGIT",
]
_layouts: WeakKeyDictionary[Doc, "Layout"] = WeakKeyDictionary()


class Layout:
    """Each array has one entry for each word, which is a token that is no white space or markup."""

    def __init__(self, doc: Doc) -> None:
        table = doc.to_array(_COLUMNS).reshape(len(doc), len(_COLUMNS))
        structure, offsets = structure_of(doc), table[:, 0].astype(np.int64)
        #: The text with its markup blanked.
        self.text = blanked(doc.text, structure.masked)
        self.n_tokens = len(doc)
        is_word = (table[:, 3] == 0) & (table[:, 2] != _BYTE_ORDER_MARK)
        is_word &= ~_covered(structure.masked, offsets, offsets + table[:, 1].astype(np.int64))
        self.tokens: Ints = np.flatnonzero(is_word)
        self.lower = table[self.tokens, 2]
        starts, lengths, _, _, title, upper, digit = table[self.tokens].astype(np.int64).T
        self.starts: Ints = starts
        self.ends: Ints = starts + lengths
        first_tokens = find_sentence_starts(doc.text, offsets, structure)
        opens_sentence = np.zeros(len(self) + 1, np.int64)
        opens_sentence[np.searchsorted(self.tokens, first_tokens)] = 1
        self.sentences: Ints = np.cumsum(opens_sentence[:-1]) - 1
        self.clauses: Ints = np.cumsum(np.isin(self.lower, _CLAUSE_BREAKS)) + self.sentences
        # The encoder is uncased, and cannot tell "May" from "may".
        case = np.select([digit > 0, title > 0, upper > 0], [_DIGITS, CAPITALISED, CAPITALS])
        self.shapes: Ints = case + 4 * opens_sentence[:-1]

    def __len__(self) -> int:
        return len(self.tokens)

    def stems(self, offsets: Iterable[tuple[int, int]]) -> Ints:
        """Give each range of characters a number, the same to those that start alike."""
        starts = [self.text[start:end][:_STEM_LETTERS].lower() for start, end in offsets]
        return np.unique(starts, return_inverse=True)[1]

    def words_at(self, offsets: Iterable[tuple[int, int]]) -> tuple[Ints, Ints]:
        """Return the first word of each range of characters, and the word after its last."""
        starts, ends = np.array(list(offsets), np.int64).reshape(-1, 2).T
        first = np.searchsorted(self.ends, starts, "right").clip(max=len(self) - 1)
        return first, np.maximum(np.searchsorted(self.starts, ends), first + 1)


def _covered(ranges: Sequence[Range], starts: Ints, ends: Ints) -> Bools:
    firsts, lasts = np.array([(-1, -1), *ranges]).T
    is_covered: Bools = ends <= lasts[np.searchsorted(firsts, starts, "right") - 1]
    return is_covered


def layout_of(doc: Doc) -> Layout:
    layout = _layouts.get(doc)
    if layout is None or layout.n_tokens != len(doc):
        layout = _layouts[doc] = Layout(doc)
    return layout


def forget_layout(doc: Doc) -> None:
    _layouts.pop(doc, None)
