"""A column of cells as numbers, with decimal points or decimal commas."""

import re
from collections.abc import Iterable, Sequence
from math import nan

import numpy as np
from numpy.typing import NDArray

from regfig.tables.cells import UNIT, is_missing, is_number
from regfig.tables.faults import TableFault, shown
from regfig.tables.grid import END

_OTHER = {".": ",", ",": "."}
_SYMBOLS = re.compile(r"[%$€£¥]")
# What may group thousands, besides the other mark.
_GAP = "'’ \u00a0\u2009\u202f"
_GRAMMAR = {
    mark: re.compile(
        rf"[-+]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{other}{_GAP}]\d{{2,3}})*[{other}{_GAP}]\d{{3}})"
        rf"(?:[{mark}]\d*)?|[{mark}]\d+)(?:e[-+]?\d+)?|[-+]?(?a:inf(?:inity)?)",
        re.IGNORECASE,
    )
    for mark, other in _OTHER.items()
}
_TO_PYTHON = {
    mark: str.maketrans({mark: ".", **dict.fromkeys(other + _GAP)})
    for mark, other in _OTHER.items()
}
# A mark that cannot be grouping thousands: not before exactly three digits, or after 0 or four.
_DECIMAL = {
    mark: re.compile(
        rf"[{mark}](?:(?:\d{{1,2}}|\d{{4,}})(?![\d.,])|\d+[eE]|(?<=\d{{4}}.)\d|(?<!\d\d.)(?<=0.)\d"
        rf"|(?<!\d.)\d|(?<=[{other}]\d{{3}}.)\d)|[{other}]\d{{3}}[{other}]\d{{3}}"
    )
    for mark, other in _OTHER.items()
}
_GROUPED_TWICE = {mark: re.compile(rf"\{other}\d{{3}}\{other}\d") for mark, other in _OTHER.items()}
# Stands in for a missing value. Reading a file has taken out its carriage returns.
_BLANK = "\r"
_NOT_PLAIN = {mark: re.compile(rf"[^0-9eE+\-{mark} \0{_BLANK}]") for mark in _OTHER}
_NO_DIGITS = re.compile(r"\0([^\0\d]*)(?=\0)")
_NEARLY = re.compile(rf"(?:[<>~≈≤≥]=?|about|ca\.?)? ?[-+]?[\d.,]*\d ?(?:{UNIT})?|\([\d.,]+\)", re.I)
# Enough cells to tell a column of numbers from one of text.
_SAMPLE = 2000


def holds_numbers(cells: Sequence[str]) -> bool:
    """Whether a quarter or more of the cells with a value are numbers, or nearly so."""
    spread = cells[:: len(cells) // _SAMPLE + 1]
    present = [cell.strip() for cell in spread if not is_missing(cell)]
    present = present or [cell.strip() for cell in set(cells) if not is_missing(cell)]
    numbers = sum(is_number(cell) or _is_nearly_number(cell) for cell in present)
    return 4 * numbers >= len(present)


def decimal_marks(column: str) -> set[str]:
    """The marks that some cell of the column can only be using as its decimal mark."""
    if "." not in column and "," not in column:
        return set()
    # Without its own mark, a column can only prove it by grouping twice with the other.
    return {
        mark
        for mark, pattern in _DECIMAL.items()
        if (pattern if mark in column else _GROUPED_TWICE[mark]).search(column)
    }


def missing_markers(column: str) -> set[str]:
    """The cells that stand for a missing value, as they are written."""
    return {cell for cell in set(_NO_DIGITS.findall(f"{END}{column}{END}")) if is_missing(cell)}


def plain_numbers(column: str, mark: str, blanks: Iterable[str] = ()) -> NDArray[np.float64] | None:
    """The column, if every cell is a bare number or missing. This is ten times quicker."""
    padded = f"{END}{column}{END}"
    for blank in blanks:
        # Neighbouring cells share an end, so one pass replaces only every other one.
        for _ in range(2):
            padded = padded.replace(f"{END}{blank}{END}", f"{END}{_BLANK}{END}")
    if _NOT_PLAIN[mark].search(padded):
        return None
    cells = padded[1:-1].replace(_BLANK, "nan").replace(mark, ".").split(END)
    try:
        return np.fromiter(map(float, cells), np.float64, len(cells))
    except ValueError:
        return None


def to_numbers(
    cells: Sequence[str], mark: str | None, name: str, lines: Sequence[int]
) -> NDArray[np.float64]:
    """With no `mark`, a cell that reads differently under the two conventions is a fault."""
    numbers = np.empty(len(cells))
    symbols: list[str] | None = None
    for row, cell in enumerate(cells):
        if is_missing(cell):
            numbers[row] = nan
            continue
        found = _SYMBOLS.findall(cell)
        symbols = found if symbols is None else symbols
        bare = _bare(cell)
        value = _number(bare, mark or ".")
        if mark is None and ("," in bare or "." in bare) and is_number(cell):
            raise _ambiguous(lines[row], name, cell.strip(), bare)
        if value is None or found != symbols:
            raise _not_number(lines[row], name, cell.strip(), mark, readable=value is not None)
        numbers[row] = value
    return numbers


def readings(cell: str) -> list[float]:
    """Every number that the cell could be."""
    return [value for mark in ".," if (value := _number(_bare(cell), mark)) is not None]


def _bare(cell: str) -> str:
    return _SYMBOLS.sub("", cell).strip().replace("−", "-")


def _number(cell: str, mark: str) -> float | None:
    return float(cell.translate(_TO_PYTHON[mark])) if _GRAMMAR[mark].fullmatch(cell) else None


def _is_nearly_number(cell: str) -> bool:
    return len(cell) < 40 and cell.count(".") < 2 and bool(_NEARLY.fullmatch(cell))


def _ambiguous(line: int, name: str, cell: str, bare: str) -> TableFault:
    point, comma = _number(bare, "."), _number(bare, ",")
    if point is None or comma is None:
        return _not_number(line, name, cell, None, readable=False)
    return TableFault(
        line,
        f"{shown(cell)} in column '{name}' could be {point:g} or {comma:g}",
        f"say which with decimal='.' (for {point:g}) or decimal=',' (for {comma:g})",
    )


def _not_number(line: int, name: str, cell: str, mark: str | None, readable: bool) -> TableFault:
    where = f"{shown(cell)} in column '{name}'"
    if readable:
        return TableFault(line, f"{where} is not in the unit of the first number", "use one unit")
    if mark and _number(cell, _OTHER[mark]) is not None:
        message = f"{where} does not use the decimal mark '{mark}'"
        return TableFault(line, message, "use one mark throughout, or name it with decimal=")
    return TableFault(
        line,
        f"{where} is not a number",
        "write a number or NA, remove a row of units or totals, "
        f"or read the column as labels with text=[{name!r}]",
    )
