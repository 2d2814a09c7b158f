"""`regfig fit`: the regression table of a data file."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click
import msgspec

from regfig.diagnostics import AuthorError, Diagnostic

if TYPE_CHECKING:
    from regfig.numeric import Fit

_TABLE_OPTIONS: dict[str, dict[str, Any]] = {
    "encoding": {"metavar": "NAME", "help": "The file's encoding, if it is not UTF-8."},
    "separator": {"metavar": "CHAR", "help": "What separates cells: a character, tab or space."},
    "decimal": {"type": click.Choice([".", ","]), "help": "The decimal mark."},
    "sheet": {"metavar": "NAME", "help": "A workbook's sheet, by name or position from 1."},
    "text": {"metavar": "COLUMN", "multiple": True, "help": "Read this column as labels."},
}


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `read_table`'s options as flags, and passes those given as the dict `reading`."""

    @wraps(command)
    def gathered(**arguments: Any) -> None:
        given = {name: value for name in _TABLE_OPTIONS if (value := arguments.pop(name))}
        command(reading=given, **arguments)

    for name, settings in reversed(_TABLE_OPTIONS.items()):
        click.option(f"--{name}", **settings)(gathered)
    return gathered


def fit_file(file: str, model: str, reading: dict[str, Any], minimum_norm: bool = False) -> "Fit":
    """Fits `model` to a file. Any mistake is an `AuthorError` whose hint also names our flags."""
    from regfig.numeric import NumericError, lm
    from regfig.tables import read_table

    try:
        return lm(model, read_table(file, **reading), minimum_norm=minimum_norm)
    except NumericError as error:
        fault = Diagnostic(file, 0, error.message, error.hint)
    except AuthorError as error:
        fault = error.diagnostics[0]
    options = [name for name in (*_TABLE_OPTIONS, "minimum_norm") if f"{name}=" in fault.hint]
    flags = "".join(f" (here: --{name.replace('_', '-')})" for name in options)
    raise AuthorError(msgspec.structs.replace(fault, hint=fault.hint + flags))


@click.command()
@click.argument("file")
@click.argument("model")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
@click.option("--minimum-norm", is_flag=True, help="Fit redundant columns instead of refusing.")
@table_options
def fit(file: str, model: str, as_json: bool, minimum_norm: bool, reading: dict[str, Any]) -> None:
    """Fit a MODEL such as "y ~ x + group" to a data FILE."""
    result = fit_file(file, model, reading, minimum_norm)
    click.echo(_json(result) if as_json else repr(result))


def _json(result: "Fit") -> bytes:
    """What is undefined or infinite, such as t in an exact fit, is null."""
    terms: list[tuple[float | None, ...]]
    if result.df:
        terms = [row[1:] for row in result.summary]
    else:
        terms = [(estimate, None, None, None) for estimate in result.coefficients.tolist()]
    report = {
        "n": result.n,
        "dropped": result.dropped,
        "rse": result.rse if result.df else None,
        "r_squared": result.r_squared,
        "terms": [
            {"name": name, "estimate": estimate, "se": se, "t": t, "p": p}
            for name, (estimate, se, t, p) in zip(result.names, terms, strict=True)
        ],
    }
    return msgspec.json.format(msgspec.json.encode(report))
