"""Quarto's theorems and their kin: takeaways that keep their numbers, as text."""

import re
from collections import Counter

from regfig.convert.draft import Box, Draft, Row
from regfig.convert.pieces import Piece

_KINDS = {
    "thm": "Theorem",
    "lem": "Lemma",
    "cor": "Corollary",
    "prp": "Proposition",
    "cnj": "Conjecture",
    "def": "Definition",
    "exm": "Example",
    "exr": "Exercise",
}
_NAME = rf"(?P<id>(?P<kind>{'|'.join(_KINDS)})(?:-\w++)++)"
_ID = re.compile(f"#{_NAME}")
_MENTION = re.compile(rf"(?P<bracket>\[)?(?<![\w\\])@{_NAME}(?(bracket)\])")


def number_theorems(pieces: list[Piece], draft: Draft) -> None:
    """Done first, since a reference may come before its theorem."""
    counts: Counter[str] = Counter()
    for piece in pieces:
        if piece.kind == "fence" and (found := _ID.search(piece.text)):
            counts[found["kind"]] += 1
            draft.theorems[found["id"]] = f"{_KINDS[found['kind']]} {counts[found['kind']]}"


def open_theorem(key: str, name: str, box: Box, draft: Draft) -> None:
    label = draft.theorems[key]
    draft.warn(box.line, f"'{label}' keeps its number as text, which will not follow edits")
    box.opening = "takeaway"
    box.parts += (Row(_title(label, name), box.line), Row("", box.line))


def name_theorem(name: str, draft: Draft) -> bool:
    """A heading that opens a theorem is its name. Returns whether this one does."""
    parts = draft.boxes[-1].parts if draft.boxes else []
    match [part for part in parts if not isinstance(part, Row) or part.text.strip()]:
        case [Row(text, line)] if text.strip("*") in draft.theorems.values():
            parts[:] = (Row(_title(text.strip("*"), name), line), Row("", line))
            return True
    return False


def with_theorem_numbers(text: str, draft: Draft) -> str:
    return _MENTION.sub(lambda found: draft.theorems.get(found["id"], found[0]), text)


def _title(label: str, name: str) -> str:
    return f"**{label}** ({name})" if name else f"**{label}**"
