"""The lecture folder, as the commands take it."""

from pathlib import Path

import click

folder_argument = click.argument(
    "folder",
    metavar="[DIR]",
    default=".",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
)
