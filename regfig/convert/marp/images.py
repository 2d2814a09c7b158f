"""Marp's images, whose alt text holds their size, filters and place as a background."""

import re

from regfig.convert.assets import image
from regfig.convert.draft import Box, Draft, DraftSlide, Row
from regfig.convert.pieces import Piece
from regfig.convert.text import IMAGE, column, file_of, rewritten

_SIZE = re.compile(r"(w|width|h|height):(\S+)")
_LAYOUT = re.compile(r"bg|center|(?:left|right)(?::\S+)?|cover|contain|fit|auto|vertical|[\d.]+%")
_FILTER = re.compile(
    r"(?:blur|brightness|contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|sepia|saturate)"
    r"(?::\S+)?"
)
_SIDE = re.compile(r"\b(left|right)(?::(\d\d?)%)?")


def add_text(piece: Piece, draft: Draft) -> None:
    """Add a line of text, less any backgrounds, which are set aside on its slide."""
    text = piece.text
    for found in IMAGE.finditer(re.sub("`[^`]*`", "", text)):
        if "bg" in found["alt"].split() and not draft.is_private:
            text = text.replace(found[0], "", 1)
            side = _SIDE.search(found["alt"])
            if not side:
                draft.warn(piece.line, "this background becomes an ordinary image")
            opening = f"bg {side[1]} {side[2] or 50}" if side else "bg"
            picture = Row(with_images(found[0], piece.line, draft), piece.line)
            draft.slides[-1].parts.append(Box(opening, piece.line, [picture]))
    if text.strip() or text == piece.text:
        draft.add(Row(rewritten(text, piece.line, draft, with_images), piece.line))


def with_images(text: str, line: int, draft: Draft) -> str:
    def convert(found: re.Match[str]) -> str:
        values, words = {}, []
        options = found["alt"].split()
        centred = [word for word in options if not _SIZE.fullmatch(word)][:1] == ["center"]
        for word in options:
            if size := _SIZE.fullmatch(word):
                values["width" if size[1][0] == "w" else "height"] = size[2]
            elif _FILTER.fullmatch(word) and (":" in word or "bg" in options):
                draft.warn(line, f"the filter '{word}' is not carried")
            elif not (_LAYOUT.fullmatch(word) and ("bg" in options or centred)):
                words.append(word)
        return image(file_of(found), " ".join(words), found["title"] or "", values, line, draft)

    return IMAGE.sub(convert, text)


def is_background(part: Row | Box) -> bool:
    return isinstance(part, Box) and part.opening.startswith("bg")


def split_background(slide: DraftSlide) -> None:
    """Put a `bg left` or `bg right` image in a column beside the rest."""
    backgrounds = [part for part in slide.parts if isinstance(part, Box) and is_background(part)]
    sides = [box.opening.split()[1:] for box in backgrounds if box.opening != "bg"]
    for box in backgrounds:
        box.opening = ""
    if not sides:
        return
    side, share = sides[-1]
    rest = [part for part in slide.parts if all(part is not box for box in backgrounds)]
    pair: list[Row | Box] = [
        Box(column(f"{100 - int(share)}%"), slide.line, rest),
        Box(column(f"{share}%"), slide.line, [*backgrounds]),
    ]
    slide.parts = [Box("columns", slide.line, pair if side == "right" else pair[::-1])]
