"""Pandoc's `{#id .class key=value}`, read leniently: what regfig lacks is listed, not refused."""

import re

from regfig.convert.draft import Draft
from regfig.convert.text import values_in

#: Attributes that end a heading or a caption.
BRACES = re.compile(r"(?<!\])\{(\s*+(?:[.#-]|[\w-]+=)[^{}]*+)\}\s*$")


def classes_and_values(braces: str) -> tuple[list[str], dict[str, str]]:
    """The classes, and the values with any id."""
    bare = re.sub(r"""[\w-]++\s*=\s*(?:"[^"]*"|'[^']*'|\S+)""", " ", braces)
    values = values_in(braces)
    if name := re.search(r"#([\w:-]+)", bare):
        values["id"] = name[1]
    return re.findall(r"(?<![#\w:-])\w[\w-]*", bare) + values.pop("class", "").split(), values


def report_left(classes: list[str], values: dict[str, str], line: int, draft: Draft) -> None:
    lost = [f".{name}" for name in classes] + [f'{key}="{text}"' for key, text in values.items()]
    if lost:
        draft.warn(line, f"{{{' '.join(lost)}}} is not carried; the text is kept")
