"""The inputs of one job, gathered as it runs."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from types import FrameType

from regfig.builder.worker.habits import TRANSPARENT, habits
from regfig.builder.worker.libraries import is_authors, is_library
from regfig.inputs import MISSING, UNSETTLED, Input, Inputs, Kind, fingerprint, signature

# What these hold is not data, and is never the same twice.
_SYSTEM = ("/dev/", "/proc/", "/sys/")
_READERS_OF_FOLDERS = ("polars", "pyarrow")


class Reads:
    """Each input is fingerprinted before it is read, and once more when the job ends."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.alters_libraries = False
        self._inputs: Inputs = {}
        self._signatures: dict[Input, object] = {}
        self._written: set[Path] = set()
        self._strings: set[str] = set()
        self._blind = False

    def saw(self, kind: Kind, name: str, *, opened: bool = False) -> None:
        """The job is about to put this question to the disk, or unless `opened`, it may be."""
        path = _absolute(name)
        if is_library(str(path)) or str(path).startswith(_SYSTEM) or path in self._written:
            return
        inside = path.is_relative_to(self.root)
        if not inside and _importing_library():
            return
        # A path given in full may have been typed so, or worked out from `__file__`. Only the
        # second kind moves with the lecture, so where it could be either, both are kept.
        typed = not inside or any(text.startswith(str(self.root)) for text in self._strings)
        spellings = [path.as_posix()] if Path(name).is_absolute() and typed else []
        spellings.append(self._relative(path))
        for spelling in spellings:
            if opened:
                # Content alone would miss an edit that is undone before the job ends.
                self._signatures.setdefault(
                    (kind, spelling), signature(self.root, (kind, spelling))
                )
            if self._record((kind, spelling)) and kind == "file" and path.suffix == ".py":
                self._study(path)

    def saw_variable(self, name: str) -> None:
        self._record(("variable", name))

    def saw_write(self, name: str, appending: bool = False) -> None:
        """What a job reads back from a file that it wrote is not an input."""
        if not appending:
            self._written.add(_absolute(name))

    def saw_database(self, name: str) -> None:
        self.saw("file", name)
        self.saw("file", f"{name}-wal")

    def saw_path(self, name: str, library: str) -> None:
        """A library was handed this path or pattern, and may open it out of sight."""
        path = Path(name)
        if path.is_file():
            self.saw("file", name)
        elif library in _READERS_OF_FOLDERS:
            fixed = next(p for p in (path, *path.parents) if not set(str(p)) & set("*?["))
            self.saw("tree" if fixed.is_dir() else "file", str(fixed))

    def go_blind(self) -> None:
        """Some reads cannot be seen, so depend on all the data, and on any file that is named."""
        if not self._blind:
            self._blind = True
            self._record(("tree", "figures"))
            self._record(("tree", "data"))
            self._suspect(self._strings)

    def finish(self) -> Inputs:
        inputs = {}
        for question, before in self._inputs.items():
            kind, name = question
            if kind == "variable":
                inputs[question] = before
                continue
            after = fingerprint(self.root, question)
            path = _absolute(str(self.root / name))
            if path in self._written:
                if after != MISSING:
                    inputs[question] = after
            elif (was := self._signatures.get(question)) and was != signature(self.root, question):
                inputs[question] = UNSETTLED
            else:
                inputs[question] = before if after == before else UNSETTLED
        return inputs

    def _record(self, question: Input) -> bool:
        if question in self._inputs:
            return False
        self._inputs[question] = fingerprint(self.root, question)
        return True

    def _study(self, source: Path) -> None:
        with suppress(OSError):
            found = habits(source.read_bytes())
            self.alters_libraries |= found.alters_libraries
            self._strings |= found.strings
            folders = [source.parent, *(Path(entry) for entry in sys.path if not is_library(entry))]
            if self._blind:
                self._suspect(found.strings)
            elif found.reads_unseen or not all(
                _is_helper(name, folders) for name in found.imports - TRANSPARENT
            ):
                self.go_blind()

    def _suspect(self, strings: set[str] | frozenset[str]) -> None:
        for text in strings:
            if os.path.isfile(text):  # noqa: PTH113 (Path.is_file raises on an overlong name)
                self.saw("file", text)

    def _relative(self, path: Path) -> str:
        if path.is_relative_to(self.root):
            return path.relative_to(self.root).as_posix()
        if path.anchor != self.root.anchor:
            return path.as_posix()
        return Path(os.path.relpath(path, self.root)).as_posix()


def _is_helper(module: str, folders: list[Path]) -> bool:
    return any((f / f"{module}.py").is_file() or (f / module).is_dir() for f in folders)


def _absolute(name: str) -> Path:
    """The path in full. Links stay links, so that pointing one elsewhere counts as a change."""
    path = Path(name).absolute()
    if ".." not in path.parts:
        return path
    last = len(path.parts) - path.parts[::-1].index("..")
    return Path(*path.parts[:last]).resolve().joinpath(*path.parts[last:])


def _importing_library() -> bool:
    """Whether a library is starting up. Its settings files are read by only one job of many."""
    frame: FrameType | None = sys._getframe()
    while frame and not is_authors(frame.f_code.co_filename):
        if frame.f_code.co_name == "<module>" and is_library(frame.f_code.co_filename):
            return True
        frame = frame.f_back
    return False
