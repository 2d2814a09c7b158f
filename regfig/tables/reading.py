"""`read_table`: from a path to a table."""

import os
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path

from regfig.tables.columns import Point, read_columns
from regfig.tables.delimited import SPACES, is_spaced, split_text
from regfig.tables.faults import TableFault
from regfig.tables.grid import END, Grid, collect
from regfig.tables.missing import similar_file
from regfig.tables.table import Column, Table, find_column
from regfig.tables.totals import without_totals
from regfig.tables.workbook import SIGNATURES, split_workbook

_MOST_BYTES = 500_000_000
# Every figure reads its data afresh, and parsing costs fifty times as much as hashing.
_MOST_REMEMBERED = 4
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": SPACES}
_ENCODING_HINT = "save it as UTF-8, or name its encoding, as in encoding='cp1252' or 'utf-16'"


def read_table(
    path: str | os.PathLike[str],
    *,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    sheet: str | int | None = None,
    text: str | Iterable[str] = (),
) -> Table:
    """Reads delimited text or a workbook. The options are needed only where a file is ambiguous.

    Numbers become float arrays with NaN for missing, and labels become object arrays with None.
    `sheet` is a name, or a position from 1. `text` names columns to keep as labels.
    """
    name = Path(path).as_posix()
    try:
        if decimal not in (None, ".", ","):
            raise TableFault(0, f"decimal must be '.' or ',', not {decimal!r}")
        named = (text,) if isinstance(text, str) else tuple(text)
        columns, rows = _parse(_File(Path(path)), encoding, separator, decimal, sheet, named)
    except TableFault as fault:
        raise fault.at(name) from None
    own = {key: c if isinstance(c, TableFault) else c.copy() for key, c in columns.items()}
    return Table(own, name, rows)


class _File:
    """A file's content, equal to any other with the same bytes. It gives them up when read."""

    def __init__(self, path: Path) -> None:
        self._content = _read_bytes(path)
        self._digest = sha256(self._content).digest()

    def __hash__(self) -> int:
        return hash(self._digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _File) and self._digest == other._digest

    def take(self) -> bytes:
        content, self._content = self._content, b""
        return content


@lru_cache(maxsize=_MOST_REMEMBERED)
def _parse(
    file: _File,
    encoding: str | None,
    separator: str | None,
    decimal: str | None,
    sheet: str | int | None,
    text: tuple[str, ...],
) -> tuple[dict[str, Column | TableFault], int]:
    grid, point = _read_grid(file, encoding, separator, decimal, sheet)
    labels = [find_column(one, grid.names) for one in text]
    read = partial(read_columns, decimal=decimal, point=point, text=labels)
    grid, columns = without_totals(grid, read)
    return _by_name(grid, columns), len(grid.lines)


def _read_grid(
    file: _File,
    encoding: str | None,
    separator: str | None,
    decimal: str | None,
    sheet: str | int | None,
) -> tuple[Grid, Point]:
    """The cells, and how far this kind of file says that a point is the decimal mark."""
    content = file.take()
    if content.startswith(SIGNATURES):
        return collect(split_workbook(content, sheet, decimal or "."), spaced=False), "certain"
    if sheet is not None:
        raise TableFault(0, "sheet= was given, but this is not a workbook")
    if separator is not None:
        separator = _SEPARATOR_NAMES.get(separator, separator)
        if len(separator) != 1 or separator in '"\r\n':
            raise TableFault(0, f"separator must be one character, not {separator!r}")
    decoded = _decode(content, encoding or "utf-8-sig")
    del content
    rows, separator = split_text(decoded, separator)
    # Semicolons come from places that write a thousand as 1.000.
    return collect(rows, spaced=is_spaced(separator)), "unsure" if separator == ";" else "usual"


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > _MOST_BYTES:
                raise TableFault(0, f"the file is larger than {_MOST_BYTES // 10**6} MB")
            return file.read()
    except FileNotFoundError:
        raise TableFault(0, "no such file", similar_file(path)) from None
    except OSError as error:
        raise TableFault(0, f"cannot read the file: {error.strerror}") from None


def _decode(content: bytes, encoding: str) -> str:
    try:
        text = content.decode(encoding)
    except LookupError:
        raise TableFault(0, f"there is no encoding '{encoding}'", _ENCODING_HINT) from None
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        message = f"the file is not {encoding.removesuffix('-sig').upper()} text"
        raise TableFault(line, message, _ENCODING_HINT) from None
    if END in text:
        line = text.count("\n", 0, text.index(END)) + 1
        raise TableFault(line, "the file is not UTF-8 text: it holds a zero byte", _ENCODING_HINT)
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _by_name(grid: Grid, columns: list[Column | TableFault]) -> dict[str, Column | TableFault]:
    named: dict[str, Column | TableFault] = {}
    counts = Counter(grid.names)
    for index, (name, column) in enumerate(zip(grid.names, columns, strict=True)):
        if name and counts[name] > 1:
            named[name] = TableFault(0, f"{counts[name]} columns are named '{name}'", "rename them")
        elif name:
            named[name] = column
        elif grid.columns[index].strip(f"{END} \t"):
            fallback = f"column {index + 1}" if named else "row"
            named[fallback + "_" * (fallback in counts)] = column
    return named
