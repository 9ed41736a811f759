"""The year that a heading gives to its section: "2016: the last season", "The best of 2023"."""

from ..grammar.expressions import Point, Year
from ..lexicon.tokens import BREAK, Tokens
from ..lexicon.units import Unit
from ..select.finder import Found

HEADING_WORDS = 12
#: A line with one of these is a row, an item, a notice, or speaks of other years than its own.
_NOT_IN_HEADINGS = frozenset(
    {"|", "©", "copyright", "(", "since", "before", "after", "until", "from", "to", "pre", "post"}
)


def heading_year(tokens: Tokens, found: list[Found], index: int) -> int | None:
    """Return the number of a year that is the only date of a heading."""
    item = found[index]
    year = item.expression
    if not isinstance(year, Year) or year.unit is not Unit.YEAR or year.lacks_century:
        return None
    start, end = item.start, item.end
    while tokens.word(start - 1) != BREAK and end - start <= HEADING_WORDS:
        start -= 1
    while tokens.word(end) != BREAK and end - start <= HEADING_WORDS:
        end += 1
    words = tokens.words[start:end]
    if len(words) > HEADING_WORDS or not (words[0][0].isalnum() and words[-1][-1].isalnum()):
        return None
    neighbours = found[max(index - 1, 0) : index + 2]
    dates = sum(start <= n.start < end and isinstance(n.expression, Point) for n in neighbours)
    if dates > 1 or not _NOT_IN_HEADINGS.isdisjoint(words):
        return None
    return 1 - year.number if year.before_christ else year.number
