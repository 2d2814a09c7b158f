"""`colours:` and `dark-colours:`. They go into a style sheet, so only colours may pass."""

import re

from regfig.markup.fields import Field
from regfig.spelling import suggest
from regfig.theme import ROLES, SURFACES

_NAMES = [*ROLES, *SURFACES]
_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}\b")


def colours(field: Field) -> dict[str, str]:
    found = {}
    for entry in field.entries():
        # YAML takes an unquoted `#c00` for a comment, but nobody means it so.
        bare = None if entry.node.value else _HEX.match(entry.comment)
        value = bare[0] if bare else entry.text()
        if entry.key not in _NAMES:
            entry.error(f"unknown colour role '{entry.key}'", suggest(entry.key, _NAMES))
        elif not _HEX.fullmatch(value):
            entry.error(f"'{value}' is not a colour", "write it in hexadecimal, such as '#00796b'")
        else:
            digits = value[1:].lower()
            found[entry.key] = "#" + (
                digits if len(digits) == 6 else re.sub("(.)", r"\1\1", digits)
            )
    return found
