"""Which rows a fit can use, and new rows to predict at."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from regfig.numeric.arrays import (
    Column,
    as_column,
    column_names,
    find_name,
    is_present,
    refuse_infinite,
)
from regfig.numeric.errors import NumericError


def complete_rows(columns: list[tuple[str, Column]]) -> NDArray[np.bool_]:
    """Marks the rows with nothing missing. Unequal lengths and infinite values are errors."""
    first, rows = columns[0][0], columns[0][1].size
    complete = np.ones(rows, dtype=bool)
    for name, column in columns:
        if column.ndim != 1:
            raise NumericError(f"'{name}' must be one column, but has shape {column.shape}")
        if len(column) != rows:
            raise NumericError(f"'{first}' has {rows} rows, but '{name}' has {len(column)}")
        complete &= is_present(column)
    for name, column in columns:
        if column.dtype != object:
            refuse_infinite(np.where(complete, column, 0), name)
    return complete


def new_inputs(new: Any, names: list[str]) -> dict[str, Column]:
    """The inputs `names` from `new`, all in one shape, so that a single value holds one fixed."""
    if (known := column_names(new)) is not None:
        if len(names) == len(known) == 1 and names == ["x"]:
            return {"x": as_column(new[known[0]], "x")}
        columns = [as_column(new[find_name(name, known)], name) for name in names]
    else:
        array = as_column(new, "x")
        if len(names) == 1:
            columns = [array[:, 0] if array.ndim == 2 and array.shape[1] == 1 else array]
        elif array.shape[-1:] == (len(names),):
            columns = [array[..., index] for index in range(len(names))]
        else:
            raise NumericError(
                f"the fit has {len(names)} inputs, but the new data have shape {array.shape}",
                f"give a column for each of {', '.join(names)}",
            )
    try:
        return dict(zip(names, np.broadcast_arrays(*columns), strict=True))
    except ValueError:
        raise NumericError("the new columns differ in length") from None
