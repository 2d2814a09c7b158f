"""`--deck`, as the commands that open a browser take it."""

from pathlib import Path

import click

from regfig.builder import Built
from regfig.spelling import suggest

deck_option = click.option("--deck", "decks", metavar="NAME", multiple=True, help="Only this deck.")


def chosen_decks(built: Built, asked: tuple[str, ...]) -> list[str]:
    return list(dict.fromkeys(_deck_named(built, name) for name in asked) or built.decks)


def _deck_named(built: Built, asked: str) -> str:
    """A deck by its name or, as a shell completes it, by its file."""
    name = Path(asked).name.removesuffix(".md")
    if name not in built.decks:
        message = f"there is no deck '{asked}'; {suggest(name, list(built.decks))}"
        raise click.BadParameter(message, param_hint="--deck")
    return name
