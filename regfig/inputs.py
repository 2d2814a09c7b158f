"""What a result depends on: questions put to the disk, each with a fingerprint of its answer.

Fingerprints come from content alone. Times and sizes miss edits, and change in a fresh checkout.
"""

import hashlib
import os
import stat
from pathlib import Path
from typing import Literal

#: `tree` is the content of every file under a folder; `variable` is an environment variable.
Kind = Literal["file", "exists", "listing", "tree", "variable"]
Input = tuple[Kind, str]
Inputs = dict[Input, str]

MISSING = "missing"
#: Matches no fingerprint: the input changed while it was in use, so the result must be redone.
UNSETTLED = "unsettled"


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def unreadable(error: OSError | ValueError) -> str:
    """The fingerprint of something that could not be read."""
    return MISSING if isinstance(error, FileNotFoundError | NotADirectoryError) else "unreadable"


def note(inputs: Inputs, question: Input, answer: str) -> None:
    """Record an answer. Two different answers to one question cannot both be current."""
    if inputs.setdefault(question, answer) != answer:
        inputs[question] = UNSETTLED


def names_in(folder: Path) -> list[str]:
    """A folder's names, less what editors, file managers and Python leave there."""
    return sorted(
        name
        for name in os.listdir(folder)  # noqa: PTH208
        if not name.startswith((".", "~$", "#")) and name[-1] != "~" and name != "__pycache__"
    )


def fingerprint(root: Path, question: Input) -> str:
    """The answer that the disk gives now."""
    kind, name = question
    if kind == "variable":
        return digest(os.fsencode(os.environ[name])) if name in os.environ else MISSING
    path = root / name
    try:
        if kind == "listing":
            return digest(os.fsencode("/".join(sorted(set(os.listdir(path)) - {"__pycache__"}))))  # noqa: PTH208
        if kind == "tree":
            return _tree(path, set())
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


def _tree(folder: Path, seen: set[Path]) -> str:
    seen.add(folder.resolve())
    parts = []
    for name in names_in(folder):
        path = folder / name
        if not path.is_dir():
            parts += [name, fingerprint(folder, ("file", name))]
        elif path.resolve() not in seen:
            parts += [name, _tree(path, seen)]
    return digest(os.fsencode("/".join(parts)))
