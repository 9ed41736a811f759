"""The words around a reading."""

from . import cues
from .lexer import DASH, Tokens
from .lexicon import word_set

_RANGE_WORDS = word_set(f"- {DASH} / to and or through")


class Site:
    """A reading's place in its text."""

    def __init__(self, tokens: Tokens, start: int, end: int) -> None:
        self.tokens, self.start, self.end = tokens, start, end
        self.first, self.last = tokens.words[start], tokens.words[end - 1]
        self.before, self.after = tokens.word(start - 1), tokens.word(end)

    @property
    def ends_phrase(self) -> bool:
        if self.after == "-":
            return not self.tokens.word(self.end + 1).isalpha()
        return self.after in cues.FUNCTION_WORDS or not self.after[-1].isalnum()

    @property
    def precedes_plural(self) -> bool:
        is_plural = self.after.endswith("s") and not self.after.endswith(("ss", "is", "us"))
        return not self.ends_phrase and (is_plural or self.after in ("people", "men", "women"))

    @property
    def follows_name(self) -> bool:
        index = self.start - 1
        return (
            self.tokens.is_capitalised(index)
            and not self.tokens.starts_sentence(index)
            and self.before not in cues.FUNCTION_WORDS
        )

    @property
    def precedes_name(self) -> bool:
        return self.tokens.is_capitalised(self.end) and not self.ends_phrase

    @property
    def is_in_date_range(self) -> bool:
        word = self.tokens.word
        return (self.before in _RANGE_WORDS and word(self.start - 2) in cues.CALENDAR_NAMES) or (
            self.after in _RANGE_WORDS and word(self.end + 1) in cues.CALENDAR_NAMES
        )
