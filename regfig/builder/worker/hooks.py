"""The places where a script touches the outside, wired to the `Reads` of the current job."""

import glob
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from types import FrameType
from typing import Any
from urllib.parse import urlsplit

from regfig.builder.worker.libraries import is_authors
from regfig.builder.worker.reads import Reads

_LAUNCHES = frozenset(
    {"_winapi.CreateProcess", "os.fork", "os.posix_spawn", "os.spawn", "os.system"}
    | {"subprocess.Popen"}
)
_EVENTS = _LAUNCHES | {"open", "os.listdir", "os.mkdir", "os.scandir", "sqlite3.connect"}
# Not all of these exist everywhere, and on Windows some go round `os.stat`.
_QUESTIONS = (
    (os, ("access", "lstat", "stat")),
    (os.path, ("exists", "isdir", "isfile", "lexists")),
)

_current: Reads | None = None
_busy = threading.local()


@contextmanager
def recording(reads: Reads) -> Iterator[None]:
    global _current
    _current = reads
    try:
        yield
    finally:
        _current = None


@contextmanager
def unobserved() -> Iterator[None]:
    before, _busy.now = getattr(_busy, "now", False), True
    try:
        yield
    finally:
        _busy.now = before


def install() -> None:
    sys.addaudithook(_audit)
    # Asking whether a file exists, or what a variable holds, raises no audit event.
    for module, names in _QUESTIONS:
        for name in names:
            _observe(module, name, _on_question)
    # From Python 3.13, `Path.glob` holds on to the functions that it found at import.
    for holder in (value for value in vars(glob).values() if isinstance(value, type)):
        for module, name in ((os, "lstat"), (os.path, "lexists")):
            if isinstance(vars(holder).get(name), staticmethod):
                setattr(holder, name, staticmethod(getattr(module, name)))
    _observe(os.path, "getsize", _on_size)
    _observe(type(os.environ), "__getitem__", _on_variable)
    # polars and pyarrow open files in compiled code, but first pass each path through here.
    _observe(os.path, "expanduser", _on_path)


def _observe(owner: object, name: str, observer: Callable[..., None]) -> None:
    original = getattr(owner, name)

    @wraps(original)
    def observed(*arguments: Any, **options: Any) -> Any:
        if options.get("dir_fd") is None:
            _tell(observer, sys._getframe().f_back, *arguments)
        return original(*arguments, **options)

    setattr(owner, name, observed)
    for able in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks):
        if original in able:
            able.add(observed)


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _EVENTS:
        _tell(_on_event, event, *arguments)


def _tell(observer: Callable[..., None], *arguments: Any) -> None:
    # Fingerprinting reads files too, and must not be recorded in turn.
    if _current is None or getattr(_busy, "now", False):
        return
    # A descriptor or an impossible name: the call itself will say what is wrong, if anything.
    with unobserved(), suppress(TypeError, ValueError, OSError):
        observer(_current, *arguments)


def _on_event(reads: Reads, event: str, *arguments: Any) -> None:
    if event in _LAUNCHES:
        _on_launch(reads, arguments)
        return
    name = os.fsdecode("." if arguments[0] is None else arguments[0])
    if event == "open":
        flags = arguments[2]
        if flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
            reads.saw_write(name, appending=bool(flags & os.O_APPEND))
        else:
            reads.saw("file", name, opened=True)
    elif event == "os.mkdir":
        if not os.path.exists(name):  # noqa: PTH110
            reads.saw_write(name)
    elif event != "sqlite3.connect":
        reads.saw("listing", name)
    elif name.startswith("file:"):
        from urllib.request import url2pathname

        reads.saw_database(url2pathname(urlsplit(name).path))
    elif name not in ("", ":memory:"):
        reads.saw_database(name)


def _on_launch(reads: Reads, arguments: tuple[Any, ...]) -> None:
    reads.go_blind()
    for argument in arguments:
        words = argument if isinstance(argument, list | tuple) else [argument]
        for word in (os.fsdecode(w) for w in words if isinstance(w, str | bytes | os.PathLike)):
            for name in {word, *(part.strip("'\"") for part in word.split())} - {sys.executable}:
                if os.path.isfile(name):  # noqa: PTH113
                    reads.saw("file", name)


def _on_question(reads: Reads, caller: FrameType, path: Any, *_: object) -> None:
    # Resolving a path looks at every folder above it, which would tie the cache to this place.
    if caller.f_code.co_name not in ("realpath", "_joinrealpath"):
        reads.saw("exists", os.fsdecode(path))
        # Some of scipy's readers check the path in Python, and open it in compiled code.
        if caller.f_globals.get("__name__", "").startswith("scipy.io"):
            reads.saw("file", os.fsdecode(path))


def _on_size(reads: Reads, caller: FrameType, path: Any) -> None:
    reads.saw("file", os.fsdecode(path))


def _on_path(reads: Reads, caller: FrameType, path: Any) -> None:
    name = os.path.expanduser(os.fsdecode(path))  # noqa: PTH111
    reads.saw_path(name, caller.f_globals.get("__name__", "").partition(".")[0])


def _on_variable(reads: Reads, caller: FrameType | None, environment: object, name: str) -> None:
    while caller and caller.f_code.co_name in (
        "get",
        "getenv",
        "__contains__",
        "expandvars",
        "repl",
    ):
        caller = caller.f_back
    if environment is os.environ and caller and is_authors(caller.f_code.co_filename):
        reads.saw_variable(name)
