"""Fingerprints of what builds a lecture: regfig's own source, its templates and the libraries."""

import hashlib
import os
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from regfig.theme import TEMPLATES

PACKAGE = Path(__file__).parent.parent
# No worker runs these, so a change to them redraws nothing.
_PAGES_ONLY = ("cli/", "convert/", "export/", "markup/", "preview/", "render/", "scaffold/")


class Toolchain(NamedTuple):
    figures: str
    pages: str


@cache
def toolchain() -> Toolchain:
    """Taken once, as a process and its workers go on running the code that they first loaded."""
    libraries = sorted({name for entry in sys.path for name in installed(entry)})
    figures = hashlib.sha256(repr((sys.version, sys.platform, libraries)).encode())
    pages = hashlib.sha256()
    for name, content in _files(str(PACKAGE)):
        (pages if name.startswith(_PAGES_ONLY) else figures).update(name.encode() + content)
    for name, content in _files(str(TEMPLATES)):
        (figures if name.startswith("fonts/") else pages).update(name.encode() + content)
    pages.update(figures.digest())
    return Toolchain(figures.hexdigest(), pages.hexdigest())


def installed(folder: str) -> list[str]:
    """The packages in a folder of `sys.path`. Each name holds the package's version."""
    try:
        names = os.listdir(folder)  # noqa: PTH208
    except OSError:
        return []
    # A project under development has an egg-info with no version, beside its own code.
    return [n for n in names if n.endswith(".dist-info") or (n.endswith(".egg-info") and "-" in n)]


def _files(folder: str, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    # Every build pays for this walk, and pathlib would take most of the time.
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name.startswith(".") or entry.name in ("__pycache__", "starter", "templates"):
            continue
        if entry.is_dir():
            yield from _files(entry.path, f"{prefix}{entry.name}/")
        else:
            with open(entry, "rb", buffering=0) as file:  # noqa: PTH123
                yield prefix + entry.name, file.readall()
