"""A data file and a model, as `regfig fit` and `regfig new` both take them."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click
from msgspec.structs import replace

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
    """Fits `model` to a file. A hint that names an option also names the command's flag for it."""
    from regfig.numeric import NumericError, lm
    from regfig.tables import read_table

    try:
        return lm(model, read_table(file, **reading), minimum_norm=minimum_norm)
    except NumericError as error:
        fault = Diagnostic(file, 0, error.message, error.hint)
    except AuthorError as error:
        fault = error.diagnostics[0]
    offered = click.get_current_context().command.params
    flags = "".join(f" (here: {one.opts[0]})" for one in offered if f"{one.name}=" in fault.hint)
    raise AuthorError(replace(fault, hint=fault.hint + flags))
