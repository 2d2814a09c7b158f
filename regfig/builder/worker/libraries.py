"""The line between installed code, which the toolchain's fingerprint covers, and the author's."""

import os
import sys
import sysconfig
from functools import cache
from pathlib import Path

from regfig.builder.toolchain import PACKAGE, installed
from regfig.theme import TEMPLATES


def _folders() -> tuple[str, ...]:
    standard = Path(sysconfig.get_path("stdlib"))
    folders = [standard, standard.parent / "DLLs", PACKAGE, TEMPLATES]
    folders += [Path(sys.pycache_prefix)] if sys.pycache_prefix else []
    folders += [Path(entry) for entry in sys.path if installed(entry)]
    spellings = {spelling for folder in folders for spelling in (folder, folder.resolve())}
    return tuple(os.path.normcase(folder) + os.sep for folder in spellings)


_FOLDERS = _folders()


@cache
def is_library(path: str) -> bool:
    """Whether an absolute path lies in Python, an installed package or regfig."""
    return (os.path.normcase(path) + os.sep).startswith(_FOLDERS)


@cache
def is_authors(filename: str) -> bool:
    """Whether code with this `co_filename` is a script or a helper."""
    return Path(filename).is_absolute() and not is_library(filename)
