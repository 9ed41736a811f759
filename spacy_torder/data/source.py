"""An annotated text as plain data, by character offset: what every reader produces."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from .happening import Chronicle
from .link import Link
from .mention import Mention
from .segment import Structure

#: How TimeML writes a creation date that is not known.
UNKNOWN_DATE = "XXXX-XX-XX"
#: What a reader had to leave out, as (kind, reason).
Skipped = tuple[str, str]


@dataclass(frozen=True)
class Source:
    """A list of mentions that is `None` was not annotated; an empty one is complete."""

    name: str
    text: str
    dct: str | None = None
    events: list[Mention] | None = None
    timexes: list[Mention] | None = None
    signals: list[Mention] | None = None
    links: list[Link] | None = None
    #: Links under other label sets than the pipeline's own, by the name of the set.
    other_links: dict[str, list[Link]] = field(default_factory=dict)
    #: Parts of the annotation that the source lacks, and that must be neither learnt nor scored.
    unlabelled: set[str] = field(default_factory=set)
    skipped: list[Skipped] = field(default_factory=list)
    #: What the file showed and the text alone does not, such as its pages.
    structure: Structure = Structure()
    #: Labels for the story head.
    chronicle: Chronicle | None = None
    #: Where it was read, for messages: the file, and the line if that holds many documents.
    place: str = field(default="", compare=False, repr=False)

    @property
    def is_annotated(self) -> bool:
        return self.events is not None or self.timexes is not None

    @property
    def creation_day(self) -> date | None:
        """The day of `dct`, once a reader has written that in ISO 8601."""
        return date.fromisoformat(self.dct[:10]) if self.dct else None

    def without_annotation(self) -> "Source":
        lists: dict[str, Any] = dict.fromkeys(("events", "timexes", "signals", "links"))
        return replace(self, **lists, other_links={}, unlabelled=set(), skipped=[])

    def words(self, mention: Mention) -> str:
        return self.text[mention.start : mention.end]

    def mentions(self) -> list[Mention]:
        """Return the events and time expressions in text order."""
        both = [*(self.events or ()), *(self.timexes or ())]
        return sorted(both, key=lambda mention: (mention.start, mention.end))
