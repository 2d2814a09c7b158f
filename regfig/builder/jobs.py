"""What the builder and its workers say to each other."""

from typing import IO, TypeVar

from msgspec import Struct, msgpack

from regfig.diagnostics import Diagnostic
from regfig.inputs import Inputs

Message = TypeVar("Message")
_HEADER_BYTES = 8
#: How much longer than its limit a job runs if it is deep in compiled code. Logs include it.
GRACE_SECONDS = 1


class Job(Struct, frozen=True):
    """One figure to draw. `line` is where `script` declares it, and is 0 for a plain script."""

    root: str
    script: str
    name: str
    line: int
    timeout: float


class Reply(Struct, frozen=True):
    """How a job ended. `drawing` is an encoded `Drawing`, and is empty if the job failed."""

    drawing: bytes
    inputs: Inputs
    diagnostics: tuple[Diagnostic, ...]
    seconds: float = 0
    false_claim: bool = False
    #: The job may have altered a library, so this worker must take no other.
    spent: bool = False


def send(stream: IO[bytes], message: Struct) -> None:
    body = msgpack.encode(message)
    stream.write(len(body).to_bytes(_HEADER_BYTES) + body)
    stream.flush()


def receive(stream: IO[bytes], kind: type[Message]) -> Message | None:
    """The next message, or `None` if the other side has gone."""
    size = int.from_bytes(stream.read(_HEADER_BYTES))
    body = stream.read(size)
    return msgpack.decode(body, type=kind) if size and len(body) == size else None
