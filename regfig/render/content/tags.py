"""Writing HTML elements, with every attribute escaped."""

import re
from collections.abc import Mapping
from html import escape

#: `None` leaves an attribute out.
Attributes = Mapping[str, str | int | None]

_VOID = frozenset({"br", "hr", "img", "input"})
_NAME = re.compile(r"[A-Za-z_][\w:.-]*")
_NUMBER = re.compile(r"\d+(\.\d+)?")


def attribute_list(attributes: Attributes) -> str:
    return "".join(
        [
            f' {name}="{escape(str(value))}"'
            for name, value in attributes.items()
            if value is not None and _NAME.fullmatch(name)
        ]
    )


def tag(name: str, attributes: Attributes, inner: str = "") -> str:
    """An element around `inner`, which is markup."""
    start = f"<{name}{attribute_list(attributes)}>" if attributes else f"<{name}>"
    return start if name in _VOID else f"{start}{inner}</{name}>"


def merged(ours: Attributes, authors: Attributes) -> dict[str, str | int | None]:
    """Our attributes with the author's. Classes and styles add up; otherwise ours stand."""
    both = {**authors, **{name: value for name, value in ours.items() if value is not None}}
    for name, separator in (("class", " "), ("style", ";")):
        if ours.get(name) and authors.get(name):
            both[name] = f"{ours[name]}{separator}{authors[name]}"
    return both


def css_length(length: str) -> str:
    """A width or height as typed, where a bare number counts pixels."""
    return f"{length}px" if _NUMBER.fullmatch(length) else length
