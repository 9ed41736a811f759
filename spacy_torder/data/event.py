"""The grammatical attributes of an event."""

from dataclasses import dataclass

HYPOTHETICAL = "hypothetical"


@dataclass(frozen=True)
class Event:
    """TimeML's attributes of an event instance.

    `polarity` is `NEG` for a negated event. `modality` is `None` for an event that the text
    asserts; otherwise it is the modal verb, or `hypothetical` for a wish, plan or condition.
    """

    tense: str = "NONE"
    aspect: str = "NONE"
    polarity: str = "POS"
    modality: str | None = None

    @property
    def is_factual(self) -> bool:
        """Whether the text says that the event happened, is happening or will happen."""
        return self.polarity != "NEG" and self.modality is None
