"""Deciding, for each column of a grid, between numbers and labels."""

import re
from collections.abc import Collection
from typing import Literal

import numpy as np

from regfig.tables.faults import TableFault
from regfig.tables.grid import END, Grid
from regfig.tables.numbers import (
    decimal_marks,
    holds_numbers,
    missing_markers,
    plain_numbers,
    to_numbers,
)
from regfig.tables.table import Column

#: Whether the point in `1.234` is a decimal mark, going by the kind of file alone.
Point = Literal["certain", "usual", "unsure"]

_NEVER_LABELS = frozenset({"", "#N/A", "<NA>", "n/a", "N/A"})
# Beside codes like these, NA is North America or Namibia.
_CODE = re.compile(r"(?!(?:NA|TRUE|FALSE|YES)$)[A-Z]{2,5}")
_ANSWERS = frozenset({"true", "false", "yes", "no", "na", ""})
# If this many characters of a column are plain numbers, the rest need not be looked at.
_HEAD = 1000


def read_columns(
    grid: Grid, *, decimal: str | None, point: Point, text: Collection[str]
) -> list[Column | TableFault]:
    numeric = {
        index: decimal_marks(column)
        for index, (name, column) in enumerate(zip(grid.names, grid.columns, strict=True))
        if name not in text and _holds_numbers(column)
    }
    in_file = set().union(*numeric.values())
    read: dict[int, Column | TableFault] = {}
    blanks = set(_NEVER_LABELS)
    for index, own in numeric.items():
        column = grid.columns[index]
        mark = decimal or _mark(column, own, in_file, point)
        markers = missing_markers(column)
        blanks.update(map(str.strip, markers))
        if mark and (plain := plain_numbers(column, mark, markers)) is not None:
            read[index] = plain
            continue
        try:
            read[index] = to_numbers(column.split(END), mark, grid.names[index], grid.lines)
        except TableFault as fault:
            read[index] = fault.with_traceback(None)
    return [
        read[index] if index in read else _labels(column, blanks)
        for index, column in enumerate(grid.columns)
    ]


def _holds_numbers(column: str) -> bool:
    head = column[: column.find(END, _HEAD)] if END in column[_HEAD:] else column
    return plain_numbers(head, ".") is not None or holds_numbers(column.split(END))


def _mark(column: str, own: set[str], in_file: set[str], point: Point) -> str | None:
    """The decimal mark that the column proves, or else the file; `None` if it stays open."""
    if point == "certain" and "." in column:
        return "."
    if len(own) == 2:
        # The commoner mark is taken as meant, so that the odd cell gets the blame.
        return max(".,", key=column.count)
    for marks in (own, in_file):
        if len(marks) == 1:
            return next(iter(marks))
    if "," in column:
        return None
    return None if "." in column and point == "unsure" else "."


def _labels(column: str, blanks: set[str]) -> Column:
    """A marker such as NA is a label, unless this file's number columns use it for missing."""
    cells = column.split(END)
    labels: dict[str, str | None] = {cell: cell.replace("\xa0", " ").strip() for cell in set(cells)}
    if any(label and _CODE.fullmatch(label) for label in labels.values()):
        blanks = blanks - {"NA"}
    elif {str(label).lower() for label in labels.values()} <= _ANSWERS:
        blanks = blanks | {"NA"}
    labels = {cell: None if label in blanks else label for cell, label in labels.items()}
    return np.array([labels[cell] for cell in cells], dtype=object)
