"""The rows under the header, checked for shape and stored by column."""

import re
from array import array
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from regfig.tables.cells import Row, is_text
from regfig.tables.faults import TableFault, shown
from regfig.tables.header import SAMPLE_ROWS, find_header

_MOST_ROWS = 5_000_000
_MOST_COLUMNS = 5_000
# Ends each cell of a stored column. A file that holds this character is refused earlier.
END = "\0"
_BATCH = 512
_NOTE = re.compile(r"#(?!N/?A)|\*|(sources?|notes?|quelle|fuente|fonte)\b", re.IGNORECASE)


class Grid(NamedTuple):
    """Each column is one string, since a string a cell would take ten times the memory."""

    names: list[str]
    columns: list[str]
    lines: "array[int]"


def collect(rows: Iterator[Row], *, spaced: bool) -> Grid:
    filled = (row for row in rows if row[1] and (row[1][0].strip() or "".join(row[1]).strip()))
    sample = list(islice(filled, SAMPLE_ROWS))
    if not sample:
        raise TableFault(0, "the file is empty")
    if max(len(cells) for _, cells in sample) > _MOST_COLUMNS:
        raise TableFault(sample[0][0], f"the table has more than {_MOST_COLUMNS:,} columns")
    header = find_header(sample, spaced=spaced)
    names = [" ".join(name.split()) for name in header.names]
    cases = _cases(chain(sample[header.start :], filled), header.names, sample[header.place][1])
    pieces: list[list[str]] = [[] for _ in names]
    lines = array("i")
    while batch := list(islice(cases, _BATCH)):
        numbers, cells = zip(*batch, strict=True)
        lines.extend(numbers)
        if len(lines) > _MOST_ROWS:
            raise TableFault(lines[_MOST_ROWS], f"the table has more than {_MOST_ROWS:,} rows")
        for piece, column in zip(pieces, zip(*cells, strict=True), strict=True):
            piece.append(END.join(column))
    if not lines:
        raise TableFault(sample[header.place][0], "there are no rows under the header")
    return Grid(names, [END.join(pieces.pop(0)) for _ in names], lines)


def _cases(rows: Iterator[Row], names: list[str], header: list[str]) -> Iterator[Row]:
    """Leaves out repeats of the header, comments, and notes below the table."""
    width = len(names)
    named = max((k + 1 for k, name in enumerate(names) if name.strip()), default=0)
    # Rows of text alone are held back: they are notes if no case follows them.
    held: list[Row] = []
    for row in rows:
        cells = row[1]
        if cells == header:
            continue
        if len(cells) != width or not cells[-1]:
            if width > 1 and _is_note(cells, width):
                if not cells[0].startswith("#"):
                    held.append(row)
                continue
            row = _fitted(row, width, named)
        if held:
            yield from (_fitted(earlier, width, named) for earlier in held)
            held.clear()
        yield row
    # A name whose values are all missing is still a case.
    yield from (r for r in held if len(r[1]) == width and not _reads_as_prose(r[1][0]))


def _is_note(cells: list[str], width: int) -> bool:
    if not is_text(cells[0]):
        return False
    if len(cells) != width and _NOTE.match(cells[0]):
        return True
    return not "".join(cells[1:]).strip() or (len(cells) != width and all(map(is_text, cells)))


def _reads_as_prose(cell: str) -> bool:
    return bool(_NOTE.match(cell)) or len(cell.split()) > 2


def _fitted(row: Row, width: int, named: int) -> Row:
    line, cells = row
    if len(cells) >= named and not "".join(cells[width:]).strip():
        return line, cells[:width] + [""] * (width - len(cells))
    hint = (
        "give every column a cell, with NA for a missing value"
        if len(cells) < width
        else "quote a cell that holds the separator, or name the separator with separator="
    )
    count = f"{len(cells)} cell{'' if len(cells) == 1 else 's'}"
    raise TableFault(
        line, f"the row that starts {shown(cells[0])} has {count}, but the header has {named}", hint
    )
