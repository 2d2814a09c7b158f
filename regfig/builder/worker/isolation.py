"""Undoes what a job does to the process, so that the order of jobs never matters."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from regfig.builder.worker import helpers


@contextmanager
def isolated(script: Path) -> Iterator[None]:
    """Run as `python script.py` would from the script's folder."""
    folder, environment, modules = Path.cwd(), dict(os.environ), set(sys.modules)
    search, arguments, streams = sys.path[:], sys.argv, (sys.stdin, sys.stdout, sys.stderr)
    try:
        os.chdir(script.parent)
        # Last, so that figures/statistics.py cannot stand in for the standard library's.
        sys.path.append(str(script.parent))
        sys.argv = [script.name]
        yield
    finally:
        helpers.forget(modules)
        sys.path[:], sys.argv = search, arguments
        sys.stdin, sys.stdout, sys.stderr = streams
        os.chdir(folder)
        if os.environ != environment:
            os.environ.clear()
            os.environ.update(environment)
