"""What a paragraph's style makes of it: a heading, or an item with a number that Word counts."""

import re
from collections.abc import Iterator

from .package import Element, Package, attribute, find, is_on, value

_BODY_TEXT = 9
_ROMAN = [
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"),
    (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
]  # fmt: skip


class Styles:
    def __init__(self, package: Package) -> None:
        self._styles = _by(package.part("styles"), "style", "styleId")

    def name(self, paragraph: Element) -> str:
        style = self._styles.get(value(paragraph, "pPr/pStyle"))
        return (value(style, "name") or "").lower()

    def setting(self, paragraph: Element, path: str) -> str | None:
        """Return a paragraph's own property, or else the one that it inherits."""
        holders = (paragraph, *self.lineage(value(paragraph, "pPr/pStyle")))
        return next(filter(None, (value(holder, f"pPr/{path}") for holder in holders)), None)

    def heading_level(self, paragraph: Element) -> int | None:
        if named := re.fullmatch(r"title|heading (\d)", self.name(paragraph)):
            return int(named[1] or 1)
        level = _integer(self.setting(paragraph, "outlineLvl"), _BODY_TEXT)
        return level + 1 if level < _BODY_TEXT else None

    def lineage(self, style_id: str | None) -> Iterator[Element]:
        seen = set()
        while style_id in self._styles and style_id not in seen:
            seen.add(style_id)
            yield self._styles[style_id]
            style_id = value(self._styles[style_id], "basedOn")


class Numbering:
    """Counts paragraphs in the order in which it is shown them."""

    def __init__(self, package: Package, styles: Styles) -> None:
        part = package.part("numbering")
        self._styles = styles
        self._lists = _by(part, "num", "numId")
        self._definitions = _by(part, "abstractNum", "abstractNumId")
        #: Lists with one definition share their counts, which are kept by level.
        self._counts: dict[Element, dict[int, int]] = {}
        self._begun: set[Element] = set()

    def label(self, paragraph: Element) -> str:
        """Return the next number as Word shows it, such as `12.` or `(a)`, or a bullet."""
        listed = self._lists.get(self._styles.setting(paragraph, "numPr/numId"))
        definition = None if listed is None else self._definition(listed)
        if listed is None or definition is None:
            return ""
        overrides, levels = _by(listed, "lvlOverride", "ilvl"), _by(definition, "lvl", "ilvl")
        for key, override in overrides.items():
            if (level := find(override, "lvl")) is not None:
                levels[key] = level
        depth = self._depth(paragraph, levels)
        counts = self._counts.setdefault(definition, {})
        restart = value(overrides.get(str(depth)), "startOverride")
        if restart and listed not in self._begun:
            counts.pop(depth, None)
        self._begun.add(listed)
        for above in range(depth):
            counts.setdefault(above, _integer(value(levels.get(str(above)), "start"), 0))
        level = levels.get(str(depth))
        first = _integer(restart or value(level, "start"), 0)
        counts[depth] = counts.get(depth, first - 1) + 1
        for below in [n for n in counts if n > depth]:
            if value(levels.get(str(below)), "lvlRestart") != "0":
                del counts[below]
        if value(level, "numFmt") == "bullet":
            return "-"

        def shown(place: re.Match[str]) -> str:
            index = int(place[1]) - 1
            style = None if is_on(level, "isLgl") else value(levels.get(str(index)), "numFmt")
            return _numeral(counts.get(index, 1), style or "decimal")

        return re.sub(r"%(\d)", shown, value(level, "lvlText") or "").strip()

    def _definition(self, listed: Element) -> Element | None:
        definition = self._definitions.get(value(listed, "abstractNumId"))
        if link := value(definition, "numStyleLink"):
            linked = (d for d in self._definitions.values() if value(d, "styleLink") == link)
            return next(linked, definition)
        return definition

    def _depth(self, paragraph: Element, levels: dict[str | None, Element]) -> int:
        depth = self._styles.setting(paragraph, "numPr/ilvl")
        if depth is None and (style := value(paragraph, "pPr/pStyle")):
            depth = next(
                (key for key, lvl in levels.items() if value(lvl, "pStyle") == style), None
            )
        return min(_integer(depth, 0), 8)


def _by(parent: Element, tag: str, key: str) -> dict[str | None, Element]:
    return {attribute(child, key): child for child in parent.iterchildren(f"{{*}}{tag}")}


def _integer(text: str | None, default: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 6 else default


def _numeral(number: int, style: str) -> str:
    text = "" if style == "none" else str(number)
    if style.endswith("Letter") and number:
        repeats, letter = divmod(number - 1, 26)
        text = chr(ord("a") + letter) * (repeats + 1)
    elif style.endswith("Roman"):
        text = ""
        for size, letters in _ROMAN:
            repeats, number = divmod(number, size)
            text += letters * repeats
    return text.upper() if style.startswith("upper") else text
