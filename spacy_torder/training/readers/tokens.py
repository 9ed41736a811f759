"""Running text from corpora that keep only tokens."""

from collections.abc import Hashable, Iterable

from ...data.segment import Range

_TREEBANK = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "``": "“", "''": "”", "`": "‘"}
_NO_SPACE_BEFORE = frozenset(", . ; : ? ! % ) ] ” ' ’ 's ’s n't 're 've 'll 'd 'm".split())
_NO_SPACE_AFTER = frozenset("( [ “ ‘ $".split())


class Detokenizer:
    """Collects sentences, one to a paragraph, and remembers each token's place by its key."""

    def __init__(self) -> None:
        self.text = ""
        self.places: dict[Hashable, Range] = {}

    def add_sentence(self, tokens: Iterable[tuple[Hashable, str]]) -> None:
        gap = "\n\n" if self.text else ""
        for key, token in tokens:
            if word := _TREEBANK.get(token, token).strip():
                self.text += "" if gap == " " and word in _NO_SPACE_BEFORE else gap
                self.places[key] = len(self.text), len(self.text) + len(word)
                self.text += word
                gap = "" if word in _NO_SPACE_AFTER else " "

    def range_of(self, keys: Iterable[Hashable]) -> Range | None:
        places = [self.places[key] for key in keys if key in self.places]
        return (min(places)[0], max(places)[1]) if places else None
