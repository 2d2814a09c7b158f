"""Where a deck's pages are, and what an export is."""

from typing import NamedTuple

#: By path from the lecture: a file's content, and the page that it was made from.
Exports = dict[str, tuple[bytes, str]]


class Pages(NamedTuple):
    """One deck's pages, by path from the lecture."""

    deck: str
    reading: str
    presenter: str


def pages_of(name: str) -> Pages:
    return Pages(f"site/{name}/index.html", f"site/{name}/reading.html", f"presenter/{name}.html")
