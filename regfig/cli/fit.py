"""`regfig fit`: the regression table of a data file."""

from typing import TYPE_CHECKING, Any

import click
import msgspec

from regfig.cli.data_file import fit_file, table_options

if TYPE_CHECKING:
    from regfig.numeric import Fit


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
    report = {
        "n": result.n,
        "dropped": result.dropped,
        "rse": result.rse if result.df else None,
        "r_squared": result.r_squared,
        "terms": [
            {"name": name, "estimate": estimate, "se": se, "t": t, "p": p}
            for name, estimate, se, t, p in result.summary
        ],
    }
    return msgspec.json.format(msgspec.json.encode(report))
