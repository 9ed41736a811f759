"""The days within which an event began."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Window:
    """From `first` to `last`, inclusive; `None` leaves an end open.

    `stated` says that the text dates the event: directly, by a heading, by exact arithmetic or as
    part of a dated scene. Otherwise the window is inferred from the events around it.
    """

    first: date | None = None
    last: date | None = None
    stated: bool = False

    def __post_init__(self) -> None:
        if self.first and self.last and self.first > self.last:
            raise ValueError(f"The window begins ({self.first}) after it ends ({self.last}).")
