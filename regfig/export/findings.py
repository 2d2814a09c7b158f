"""Inspect a deck's slides in the browser, and say where in the Markdown each fault is."""

import re

from msgspec import Struct, convert

from regfig.diagnostics import Diagnostic
from regfig.export.pages import pages_of
from regfig.export.tab import Tab

_SCRIPTS = (
    "page",
    "check/states",
    "check/overflow",
    "check/small-text",
    "check/labels",
    "check/inspect",
)


class _Finding(Struct, frozen=True):
    line: int
    message: str
    hint: str
    #: Text by which to find the very line, at or after `line`.
    clue: str = ""


def inspect_deck(tab: Tab, name: str, path: str, source: list[str]) -> list[Diagnostic]:
    """What is wrong with the slides of the deck whose Markdown, at `path`, has these lines."""
    pages = pages_of(name)
    # The presenter copy has every slide that the public deck has, and the instructor's too.
    tab.open(pages.presenter, "screen")
    found = tab.run("inspectScreen", using=_SCRIPTS)
    tab.open(pages.presenter, "print")
    found += tab.run("inspectPrint", [finding["key"] for finding in found], using=_SCRIPTS)
    return [
        Diagnostic(path, line_of(source, each.line, each.clue), each.message, each.hint)
        for each in convert(found, list[_Finding])
    ]


def line_of(source: list[str], start: int, clue: str) -> int:
    """The first line from `start` on that holds `clue`, or else `start`."""
    start = max(start, 1)
    whole = re.compile(rf"{re.escape(clue)}(?!\w)")
    numbered = enumerate(source[start - 1 :], start)
    return next((number for number, line in numbered if whole.search(line)), start)
