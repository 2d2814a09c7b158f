"""`lm`: least squares through a formula."""

from functools import partial
from itertools import combinations, product
from math import prod
from typing import Any

import numpy as np

from regfig.numeric.arrays import LARGEST, Column, Floats, as_column, column_names, is_present
from regfig.numeric.cases import complete_rows, new_inputs
from regfig.numeric.design import Design, Origin, stack_columns
from regfig.numeric.dummies import Levels, dummies, label, levels_of
from regfig.numeric.errors import NumericError
from regfig.numeric.factors import Factor
from regfig.numeric.fit import Fit
from regfig.numeric.formula import parse_formula
from regfig.numeric.least_squares import fit_design
from regfig.spelling import suggest

# Interactions multiply columns, and a slip should not fill the memory.
MOST_COLUMNS = 2000

# A product of factors, each with whether it takes a dummy for every level.
_Block = dict[Factor, bool]


def lm(formula: str, data: Any, *, minimum_norm: bool = False) -> Fit:
    """Fits a formula such as `y ~ x + I(x**2) + group` to named columns.

    Rows are dropped, and counted, only for values missing from the columns that it uses.
    """
    keys = {str(key): key for key in column_names(data) or ()}
    if not keys or not isinstance(formula, str):
        raise NumericError("lm takes a formula and then named columns", "as in lm('y ~ x', table)")
    parsed = parse_formula(formula, list(keys))
    response = Factor(parsed.response, list(keys))
    factors: dict[str, Factor] = {}
    terms = []
    for term in parsed.terms:
        made = (Factor(text, list(keys)) for text in term)
        terms.append(tuple(dict.fromkeys(factors.setdefault(one.name, one) for one in made)))
    if response.name in factors:
        raise NumericError(f"'{response.name}' is on both sides of the formula")

    names = list(dict.fromkeys(name for factor in factors.values() for name in factor.columns))
    used = {name: as_column(data[keys[name]], name) for name in [*response.columns, *names]}
    complete = complete_rows(list(used.items()))
    if not complete.any():
        raise NumericError(f"no row has a value for all of {', '.join(map(repr, used))}")
    used = {name: column[complete] for name, column in used.items()}
    values = {factor: factor.evaluate(used) for factor in (response, *factors.values())}
    for factor, column in values.items():
        _refuse_undefined(factor, column, np.flatnonzero(complete))
    y = values.pop(response)
    if y.dtype == object or y.ndim != 1 or response.categorical:
        raise NumericError(f"the response '{response.name}' must be one column of numbers")

    levels = {
        factor: _levels(factor, column, data[keys[factor.columns[0]]])
        for factor, column in values.items()
        if _is_categorical(factor, column, data[keys[factor.columns[0]]])
    }
    blocks = _blocks(terms, levels, parsed.intercept)
    origins, columns = _columns(blocks, levels, values, y.shape)
    inputs = {name: used[name] for name in names}
    expand = partial(_expand, blocks, levels, names)
    design = Design(tuple(origins), columns, parsed.intercept, inputs, expand)
    design = design._replace(origins=tuple(origins.values()), response=response.name)
    return fit_design(design, y, len(complete) - len(y), minimum_norm)


def _refuse_undefined(factor: Factor, column: Column, rows: Column) -> None:
    if column.dtype != object and (bad := np.nonzero(~(np.abs(column) < LARGEST))[0]).size:
        raise NumericError(
            f"'{factor.name}' is infinite or undefined in row {rows[bad[0]] + 1}",
            "look for a logarithm or root of a number below or at zero, or a division by zero",
        )


def _is_categorical(factor: Factor, column: Column, source: Any) -> bool:
    declared = factor.name in factor.columns and str(getattr(source, "dtype", "")) == "category"
    return factor.categorical or declared or column.dtype == object


def _levels(factor: Factor, column: Column, source: Any) -> Levels:
    levels = levels_of(column, factor.name, source)
    if factor.baseline is None:
        return levels
    if factor.baseline not in levels:
        hint = suggest(str(factor.baseline), map(label, levels))
        raise NumericError(f"'{factor.columns[0]}' has no group '{factor.baseline}'", hint)
    return tuple(sorted(levels, key=lambda level: level != factor.baseline))


def _blocks(
    terms: list[tuple[Factor, ...]], levels: dict[Factor, Levels], intercept: bool
) -> list[_Block]:
    """Codes each term so that it adds only what the terms before it do not span."""
    spanned: set[frozenset[Factor]] = {frozenset()} if intercept else set()
    blocks: list[_Block] = []
    for term in terms:
        groups = [factor for factor in term if factor in levels]
        _refuse_width(prod(len(levels[factor]) for factor in groups))
        pieces: list[_Block] = []
        for size in range(len(groups) + 1):
            for chosen in combinations(groups, size):
                piece = {f: False for f in term if f in chosen or f not in levels}
                if frozenset(piece) not in spanned:
                    spanned.add(frozenset(piece))
                    pieces.append(_absorb(piece, pieces))
        blocks += pieces
    return blocks


def _absorb(piece: _Block, earlier: list[_Block]) -> _Block:
    """A block, and that block times a factor's contrasts, make the block times all its dummies."""
    for factor in piece:
        rest = {other: full for other, full in piece.items() if other is not factor}
        if not piece[factor] and rest in earlier:
            earlier.remove(rest)
            return _absorb(piece | {factor: True}, earlier)
    return piece


def _columns(
    blocks: list[_Block],
    levels: dict[Factor, Levels],
    values: dict[Factor, Column],
    shape: tuple[int, ...],
) -> tuple[dict[str, Origin], Floats]:
    def coded(factor: Factor, full: bool) -> dict[str, Floats]:
        column = values[factor]
        if factor in levels:
            return dummies(column, factor.name, levels[factor], full=full)
        if column.dtype == object:
            raise NumericError(f"'{factor.name}' was fitted as numbers, but is now text")
        if column.shape == shape:
            return {factor.name: column}
        return {f"{factor.name}[{k + 1}]": column[..., k] for k in range(column.shape[-1])}

    columns: dict[str, Floats] = {}
    origins: dict[str, Origin] = {}
    for block in blocks:
        origin = Origin(
            ":".join(factor.name for factor in block),
            tuple(dict.fromkeys(name for factor in block for name in factor.columns)),
            {f.columns[0]: tuple(map(label, levels[f])) for f in block if f in levels},
        )
        parts = [coded(factor, full).items() for factor, full in block.items()]
        _refuse_width(len(columns) + prod(map(len, parts)))
        for chosen in product(*parts):
            names, arrays = zip(*chosen, strict=True)
            columns[":".join(names)] = np.prod(arrays, axis=0)
            origins[":".join(names)] = origin
    return origins, stack_columns(columns, shape)


def _expand(
    blocks: list[_Block], levels: dict[Factor, Levels], names: list[str], new: Any
) -> Floats:
    if not names:
        known = column_names(new)
        return np.empty((*np.shape(new[known[0]] if known else new), 0))
    inputs = new_inputs(new, names)
    values = {factor: factor.evaluate(inputs) for block in blocks for factor in block}
    columns = _columns(blocks, levels, values, inputs[names[0]].shape)[1]
    # A comparison with a missing value is false, which must not pass for a known case.
    for column in inputs.values():
        columns[~is_present(column)] = np.nan
    return columns


def _refuse_width(columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise NumericError(f"the model has more than {MOST_COLUMNS} columns", "use fewer terms")
