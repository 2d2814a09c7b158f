"""Text cut into rows of cells, at a separator that is given or found."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from regfig.tables.cells import Row, is_number
from regfig.tables.faults import TableFault
from regfig.tables.header import SAMPLE_ROWS, find_header, usual_width

SPACES = " "
# Two spaces or more, for aligned columns whose cells hold single spaces.
_GAPS = "  "
_CANDIDATES = ("\t", ";", ",", "|", SPACES, _GAPS)
# A separator that is in no text, for a file of one column.
_NONE = "\x1f"
_WORD = re.compile(r'"((?:[^"]|"")*)"(?!\S)|(\S+)')
_DECLARATION = re.compile(r'"?sep=(.)"?\n')
# Text is cut into lines this many characters at a time, so that no second copy is held whole.
_BLOCK = 1 << 16
_BEST_SCORE = 3


def split_text(text: str, separator: str | None) -> tuple[Iterator[Row], str]:
    """The rows, and the separator that made them. `text` has only \\n for line ends."""
    if declared := _DECLARATION.match(text):
        text, separator = text[declared.end() - 1 :], separator or declared[1]
    separator = separator or _find_separator(text)
    return _rows(text, separator), separator


def is_spaced(separator: str) -> bool:
    return separator in (SPACES, _GAPS)


def _lines(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        *whole, last = text[start:end].split("\n")
        yield from [f"{line}\n" for line in whole]
        if last:
            yield last
        start = end


def _rows(text: str, separator: str) -> Iterator[Row]:
    if is_spaced(separator):
        for number, line in enumerate(_lines(text), 1):
            yield number, _words(line) if separator == SPACES else re.split(r"\s\s+", line.strip())
        return
    # A lenient reader would let one stray quote swallow the rest of the file in silence.
    padded = re.compile(rf'(?<=[^"\s{re.escape(separator)}]") +(?={re.escape(separator)}|$)', re.M)
    lines = _lines(padded.sub("", text) if '" ' in text else text)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for cells in reader:
            yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise TableFault(
            number,
            f"cannot read this row: {error}",
            'close each quoted cell, and double a quote inside one: "5"" nail"',
        ) from None


def _words(line: str) -> list[str]:
    if '"' not in line:
        return line.split()
    return [bare or quoted.replace('""', '"') for quoted, bare in _WORD.findall(line)]


def _find_separator(text: str) -> str:
    head = text[: text.find("\n", 4 * _BLOCK) + 1 or None]
    scores: dict[str, float] = {}
    for candidate in _CANDIDATES:
        if candidate in head:
            scores[candidate] = _score(head, candidate)
            if scores[candidate] == _BEST_SCORE:
                break
    best = max(scores, key=scores.__getitem__, default=_NONE)
    return best if scores.get(best) else _NONE


def _score(text: str, separator: str) -> float:
    """Up to a point each for rows of one width, for a header that fits them, and for numbers."""
    sample: list[Row] = []
    try:
        filled = (row for row in _rows(text, separator) if "".join(row[1]).strip())
        sample.extend(islice(filled, SAMPLE_ROWS))
    except TableFault:
        # The rows so far still count; if this separator wins, the real reading reports the fault.
        pass
    if not sample or usual_width(sample) < 2:
        return 0
    try:
        header = find_header(sample, spaced=is_spaced(separator))
    except TableFault:
        # A title alone above "1,5" and "2,5" heads one column of decimal commas.
        return 0 if len(sample[0][1]) == 1 and usual_width(sample) == 2 else 0.5
    if separator == "," and len(header.names) == 2 and len(sample[header.place][1]) == 1:
        return 0
    body = [cells for _, cells in sample[header.start : header.start + 20]] or [header.names]
    even = sum(len(cells) == len(header.names) for cells in body) / len(body)
    cells = [cell for row in body for cell in row if cell.strip()]
    return even + 1 / (1 + header.place / 100) + sum(map(is_number, cells)) / max(len(cells), 1)
