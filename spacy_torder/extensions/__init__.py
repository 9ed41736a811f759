"""The attributes that the pipeline adds to `Doc` and `Span`."""

from functools import partial

from spacy.tokens import Doc, Span

from ..order.timeline import Timeline
from ..order.torders import Torders
from .begins import get_clock, get_window
from .chronology import get_chronology
from .dct import creation_date, creation_time, fill_dct, set_dct
from .groups import producer_of, set_group, user_group
from .links import get_links, set_links
from .report import notebook_page
from .structure import set_day_first, structure_of
from .values import fill, get_evidence, get_value, given, set_value
from .views import DocMentions

__all__ = [
    "creation_time",
    "fill",
    "fill_dct",
    "given",
    "producer_of",
    "register_extensions",
    "set_day_first",
    "set_group",
    "structure_of",
    "user_group",
]


def register_extensions() -> None:
    """Add the attributes. Components and readers call this; it is safe to call again."""
    if Doc.has_extension("torders"):
        return
    for name in ("timex", "event", "anchor"):
        getter, setter = partial(get_value, name=name), partial(_set_value, name)
        Span.set_extension(name, getter=getter, setter=setter, force=True)
    Span.set_extension("anchor_score", getter=partial(get_value, name="score"), force=True)
    Span.set_extension("anchor_evidence", getter=get_evidence, force=True)
    Span.set_extension("window", getter=get_window, force=True)
    Span.set_extension("clock", getter=get_clock, force=True)
    Doc.set_extension("chronology", getter=get_chronology, force=True)
    Doc.set_extension("dct", getter=creation_date, setter=set_dct, force=True)
    Doc.set_extension("tlinks", getter=get_links, setter=set_links, force=True)
    Doc.set_extension("timeline", getter=_timeline, force=True)
    Doc.set_extension("torders", getter=_torders)


def _set_value(name: str, span: Span, value: object) -> None:
    set_value(span, name, value)


def _timeline(doc: Doc) -> Timeline[Span]:
    return Timeline(DocMentions(doc), partial(notebook_page, doc))


def _torders(doc: Doc) -> Torders[Span]:
    return Torders(DocMentions(doc))
