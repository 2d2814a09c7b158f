r"""`macros:` as a table of names, or as the `\newcommand` lines of a LaTeX preamble."""

import re

import yaml

from regfig.markup.fields import Field

_COMMAND = re.compile(
    r"\\(?P<command>(?:re)?newcommand|providecommand|DeclareMathOperator|g?def)(?P<star>\*?)\s*"
    r"\{?\s*\\(?P<name>[A-Za-z]+)\s*\}?\s*(?:\[\d\]\s*|(?:#\d)+\s*)?(?=\{)"
)
_FILLER = re.compile(r"(?:\s+|%.*|\$+)*+")
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_EXAMPLE = r"write \newcommand{\name}[1]{…#1…}; optional arguments are not supported"


def macros(field: Field) -> dict[str, str]:
    found: dict[str, str] = {}
    for item in field.items():
        found |= _table(item) if item.is_table else _preamble(item)
    return found


def definition_at(text: str, position: int) -> tuple[str, str, int] | None:
    """The name, body and end of a LaTeX definition that starts at `position`."""
    command = _COMMAND.match(text, position)
    if not command:
        return None
    depth = 0
    for brace in _BRACE.finditer(text, command.end()):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if depth == 0:
            body = text[command.end() + 1 : brace.start()]
            if command["command"] == "DeclareMathOperator":
                body = rf"\operatorname{command['star']}{{{body}}}"
            return command["name"], body, brace.end()
    return None


def _table(field: Field) -> dict[str, str]:
    found = {}
    for entry in field.entries():
        name = entry.key.removeprefix("\\")
        if re.fullmatch("[A-Za-z]+", name):
            found[name] = entry.text()
        else:
            entry.error(f"'{entry.key}' cannot name a macro", "use letters only, as in TeX")
    return found


def _preamble(field: Field) -> dict[str, str]:
    text, position, found = field.text(), 0, {}
    while (filler := _FILLER.match(text, position)) and filler.end() < len(text):
        definition = definition_at(text, filler.end())
        if not definition:
            literal = isinstance(field.node, yaml.ScalarNode) and field.node.style == "|"
            below = text.count("\n", 0, filler.end()) + 1 if literal else 0
            field.source.error(field.line + below, "cannot read this macro", _EXAMPLE)
            break
        name, found[name], position = definition
    return found
