"""Rows of totals and averages, which must never pass for cases."""

import re
from array import array

import numpy as np

from regfig.tables.cells import is_missing, is_number
from regfig.tables.faults import TableFault, shown
from regfig.tables.grid import END, Grid
from regfig.tables.table import Column

_LABEL = re.compile(
    r"(?:grand |sub-?)?(?:totals?|totale|totaal|sum|summe|somme|soma|suma|gesamt|insgesamt|mean"
    r"|average|avg|median|mittelwert|moyenne|média|overall|sd|std\.? ?dev)(?: \(.*\))?:?",
    re.IGNORECASE,
)
_SUBTOTAL = re.compile(r"(?:^|(?<=\0)|(?<= ))(?:sub-?)?total\b", re.IGNORECASE)
# With fewer numbers than this, the last can be the sum of the others by chance.
_LEAST_EVIDENCE = 8
# Printed totals are rounded.
_TOLERANCE = 1e-3


def without_summary_rows(grid: Grid) -> Grid:
    """Cuts off last rows labelled Total or Mean, unless that label also names earlier cases."""
    while len(grid.lines) > 2:
        last = [column[column.rfind(END) + 1 :].strip() for column in grid.columns]
        labels = [(k, cell) for k, cell in enumerate(last) if not is_missing(cell)]
        if not labels or not _LABEL.fullmatch(labels[0][1]):
            break
        index, label = labels[0]
        if f"{END}{label}{END}" in END + grid.columns[index]:
            break
        if not all(is_number(cell) for _, cell in labels[1:]):
            break
        columns = [column[: column.rfind(END)] for column in grid.columns]
        grid = Grid(grid.names, columns, array("i", grid.lines[:-1]))
    return grid


def refuse_totals(grid: Grid, columns: list[Column | TableFault]) -> None:
    """Refuses a subtotal, and a last row that is the sum of the others under any label or none."""
    arrays = [column for column in columns if isinstance(column, np.ndarray)]
    numbers = [column for column in arrays if column.dtype != object]
    rows = len(grid.lines)
    matches = _sums(numbers, rows - 1)
    filled = sum(not np.isnan(column[-1]) for column in numbers)
    if rows > 3 and matches == filled and matches * rows >= _LEAST_EVIDENCE:
        raise TableFault(grid.lines[-1], "this row is the total of the rows above", "remove it")
    for text, column in zip(grid.columns, columns, strict=True):
        if not (isinstance(column, np.ndarray) and column.dtype == object):
            continue
        if "total" in text.lower() and (match := _SUBTOTAL.search(text)):
            row = text.count(END, 0, match.start())
            if row > 1 and _sums(numbers, row):
                message = f"the row {shown(column[row])} is a total of the rows above"
                raise TableFault(grid.lines[row], message, "remove the rows of totals")


def _sums(numbers: list[Column], row: int) -> int:
    """In how many columns the entry at `row` is the sum of those before it."""
    with np.errstate(all="ignore"):
        return sum(
            bool(abs(np.nansum(column[:row]) - column[row]) < _TOLERANCE * abs(column[row]))
            and np.count_nonzero(np.nan_to_num(column[:row])) > 1
            for column in numbers
        )
