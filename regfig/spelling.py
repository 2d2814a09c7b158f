"""The hint for a mistyped name."""

from collections.abc import Iterable

# Beyond this many, a list of names is no longer a hint.
_MOST_LISTED = 12


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a slip for, if any is close."""
    from difflib import get_close_matches

    folded = {candidate.casefold(): candidate for candidate in known}
    matches = get_close_matches(name.casefold(), folded, n=1)
    return folded[matches[0]] if matches else None


def suggest(name: str, known: Iterable[str]) -> str:
    """A hint that offers the nearest name, or else lists the known ones."""
    names = list(known)
    if match := nearest(name, names):
        return f"did you mean '{match}'?"
    more = ", …" if len(names) > _MOST_LISTED else ""
    return f"choose from {', '.join(names[:_MOST_LISTED])}{more}" if names else ""


def respellings(name: str, known: Iterable[str]) -> list[str]:
    """`name` if it is known, or else those that differ only in case, spacing or Unicode form."""
    from unicodedata import normalize

    def fold(text: str) -> str:
        return "".join(normalize("NFKC", text).casefold().split())

    names = list(known)
    return [name] if name in names else [other for other in names if fold(other) == fold(name)]
