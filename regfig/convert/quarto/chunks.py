"""Quarto's code: chunks become listings, since regfig runs only figure scripts."""

import re

from regfig.convert.draft import Box, Draft, Row
from regfig.convert.pieces import Piece
from regfig.convert.text import add_listing, values_in, without_macros

_OPTION = re.compile(r"^[ \t]*(?:#|//|%%|--)\|(?: ?([\w.-]+):)?(.*)\n?", re.MULTILINE)
_LINES = "code-line-numbers"


def add_code(piece: Piece, draft: Draft) -> None:
    info, body = piece.info, piece.text
    named = re.match(r"\{*\s*[.=]?([\w+#-]*+)(?!=)", info)
    language = named[1] if named else ""
    options = {key: value.rstrip(",") for key, value in values_in(info).items()}
    if info.startswith("{="):
        body = without_macros(body, draft)
        if not body.strip():
            return
        draft.warn(piece.line, f"raw {language} is not carried; it is kept in the notes")
        options["include"] = "false"
    elif re.match(r"\{\w", info) and named:
        options |= {key: value.strip().strip("\"'") for key, value in _OPTION.findall(body)}
        body = _OPTION.sub("", body).strip("\n")
        hint = "to draw its plot, put the code in a script under figures/"
        draft.warn(piece.line, "this chunk becomes a listing, and its output is not carried", hint)
    hidden = options.get("include", "").lower() in ("false", "f")
    if hidden:
        draft.open(Box("notes", piece.line))
    lines = options.get(_LINES, "")
    lit = re.fullmatch(r"[\d|, -]+", lines)
    add_listing(piece, f'{language} {{{_LINES}="{lines}"}}' if lit else language, body, draft)
    for key in ("filename", "fig-cap", "fig.cap", "tbl-cap", "lst-cap", "fig-alt", ""):
        if options.get(key, "").strip("|>"):
            for text in ("", options[key], ""):
                draft.add(Row(text, piece.line))
    if hidden:
        draft.boxes.pop()
