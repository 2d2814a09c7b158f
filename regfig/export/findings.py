"""A fault found in a built page, and its place in the deck's Markdown."""

import re

from msgspec import Struct

from regfig.diagnostics import Diagnostic


class Finding(Struct, frozen=True):
    #: Where the slide, or the thing on it, starts.
    line: int
    message: str
    hint: str
    #: Text by which to find the very line, at or after `line`.
    clue: str = ""

    def placed(self, path: str, lines: list[str]) -> Diagnostic:
        """As a diagnostic of the file at `path`, which has these lines."""
        start = max(self.line, 1)
        clue = re.compile(rf"{re.escape(self.clue)}(?!\w)")
        numbered = enumerate(lines[start - 1 :], start)
        line = next((number for number, text in numbered if clue.search(text)), start)
        return Diagnostic(path, line, self.message, self.hint)
