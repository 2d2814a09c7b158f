"""What figure functions and layers return, as values that slides can quote."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from decimal import Decimal
from math import isnan, prod
from numbers import Real
from typing import Any

import numpy as np
from matplotlib.artist import Artist

from regfig.drawing.faults import FigureError
from regfig.drawing.states import StateSpace
from regfig.drawn import Coloured, Lookup, Scalar, State, Value, ValueTable
from regfig.numeric import Fit, Term
from regfig.spelling import suggest
from regfig.theme import ROLES

MOST_TABLE_ROWS = 1_000
_FIT_KEYS = ("n", "df", "dropped", "rss", "tss", "rse", "r_squared", "adjusted_r_squared")


def coloured(value: object, role: str) -> Coloured:
    """A value that slides show in a colour role, such as `coloured("REJECT", "reject")`."""
    if role not in ROLES:
        raise FigureError(f"unknown colour role '{role}'", suggest(role, ROLES))
    return Coloured(_scalar(value, "the coloured value"), role)


def table(columns: Any, formats: Mapping[str, str] | None = None) -> ValueTable:
    """A table to quote on a line of its own, from named columns or a data frame.

    `formats` gives columns their format specs.
    """
    names = list(getattr(columns, "columns", columns))
    formats = formats or {}
    for name in formats.keys() - set(names):
        raise FigureError(f"the table has no column '{name}'", suggest(name, map(str, names)))
    lengths = {len(columns[name]) for name in names}
    if len(lengths) != 1:
        raise FigureError("a table needs columns of one length")
    if (length := lengths.pop()) > MOST_TABLE_ROWS:
        raise FigureError(f"this table has {length:,} rows; the limit is {MOST_TABLE_ROWS:,}")
    cells = [[_cell(value, str(name)) for value in columns[name]] for name in names]
    return ValueTable(
        tuple(map(str, names)),
        tuple(zip(*cells, strict=True)),
        tuple(formats.get(name, "") for name in names),
    )


class Quotable:
    """A figure's values, gathered state by state."""

    def __init__(self, space: StateSpace) -> None:
        self._space = space
        self._keys: dict[str, tuple[str, tuple[str, ...], list[Value | None]]] = {}

    def add(self, function: Callable[..., object], state: State, returned: object) -> None:
        if returned is None or isinstance(returned, Artist):
            return
        if not isinstance(returned, Mapping):
            raise FigureError(
                f"this function returns a {type(returned).__name__}",
                'return a dict that names each value, such as {"slope": slope}',
            )
        names = tuple(state)
        sizes = self._space.sizes(names)
        index = Lookup(names, sizes, ()).index(state)
        for key, value in _named(returned.items(), ""):
            if key not in self._keys:
                self._keys[key] = (function.__name__, names, [None] * prod(sizes))
            owner, controls, entries = self._keys[key]
            if controls != names or entries[index] is not None:
                raise FigureError(f"the value '{key}' is already returned by {owner}")
            entries[index] = value

    def lookups(self) -> dict[str, Lookup[Value]]:
        return {
            key: Lookup(controls, self._space.sizes(controls), tuple(entries))
            for key, (_, controls, entries) in self._keys.items()
        }


def _named(items: Iterable[tuple[object, Any]], prefix: str) -> Iterator[tuple[str, Value]]:
    """Values under dotted keys, so that a result's parts can be quoted as `figure.fit.slope.p`."""
    for name, value in items:
        key = f"{prefix}{name}"
        if isinstance(value, Coloured | ValueTable):
            yield key, value
        elif isinstance(value, Fit):
            yield key, _coefficient_table(value)
            yield from _named(_parts_of_fit(value), f"{key}.")
        elif isinstance(value, Term):
            parts = ("estimate", "se", "t", "p")
            yield from _named(((part, getattr(value, part)) for part in parts), f"{key}.")
        elif hasattr(value, "columns") or (isinstance(value, Mapping) and _holds_columns(value)):
            yield key, table(value)
        elif isinstance(value, Mapping):
            yield from _named(value.items(), f"{key}.")
        elif hasattr(value, "_asdict") or dataclasses.is_dataclass(value):
            fields = value._asdict() if hasattr(value, "_asdict") else vars(value)
            yield from _named(((n, v) for n, v in fields.items() if not np.ndim(v)), f"{key}.")
        else:
            yield key, _scalar(value, f"the value '{key}'")


def _holds_columns(mapping: Mapping[object, object]) -> bool:
    return bool(mapping) and all(
        isinstance(column, list | tuple | range) or np.ndim(column) == 1  # type: ignore[arg-type]
        for column in mapping.values()
    )


def _coefficient_table(fit: Fit) -> ValueTable:
    rows = tuple(
        (term.name, *(_cell(getattr(term, part), part) for part in ("estimate", "se", "t", "p")))
        for term in fit.terms
    )
    return ValueTable(("Term", "Estimate", "SE", "t", "p"), rows, ("", "", "", ".2f", "p"))


def _parts_of_fit(fit: Fit) -> Iterator[tuple[str, object]]:
    for name in (*_FIT_KEYS, "intercept", "slope"):
        try:
            yield name, getattr(fit, name)
        except (AttributeError, ValueError):
            continue  # Not every model has an intercept, one slope or an R².
    yield from (
        (t.name, t) for t in fit.terms if t.name.isidentifier() and not hasattr(Fit, t.name)
    )


def _cell(value: object, column: str) -> Scalar | Coloured | None:
    if value is None or isinstance(value, Coloured):
        return value
    scalar = _scalar(value, f"a cell of column '{column}'")
    return None if isinstance(scalar, float) and isnan(scalar) else scalar


def _scalar(value: Any, what: str) -> Scalar:
    if isinstance(value, np.generic) or (isinstance(value, np.ndarray) and value.ndim == 0):
        value = str(value) if isinstance(value, np.datetime64) else value.item()
    if isinstance(value, str):
        return str(value)
    # The cache holds integers of up to 64 bits.
    if isinstance(value, int) and abs(value) < 2**63:
        return value if isinstance(value, bool) else int(value)
    if isinstance(value, Real | Decimal):
        return float(value)
    if isinstance(value, date):
        return value.isoformat()
    raise FigureError(
        f"{what} is {'None' if value is None else 'a ' + type(value).__name__}, which a slide"
        " cannot quote",
        "return numbers, text, a Fit, or a table of named columns",
    )
