"""The `torder_timex` component."""

from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.training import Example

from .. import extensions
from ..data.segment import Structure
from ..data.timex import Timex
from ..scoring.timexes import score_timexes
from ..timex.periods import anchor_of
from ..timex.value import type_of

if TYPE_CHECKING:
    from ..timex.tagging import ParsedText, TimeMention

KEY = "timexes"
_TOKEN_ANNOTATION = ("TAG", "POS", "MORPH", "LEMMA", "DEP", "ENT_IOB")


@Language.factory(
    "torder_timex",
    default_config={"narrative": None, "day_first": False},
    assigns=["doc.spans"],
    default_score_weights={"timex_strict_f": 0.0, "timex_relaxed_f": 0.0, "timex_value_f": 1.0},
)
def make_timex(nlp: Language, name: str, narrative: bool | None, day_first: bool) -> "TimexTagger":
    return TimexTagger(narrative=narrative, day_first=day_first)


class TimexTagger:
    """Find English time expressions and give each its TIMEX3 value.

    Sets `doc.spans["timexes"]`, with `span._.timex` and `span._.anchor`, and `doc._.dct` from a
    dateline if it is unset. Needs no model. After `torder_tagger`, it combines that component's
    spans with its own. Spans that the user set are kept and given values.

    >>> import spacy
    >>> nlp = spacy.blank("en")
    >>> _ = nlp.add_pipe("torder_timex")
    >>> doc = nlp("It ran from May to July 1998.")
    >>> [span._.timex.value for span in doc.spans["timexes"]]
    ['1998-05', '1998-07']

    narrative: whether a bare "in March" takes its year from the story (`True`) or from the
        creation date (`False`). `None` finds out from the text.
    day_first: whether 03/04/2021 is in April, where the text's other dates do not tell.
    """

    def __init__(self, *, narrative: bool | None = None, day_first: bool = False) -> None:
        extensions.register_extensions()
        self.narrative = narrative
        self.day_first = day_first

    def __call__(self, doc: Doc) -> Doc:
        # Every spaCy pipeline imports this module, so the grammar is loaded on first use.
        from ..timex.select.marked_spans import MarkedSpan
        from ..timex.tagging import ParsedText

        extensions.register_extensions()  # An unpickled component has skipped its constructor.
        if self.day_first:
            extensions.set_day_first(doc)
        text = doc.text
        shown = extensions.structure_of(doc, text)
        parsed = ParsedText(text, shown, narrative=self.narrative)
        extensions.fill_dct(doc, shown.creation or parsed.dateline())
        structure = extensions.structure_of(doc, text)
        if (group := extensions.user_group(doc, KEY)) is not None:
            _complete(doc, group, parsed, structure)
            return doc
        proposals = None
        if extensions.producer_of(doc, KEY) == "tagger":
            proposals = [MarkedSpan(s.start_char, s.end_char, s.label_) for s in doc.spans[KEY]]
        mentions = parsed.mentions(extensions.creation_time(doc), proposals, structure)
        placed = _place(doc, mentions)
        extensions.set_group(doc, KEY, [span for span, _ in placed], "timex")
        for span, timex in placed:
            _fill(span, timex)
        return doc

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, float | None]:
        return score_timexes(examples)


def _complete(doc: Doc, group: SpanGroup, parsed: "ParsedText", structure: Structure) -> None:
    from ..timex.select.marked_spans import MarkedSpan

    spans = list(group)
    given = {n: timex for n, span in enumerate(spans) if (timex := extensions.given(span, "timex"))}
    meanings = parsed.meanings(
        extensions.creation_time(doc),
        [MarkedSpan(span.start_char, span.end_char, span.label_) for span in spans],
        {n: timex.value for n, timex in given.items()},
        structure,
    )
    for n, (span, meaning) in enumerate(zip(spans, meanings, strict=True)):
        timex = given.get(n) or (meaning.timex if meaning else None)
        if not span.label_:
            is_read = meaning is not None and meaning.timex.value == (timex and timex.value)
            span.label_ = meaning.label if meaning and is_read else type_of(timex)
            group[n] = span  # type: ignore[index]
        _fill(span, timex)


def _fill(span: Span, timex: Timex | None) -> None:
    extensions.fill(span, "timex", timex)
    is_point = timex is not None and span.label_ in ("DATE", "TIME")
    extensions.fill(span, "anchor", anchor_of(timex.value) if timex and is_point else None)


def _place(doc: Doc, mentions: list["TimeMention"]) -> list[tuple[Span, Timex]]:
    """Put mentions on tokens. Values are stored by offset, so no two may get the same span."""
    spans = [_covering_span(doc, mention) for mention in mentions]
    shared = {left.end - 1 for left, right in pairwise(spans) if left.end > right.start}
    # spaCy takes the full stop of "0630Z." for that of an abbreviation.
    stopped = {
        span.end - 1
        for span, mention in zip(spans, mentions, strict=True)
        if span.end_char == mention.end + 1 and span[-1].text.endswith(".")
    }
    if (shared or stopped) and _has_only_tokens(doc):
        _split_tokens(doc, shared | stopped, {edge for m in mentions for edge in (m.start, m.end)})
        spans = [_covering_span(doc, mention) for mention in mentions]
    placed: dict[tuple[int, int], tuple[Span, Timex]] = {}
    for span, mention in zip(spans, mentions, strict=True):
        start, end = span.start, span.end
        for extent in ((start, end), (start, min(end + 1, len(doc))), (max(start - 1, 0), end)):
            if extent not in placed:
                placed[extent] = Span(doc, *extent, mention.label), mention.timex
                break
    return list(placed.values())


def _covering_span(doc: Doc, mention: "TimeMention") -> Span:
    span = doc.char_span(mention.start, mention.end, alignment_mode="expand")
    assert span is not None
    return span


def _has_only_tokens(doc: Doc) -> bool:
    """Tell whether tokens can be split without spoiling what another component has set."""
    return not (
        any(doc.has_annotation(name) for name in _TOKEN_ANNOTATION)
        or doc.tensor.size
        or any(key != KEY for key in doc.spans)
    )


def _split_tokens(doc: Doc, indices: set[int], offsets: set[int]) -> None:
    with doc.retokenize() as retokenizer:
        for token in (doc[index] for index in indices):
            cuts = [0, *(n for n in range(1, len(token)) if token.idx + n in offsets), len(token)]
            pieces = [token.text[start:end] for start, end in pairwise(cuts)]
            retokenizer.split(token, pieces, heads=[(token, n) for n in range(len(pieces))])
