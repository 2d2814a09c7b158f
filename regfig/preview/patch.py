"""The change to a page, which reaches the browser sooner than the whole page could."""

from msgspec import Struct

from regfig.inputs import digest


class Patch(Struct, frozen=True):
    """Version `before` of a page becomes `after` when `removed` lines from `start` give way."""

    page: str
    before: str
    after: str
    start: int
    removed: int
    lines: list[str]


def patch_of(page: str, before: bytes, after: bytes) -> Patch:
    old, new = before.split(b"\n"), after.split(b"\n")
    start = _in_common(old, new)
    end = _in_common(old[start:][::-1], new[start:][::-1])
    lines = [line.decode() for line in new[start : len(new) - end]]
    return Patch(page, digest(before), digest(after), start, len(old) - start - end, lines)


def _in_common(one: list[bytes], other: list[bytes]) -> int:
    differences = (i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
