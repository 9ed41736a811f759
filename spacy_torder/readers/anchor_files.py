"""Files of anchors: spreadsheets, the table of Reimers et al., and TimeML with `tanchor`."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ..timex.periods import anchor_of
from .options import InputFile, InputOptions, Note
from .registry import input_format
from .streams import MAX_PIECE, check_size
from .tables.delimited import text_table
from .tables.sheets import TOP_ROWS, Row, Table, has_any, position_of
from .tables.workbook import workbook_tables
from .timeml.markup import parse_xml

_COLUMNS = {
    "document": ("document", "doc", "documentid", "docid", "file"),
    "event": ("event", "eventid", "eid"),
    "anchor": ("anchor", "tanchor", "timeanchor"),
}
_EVENT_TIMES_COLUMNS = {"document": 0, "event": 4, "anchor": 7}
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


def read_anchor_file(path: Path, encoding: str, note: Note) -> list[Entry | Unreadable]:
    try:
        check_size(path.stat().st_size, MAX_PIECE, "The file")
        with path.open("rb") as stream:
            file = InputFile(stream, str(path), InputOptions(encoding=encoding), note)
            entries = list(_entries(path, file))
    except ValueError as error:
        raise ValueError(f"{path}: {str(error).replace(str(path), 'The file')}") from None
    if not entries:
        raise ValueError(f"{path} holds no events.")
    return entries


def _entries(path: Path, file: InputFile) -> Iterator[Entry | Unreadable]:
    if input_format(path) == "timeml":
        yield from _timeml_entries(path)
    elif path.suffix.lower() in _OTHER_WORKBOOKS:
        raise ValueError("Save this spreadsheet as .xlsx or .csv.")
    elif input_format(path) == "xlsx":
        for table in workbook_tables(file, _rate, enough=len(_COLUMNS)):
            yield from _table_entries(table)
    else:
        with text_table(file, _rate, skip_spaces=True) as table:
            yield from _table_entries(table)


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


def _table_entries(table: Table) -> Iterator[Entry | Unreadable]:
    header = table.header
    rows: Iterable[Row] = table.below
    if _is_event_times_row(header.cells):
        # This table has no header, so what stands above is a title or a broken row.
        broken = (row for row in table.above if sum(map(bool, row.cells)) > 2)
        columns, rows = _EVENT_TIMES_COLUMNS, chain(broken, [header], rows)
    else:
        columns = {column: _position(column, header.cells) for column in _COLUMNS}
    for row in rows:
        place = f"{table.name}:{row.line}"
        try:
            yield Entry(place, *_values(row, columns, len(header.cells)), is_event=True)
        except ValueError as error:
            yield Unreadable(place, str(error))


def _values(row: Row, columns: dict[str, int], width: int) -> tuple[str, str, str]:
    if row.fault:
        raise ValueError(row.fault)
    cells, at = [cell.strip() for cell in row.cells], columns["anchor"]
    # People type "(after 1998-01-01, before 1998-02-01)" into CSV without quote marks.
    while any(cells[at + 1 :]) and (at == width - 1 or cells[at].count("(") > cells[at].count(")")):
        cells[at : at + 2] = [f"{cells[at]}, {cells[at + 1]}"]
    if len(cells) <= max(columns.values()) or any(cells[width:]):
        raise ValueError(f"The row has {len(cells)} cells, where {width} are expected.")
    for column in ("document", "event"):
        if not cells[columns[column]]:
            raise ValueError(f"The {column} cell is empty.")
    return cells[columns["document"]], cells[columns["event"]], cells[at]


def _rate(cells: list[str]) -> int:
    """Count the columns that a row names."""
    if _is_event_times_row(cells):
        return len(_COLUMNS)
    return sum(has_any(names, cells) for names in _COLUMNS.values())


def _is_event_times_row(cells: list[str]) -> bool:
    """Match `document, sentence number, token number, "event", id, instance, "time", anchor`."""
    return (
        len(cells) >= 8
        and cells[1][:1].isdigit()
        and has_any(["event"], [cells[3]])
        and has_any(["time"], [cells[6]])
    )


def _position(column: str, header: list[str]) -> int:
    if (position := position_of(_COLUMNS[column], header)) is None:
        raise ValueError(
            f"There is no {column!r} column. One of the first {TOP_ROWS} rows must name "
            f"the columns document, event and anchor."
        )
    return position
