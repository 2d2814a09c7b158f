"""What a result depends on: questions put to the disk, each with a fingerprint of its answer.

Fingerprints come from content alone. Times and sizes miss edits, and change in a fresh checkout.
"""

import hashlib
import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

#: `tree` is the content of all the data under a folder; `variable` is one of the environment.
Kind = Literal["file", "exists", "listing", "tree", "variable"]
Input = tuple[Kind, str]
Inputs = dict[Input, str]

MISSING = "missing"
#: Matches no fingerprint: the input changed while it was in use, so the result must be redone.
UNSETTLED = "unsettled"

#: Scripts always see these values. Threads and hash order would change results from run to run.
FIXED_VARIABLES = {
    "MKL_NUM_THREADS": "1",
    "MPLBACKEND": "agg",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
}


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def unreadable(error: OSError | ValueError) -> str:
    """The fingerprint of something that could not be read."""
    return MISSING if isinstance(error, FileNotFoundError | NotADirectoryError) else "unreadable"


def note(inputs: Inputs, question: Input, answer: str) -> None:
    """Record an answer. Two different answers to one question cannot both be current."""
    if inputs.setdefault(question, answer) != answer:
        inputs[question] = UNSETTLED


def merged(records: Iterable[Inputs]) -> Inputs:
    inputs: Inputs = {}
    for record in records:
        for question, answer in record.items():
            note(inputs, question, answer)
    return inputs


def names_in(folder: Path) -> list[str]:
    """A folder's names, less what editors, file managers and Python leave there."""
    return sorted(
        name
        for name in os.listdir(folder)  # noqa: PTH208
        if not name.startswith((".", "~$", "__pycache__")) and not name.endswith(("~", "#"))
    )


def fingerprint(root: Path, question: Input) -> str:
    """The answer that the disk gives now."""
    kind, name = question
    if kind == "variable":
        value = FIXED_VARIABLES.get(name, os.environ.get(name))
        return MISSING if value is None else digest(os.fsencode(value))
    path = root / name
    try:
        if kind == "listing":
            names = {entry.name for entry in path.iterdir()} - {"__pycache__"}
            return digest(os.fsencode("/".join(sorted(names))))
        if kind == "tree":
            files = [(file, fingerprint(path, ("file", file))) for file in _data_under(path, set())]
            return digest(ascii(files).encode())
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            return "folder" if kind == "exists" else "unreadable"
        if kind == "exists":
            return "file"
        if not stat.S_ISREG(mode):
            # Reading a pipe or a device might never end.
            return "unreadable"
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    except (OSError, ValueError) as error:
        return unreadable(error)


def signature(root: Path, question: Input) -> object:
    """A cheap sign of change. It says when to look again, never that a result is current."""
    kind, name = question
    try:
        if kind == "tree":
            path = root / name
            return [(file, signature(path, ("file", file))) for file in _data_under(path, set())]
        # The preview asks many times a second, and pathlib would treble the cost.
        status = os.stat(os.path.join(root, name))  # noqa: PTH116, PTH118
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


class Disk:
    """The fingerprints of one moment, each taken at most once."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._answers: Inputs = {}

    def answer(self, question: Input) -> str:
        if question not in self._answers:
            self._answers[question] = fingerprint(self.root, question)
        return self._answers[question]

    def changed(self, inputs: Inputs) -> Iterator[Input]:
        return (question for question, old in inputs.items() if self.answer(question) != old)

    def matches(self, inputs: Inputs) -> bool:
        return not any(self.changed(inputs))


def _data_under(folder: Path, seen: set[Path]) -> Iterator[str]:
    seen.add(folder.resolve())
    for name in names_in(folder):
        path = folder / name
        if not path.is_dir():
            yield from [] if name.endswith(".py") else [name]
        elif path.resolve() not in seen:
            yield from (f"{name}/{inner}" for inner in _data_under(path, seen))
