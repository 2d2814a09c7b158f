"""`regfig check`."""

from pathlib import Path

import click
from msgspec.structs import replace

from regfig import builder
from regfig.cli.folder import folder_argument
from regfig.diagnostics import NO_ALT_TEXT


@click.command()
@folder_argument
def check(folder: Path) -> None:
    """Build, then inspect every slide in a browser.

    Reports overflow, text too small for a hall, figure labels that overlap or are cut off,
    missing alt text and broken links. Exits with 1 if there are any.
    """
    from regfig.export.browser import started_browser

    with started_browser() as browser:
        built = builder.build(folder, log=click.echo)
        # The build finds missing alt text, in every view, and only warns of it.
        findings = []
        for warning in built.warnings:
            if warning.message.endswith(NO_ALT_TEXT):
                findings.append(replace(warning, severity="error"))
            else:
                click.echo(warning, err=True)

        from regfig.export.findings import inspect_deck
        from regfig.export.links import Links
        from regfig.export.tab import opened_tab

        links = Links(built.root)
        with opened_tab(browser, built.root) as tab:
            for name, deck in built.decks.items():
                source = (built.root / deck.path).read_text(encoding="utf-8-sig").split("\n")
                found = inspect_deck(tab, name, deck.path, source)
                found += links.broken(name, deck.path, source)
                # A fault that several of a deck's pages share is one finding.
                once = {(each.line, each.message): each for each in reversed(found)}
                findings += once.values()

    for finding in sorted(findings, key=lambda each: (each.path, each.line, each.message)):
        click.echo(finding, err=True)
    decks = f"{len(built.decks)} deck{'s' * (len(built.decks) != 1)}"
    click.echo(f"checked {decks}: {len(findings) or 'no'} finding{'s' * (len(findings) != 1)}")
    if findings:
        raise click.exceptions.Exit(1)
