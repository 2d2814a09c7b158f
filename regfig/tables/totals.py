"""Rows of totals and averages, which must never pass for cases."""

import re
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from regfig.tables.cells import Row, is_missing, is_number
from regfig.tables.faults import TableFault, shown
from regfig.tables.grid import END, Grid
from regfig.tables.numbers import readings
from regfig.tables.table import Column

_TOTAL = r"(?:grand |sub-?)?(?:totals?|totale|totaal|sum|summe|somme|soma|suma|(?:ins)?gesamt)"
_STATISTIC = (
    r"mean|average|avg|median|mittelwert|moyenne|m[eé]dia|overall|all|n|count|(?:min|max)(?:imum)?"
    r"|range|var(?:iance)?|s\.?[de]\.?|sem|std"
    r"|(?:std?|standard)\.? ?(?:dev(?:iation)?|err(?:or)?)\.?"
)
_LABEL = re.compile(rf"(?:(?P<total>{_TOTAL})|{_STATISTIC})(?: \(.*\))?:?", re.IGNORECASE)
_Columns = list[Column | TableFault]
_Statistic = Callable[[Column], object]
_CENTRAL: tuple[_Statistic, ...] = (np.sum, np.mean, np.median)
#: By how their labels start.
_OTHERS: dict[str, tuple[_Statistic, ...]] = {
    "n|count": (len,),
    "min": (np.min,),
    "max": (np.max,),
    "range": (np.ptp,),
    "var": (partial(np.var, ddof=1), np.var),
    r"s\.?e|st.*err": (lambda values: np.std(values, ddof=1) / len(values) ** 0.5,),
    r"s\.?d|st": (partial(np.std, ddof=1), np.std),
}
_SUBTOTAL = re.compile(r"\b(?:sub-?)?total\b", re.IGNORECASE)
_MOST_SUMMARY_ROWS = 12
# With fewer numbers than this, one can be the sum of the others by chance.
_LEAST_EVIDENCE = 8
# Printed summaries are rounded, but a row with no label needs firmer proof.
_LABELLED_TOLERANCE = 0.01
_UNLABELLED_TOLERANCE = 1e-4


def without_totals(grid: Grid, read: Callable[[Grid], _Columns]) -> tuple[Grid, _Columns]:
    """The cases alone, and their columns. The first row that sums up those above it ends them."""
    for above, row in reversed(list(_summary_splits(grid))):
        if _summarises(row, columns := read(above)):
            grid = above
            break
    else:
        columns = read(grid)
    _refuse_totals(grid, columns)
    return grid, columns


def _summary_splits(grid: Grid) -> Iterator[tuple[Grid, Row]]:
    """Each of the last rows that is labelled like Total or Mean, upwards, with those above it."""
    for _ in range(min(_MOST_SUMMARY_ROWS, len(grid.lines) - 2)):
        last = [column[column.rfind(END) + 1 :].strip() for column in grid.columns]
        label, *rest = [cell for cell in last if not is_missing(cell)] or [""]
        if not (_LABEL.fullmatch(label) and all(map(is_number, rest))):
            break
        if f"{END}{label}{END}" in END + grid.columns[last.index(label)]:
            break
        row = grid.lines[-1], last
        columns = [column[: column.rfind(END)] for column in grid.columns]
        grid = Grid(grid.names, columns, grid.lines[:-1])
        yield grid, row


def _summarises(row: Row, columns: _Columns) -> bool:
    """Whether the numbers bear the label out, since SD is also a state and Average a grade."""
    line, cells = row
    label = next(cell for cell in cells if not is_missing(cell))
    named, borne_out = _named_by(label), []
    for cell, column in zip(cells, columns, strict=True):
        numbers = _numbers(column)
        if numbers is None or not is_number(cell):
            continue
        if len(known := numbers[np.isfinite(numbers)]) > 1:
            with np.errstate(all="ignore"):
                statistics = np.array([statistic(known) for statistic in named])
                near = (np.isclose(statistics, v, rtol=_LABELLED_TOLERANCE) for v in readings(cell))
                borne_out.append(any(map(np.any, near)))
    # One column can bear out a sum, but a case named Max may well tie for the largest value in one.
    if borne_out and (any if named == _CENTRAL else all)(borne_out):
        return True
    if (match := _LABEL.fullmatch(label)) and match["total"]:
        message = f"the row {shown(label)} looks like a total, but does not add up"
        raise TableFault(line, message, "remove it, or rename it if it is a case")
    return False


def _refuse_totals(grid: Grid, columns: _Columns) -> None:
    """Refuses subtotals, and an unlabelled row at either end that sums up the others."""
    numbers = [found for column in columns if (found := _numbers(column)) is not None]
    rows = len(grid.lines)
    for row, others in ((rows - 1, slice(-1)), (0, slice(1, None))):
        sums = sum(_is_sum(column[row], column[others]) for column in numbers)
        filled = sum(not np.isnan(column[row]) for column in numbers)
        if rows > 3 and sums >= min(filled, 2) and sums * rows >= _LEAST_EVIDENCE:
            raise TableFault(grid.lines[row], "this row is the total of the others", "remove it")
    given = [column for column in numbers if not np.isnan(column[-1])]
    # A designed experiment may end on its centre, so at least one mean must not be a round number.
    if (
        len(given) > 1
        and all(_is_mean(column[-1], column[:-1]) for column in given)
        and any(column[-1] != round(column[-1], 1) for column in given)
    ):
        raise TableFault(grid.lines[-1], "this row is the mean of the others", "remove it")
    for text, column in zip(grid.columns, columns, strict=True):
        # The plain search is far quicker than the pattern, and nearly always finds nothing.
        suspect = _numbers(column) is None and "total" in text.lower()
        if suspect and (match := _SUBTOTAL.search(text)):
            row = text.count(END, 0, match.start())
            if any(_is_sum(other[row], other[:row], labelled=True) for other in numbers):
                message = "this row is a total of the rows above"
                raise TableFault(grid.lines[row], message, "remove the rows of totals")


def _named_by(label: str) -> tuple[_Statistic, ...]:
    named = (found for start, found in _OTHERS.items() if re.match(start, label, re.IGNORECASE))
    return next(named, _CENTRAL)


def _numbers(column: Column | TableFault) -> Column | None:
    return column if isinstance(column, np.ndarray) and column.dtype != object else None


def _is_sum(value: float, parts: Column, *, labelled: bool = False) -> bool:
    with np.errstate(all="ignore"):
        if not abs(np.nansum(parts) - value) < _UNLABELLED_TOLERANCE * abs(value):
            return False
        if labelled:
            return len(parts) > 1
        # In a doubling series, too, each value is the sum of those before it.
        return bool(np.nanmin(parts) >= 0 and not np.isclose(2 * np.nanmax(parts), value))


def _is_mean(value: float, parts: Column) -> bool:
    known = parts[np.isfinite(parts)]
    with np.errstate(all="ignore"):
        varied = len(known) > 2 and np.ptp(known) > 0
        return bool(varied and np.isclose(known.mean(), value, rtol=1e-7))
