"""The files of `templates/`: a lecture's own where it has them, and otherwise the shipped ones."""

from functools import cache

from regfig.diagnostics import AuthorError, Diagnostic
from regfig.lecture import Lecture
from regfig.theme import TEMPLATES

#: Before a name, this asks for the shipped file, so that an override can extend what it replaces.
SHIPPED = "regfig/"


class Sources:
    """Names are POSIX and relative to `templates/`."""

    def __init__(self, lecture: Lecture) -> None:
        self.lecture = lecture
        self._has_overrides = lecture.exists("templates")

    def read(self, name: str) -> bytes | None:
        """The file's content, or `None` if neither the lecture nor regfig has it."""
        if self._has_overrides and not name.startswith(SHIPPED):
            try:
                return self.lecture.read(f"templates/{name}")
            except (FileNotFoundError, NotADirectoryError):
                pass
            except OSError as error:
                raise fault(name, 0, f"cannot read this file: {error.strerror}") from error
        return _shipped(name.removeprefix(SHIPPED))

    def text(self, name: str) -> str | None:
        content = self.read(name)
        try:
            return None if content is None else content.decode("utf-8-sig").replace("\r\n", "\n")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise fault(name, line, "this file is not UTF-8", "save it as UTF-8") from error


@cache
def _shipped(name: str) -> bytes | None:
    """Read once, as regfig's own code is: a preview would read a hundred files on each save."""
    path = TEMPLATES / name
    return path.read_bytes() if path.is_file() else None


def fault(name: str, line: int, message: str, hint: str = "") -> AuthorError:
    """A mistake in one of the lecture's templates."""
    return AuthorError(Diagnostic(f"templates/{name}", line, message, hint))
