"""The words around a reading."""

from ..lexicon import context_words
from ..lexicon.time_words import word_set
from ..lexicon.tokens import DASH, Tokens

_RANGE_WORDS = word_set(f"- {DASH} / to and or through")


class Phrase:
    """A reading's place in its text."""

    def __init__(self, tokens: Tokens, start: int, end: int) -> None:
        self.tokens, self.start, self.end = tokens, start, end
        self.first, self.last = tokens.words[start], tokens.words[end - 1]
        self.before, self.after = tokens.word(start - 1), tokens.word(end)

    @property
    def ends_here(self) -> bool:
        if self.after == "-":
            return not self.tokens.word(self.end + 1).isalpha()
        return self.after in context_words.FUNCTION_WORDS or not self.after[-1].isalnum()

    @property
    def precedes_plural(self) -> bool:
        is_plural = self.after.endswith("s") and not self.after.endswith(("ss", "is", "us"))
        return not self.ends_here and (is_plural or self.after in ("people", "men", "women"))

    @property
    def follows_name(self) -> bool:
        index = self.start - 1
        return (
            self.tokens.is_capitalised(index)
            and not self.tokens.starts_sentence(index)
            and self.before not in context_words.FUNCTION_WORDS
        )

    @property
    def precedes_name(self) -> bool:
        return self.tokens.is_capitalised(self.end) and not self.ends_here

    @property
    def reads_as_clock(self) -> bool:
        """Whether "1800 hours" is a time of day here, and no length of time."""
        if self.after == "of" and self.tokens.word(self.end + 1) not in ("the", "that"):
            return False
        if self.before in ("at", "until", "till", "by", "from", "between", "before", "since"):
            return True
        if self.before not in ("about", "around", "approximately"):
            return False
        is_at = self.tokens.word(self.start - 2) == "at"
        return is_at or not self.has_before(context_words.ACCUMULATING, 6)

    @property
    def event_of_day(self) -> str | None:
        """The last word of "the morning of the accident"."""
        noun = self.end + 1 + (self.tokens.word(self.end + 1) in context_words.DETERMINERS)
        is_named = self.first == "the" and self.after == "of"
        word = self.tokens.word(noun)
        return word if is_named and word in context_words.DAY_EVENTS else None

    def has_before(self, words: frozenset[str], reach: int) -> bool:
        return not words.isdisjoint(self.tokens.words[max(self.start - reach, 0) : self.start])

    @property
    def is_in_date_range(self) -> bool:
        word = self.tokens.word
        return (
            self.before in _RANGE_WORDS and word(self.start - 2) in context_words.CALENDAR_NAMES
        ) or (self.after in _RANGE_WORDS and word(self.end + 1) in context_words.CALENDAR_NAMES)
