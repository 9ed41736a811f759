"""Files of anchors: spreadsheets, the table of Reimers et al., and TimeML with `tanchor`."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ..timex.periods import anchor_of
from .names import Format, format_of
from .reading import MAX_PIECE, check_size, decoded
from .sheets import TOP_ROWS, Row, text_rows, workbook_sheets
from .timeml import parse_xml

_COLUMNS = {
    "document": ("document", "doc", "documentid", "docid", "file"),
    "event": ("event", "eventid", "eid"),
    "anchor": ("anchor", "tanchor", "timeanchor"),
}
_OTHER_WORKBOOKS = (".xls", ".ods", ".numbers")


class Entry(NamedTuple):
    """An event or a time expression, with its anchor as written."""

    #: The file and line.
    place: str
    document: str
    name: str
    anchor: str
    is_event: bool = True


class Unreadable(NamedTuple):
    place: str
    cause: str


def read_anchor_file(path: Path, encoding: str = "utf-8") -> list[Entry | Unreadable]:
    try:
        check_size(path.stat().st_size, MAX_PIECE, "The file")
        entries = list(_entries(path, encoding))
    except ValueError as error:
        raise ValueError(f"{path}: {str(error).replace(str(path), 'The file')}") from None
    if not entries:
        raise ValueError(f"{path} holds no events.")
    return entries


def _entries(path: Path, encoding: str) -> Iterator[Entry | Unreadable]:
    if format_of(path) is Format.TIMEML:
        yield from _timeml_entries(path)
    elif path.suffix.lower() in _OTHER_WORKBOOKS:
        raise ValueError("Save this spreadsheet as .xlsx or .csv.")
    elif path.suffix.lower() == ".xlsx":
        sheets = dict(workbook_sheets(path))
        rated = {name: _rate(_header(rows).cells) for name, rows in sheets.items()}
        # Sheets of notes are passed over. If no sheet has all columns, the best says what it lacks.
        for name in (name for name in sheets if rated[name] == max(rated.values())):
            yield from _table_entries(sheets[name], f"{path}[{name}]")
    else:
        with path.open("rb") as stream, decoded(stream, encoding) as text:
            lines = list(text)
        if any("\0" in line for line in lines):
            raise ValueError("It holds NUL bytes: it is not text, or needs an --encoding.")
        yield from _table_entries(list(text_rows(lines, _rate)), str(path))


def _timeml_entries(path: Path) -> Iterator[Entry]:
    root = parse_xml(path)
    if root.find(".//EVENT[@tanchor]") is None:
        raise ValueError("No EVENT has a tanchor attribute.")
    document = (root.findtext("DOCID") or "").strip() or path.stem
    for element in root.iter("EVENT", "TIMEX3"):
        get = element.get
        is_point = element.tag == "TIMEX3" and get("type", "DATE").upper() in ("DATE", "TIME")
        anchor = get("tanchor") or (anchor_of(get("value", "")) if is_point else None)
        name = get("eid") or get("tid") or "".join(element.itertext())
        place = f"{path}:{element.sourceline}"
        yield Entry(place, document, name, str(anchor or ""), element.tag == "EVENT")


def _table_entries(rows: Sequence[Row], name: str) -> Iterator[Entry | Unreadable]:
    header = _header(rows)
    if _is_event_times_row(header.cells):
        columns, top = {"document": 0, "event": 4, "anchor": 7}, 0
    else:
        columns, top = _columns(header.cells), header.line
    for row in rows:
        is_repeated_header = top and row.cells == header.cells
        if row.line > top and (row.fault or any(row.cells)) and not is_repeated_header:
            place = f"{name}:{row.line}"
            try:
                yield Entry(place, *_values(row, columns, len(header.cells)), is_event=True)
            except ValueError as error:
                yield Unreadable(place, str(error))


def _values(row: Row, columns: dict[str, int], width: int) -> tuple[str, str, str]:
    if row.fault:
        raise ValueError(row.fault)
    cells, at = list(row.cells), columns["anchor"]
    # People type "(after 1998-01-01, before 1998-02-01)" into CSV without quote marks.
    while any(cells[at + 1 :]) and (at == width - 1 or cells[at].count("(") > cells[at].count(")")):
        cells[at : at + 2] = [f"{cells[at]}, {cells[at + 1]}"]
    if len(cells) <= max(columns.values()) or any(cells[width:]):
        raise ValueError(f"The row has {len(cells)} cells, where {width} are expected.")
    for column in ("document", "event"):
        if not cells[columns[column]]:
            raise ValueError(f"The {column} cell is empty.")
    return cells[columns["document"]], cells[columns["event"]], cells[at]


def _header(rows: Sequence[Row]) -> Row:
    return max(rows[:TOP_ROWS], key=lambda row: _rate(row.cells), default=Row(0, []))


def _rate(cells: list[str]) -> int:
    """Count the columns that a row names."""
    if _is_event_times_row(cells):
        return len(_COLUMNS)
    return sum(not set(names).isdisjoint(map(_key, cells)) for names in _COLUMNS.values())


def _is_event_times_row(cells: list[str]) -> bool:
    return (
        len(cells) >= 8
        and (_key(cells[3]), _key(cells[6])) == ("event", "time")
        and cells[1].isdigit()
    )


def _columns(header: list[str]) -> dict[str, int]:
    keys, columns = [_key(cell) for cell in header], {}
    for column, names in _COLUMNS.items():
        name = next((name for name in names if name in keys), None)
        if name is None:
            raise ValueError(
                f"There is no {column!r} column. One of the first {TOP_ROWS} rows must name "
                f"the columns document, event and anchor."
            )
        if keys.count(name) > 1:
            raise ValueError(f"Two columns are named {name!r}.")
        columns[column] = keys.index(name)
    return columns


def _key(cell: str) -> str:
    return re.sub(r"[\W_]+", "", cell).casefold()
