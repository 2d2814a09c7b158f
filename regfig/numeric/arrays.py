"""Lists, numpy arrays, pandas and polars data, as plain columns."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from regfig.numeric.errors import NumericError
from regfig.spelling import respellings, suggest

Floats = NDArray[np.float64]
# Numbers with NaN for missing, or labels (str objects) with None for missing.
Column = NDArray[Any]

# Squares and their sums must stay within float64.
LARGEST = 1e100


def column_names(data: Any) -> list[Any] | None:
    """The names in a mapping, data frame or record array; None for anything else."""
    if isinstance(data, np.ndarray):
        return list(data.dtype.names) if data.dtype.names else None
    if hasattr(data, "columns"):
        return list(data.columns)
    return list(data) if hasattr(data, "keys") and not hasattr(data, "dtype") else None


def find_name(name: str, known: Iterable[Any], noun: str = "column") -> Any:
    """The known name meant by `name`, forgiving case and padding where that is unambiguous."""
    names = {str(key): key for key in known}
    matches = respellings(name, names)
    if len(matches) == 1:
        return names[matches[0]]
    if matches:
        raise NumericError(f"'{name}' could be the {noun} " + " or ".join(map(repr, matches)))
    raise NumericError(f"there is no {noun} '{name}'", suggest(name, names))


def as_column(values: Any, name: str) -> Column:
    """A private copy of `values`: numbers if they all are, and otherwise labels."""
    if isinstance(values, np.ma.MaskedArray):
        values = values.tolist()
    try:
        array = np.asarray(values)
    except ValueError:
        raise NumericError(f"the rows of '{name}' differ in length") from None
    if array.dtype.kind in "fiub":
        return array.astype(np.float64)
    if array.dtype.kind not in "OUST":
        raise NumericError(
            f"'{name}' holds {array.dtype} values", "convert them to real numbers first"
        )
    # numpy would turn the list [1.5, "a", nan] into three strings.
    objects = np.asarray(values, dtype=object)
    cells = [None if is_missing(cell) else cell for cell in objects.ravel().tolist()]
    labels = [cell for cell in cells if isinstance(cell, str)]
    if labels and len(labels) + cells.count(None) < len(cells):
        raise NumericError(f"'{name}' mixes numbers with text such as '{labels[0]}'")
    try:
        return np.array(cells, dtype=object if labels else np.float64).reshape(array.shape)
    except (TypeError, ValueError, OverflowError):
        raise NumericError(f"'{name}' holds values that are neither numbers nor text") from None


def as_numbers(values: Any, name: str) -> Floats:
    column = as_column(values, name)
    if column.dtype == object:
        example = next(cell for cell in column.flat if cell is not None)
        raise NumericError(f"'{name}' must be numbers, but holds text such as '{example}'")
    return column


def as_vector(values: Any, name: str) -> Floats:
    numbers = as_numbers(values, name)
    if numbers.ndim == 2 and numbers.shape[1] == 1:
        return numbers[:, 0]
    if numbers.ndim != 1:
        raise NumericError(f"'{name}' must be one column, but has shape {numbers.shape}")
    return numbers


def is_present(column: Column) -> NDArray[np.bool_]:
    if column.dtype == object:
        return np.asarray(np.not_equal(column, np.array(None)))
    return ~np.isnan(column)


def is_ordinary(numbers: Floats) -> bool:
    """Whether nothing is missing, infinite or too large to square."""
    return numbers.size == 0 or bool(numbers.min() > -LARGEST and numbers.max() < LARGEST)


def refuse_infinite(numbers: Floats, name: str) -> None:
    rows = np.flatnonzero(np.abs(numbers) >= LARGEST)
    if rows.size:
        value = numbers[rows[0]]
        fault = "infinite" if np.isinf(value) else f"too large to fit ({value:.3g})"
        raise NumericError(f"'{name}' is {fault} in row {rows[0] + 1}", "mend or remove that row")


def ratio(top: Any, bottom: Any) -> Any:
    """Division that gives infinity or NaN without a warning, since an exact fit has no error."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.divide(top, bottom)


def is_missing(cell: Any) -> bool:
    # pandas.NA refuses to be compared, and pandas may not be installed.
    return cell is None or type(cell).__name__ == "NAType" or bool(cell != cell)
