"""Writing a new lecture: all of it or none, and over nothing."""

from contextlib import ExitStack
from os.path import lexists
from pathlib import Path

from regfig.diagnostics import AuthorError, Diagnostic
from regfig.scaffold.starter import Files

_HINT = "nothing was written; name a new folder, or move this out of the way"


def write_lecture(folder: Path, files: Files) -> list[str]:
    """Returns the names written.

    A file that is already there with the same bytes is passed over, so that a second deck can join
    a course. If all are, the lecture itself is already there.
    """
    try:
        new = [name for name in files if not _holds(folder / name, files[name])] or list(files)
        if taken := [folder / name for name in new if lexists(folder / name)]:
            hints = [""] * (len(taken) - 1) + [_HINT]
            faults = zip(map(str, taken), hints, strict=True)
            raise AuthorError(*(Diagnostic(at, 0, "already exists", hint) for at, hint in faults))
        with ExitStack() as undo:
            for name in new:
                _create(folder / name, files[name], undo)
            undo.pop_all()
    except OSError as error:
        place = str(error.filename or folder)
        fault = Diagnostic(place, 0, f"cannot be written: {error.strerror}", "nothing was written")
        raise AuthorError(fault) from None
    return new


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _create(path: Path, content: bytes, undo: ExitStack) -> None:
    for parent in reversed(path.parents):
        if not parent.is_dir():
            parent.mkdir()
            undo.callback(parent.rmdir)
    with path.open("xb") as file:
        undo.callback(path.unlink)
        file.write(content)
