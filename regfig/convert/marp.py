"""Marp: rules between slides, directives and notes in comments, and options in alt text."""

import re
from textwrap import dedent

from regfig.convert.assets import image
from regfig.convert.draft import Box, Draft, DraftSlide, Row, shows
from regfig.convert.pieces import Piece, pieces
from regfig.convert.text import IMAGE, add_listing, add_plain, column, literal, plain, rewritten

_CARRIED = ("title", "author", "footer", "lang")
# What regfig does in any case.
_NEEDLESS = ("marp", "math", "paginate", "headingDivider")
_DIRECTIVES = (
    *_CARRIED,
    *_NEEDLESS,
    *("theme", "style", "size", "header", "class", "color", "transition", "description"),
    *("keywords", "url", "image", "backgroundColor", "backgroundImage", "backgroundPosition"),
    *("backgroundRepeat", "backgroundSize"),
)
_ENTRY = re.compile(r"^(_?\w[\w-]*+) *:(.*+(?:\n(?:[ \t]++\S|- ).*+)*+)", re.MULTILINE)
_FOR_TOOLS = re.compile(r"\s*(?:fit|prettier-ignore\S*|markdownlint-.*|lint (?:dis|en)able.*)?\s*")
_SIZE = re.compile(r"(w|width|h|height):(\S+)")
_LAYOUT = re.compile(r"bg|center|(?:left|right)(?::\S+)?|cover|contain|fit|auto|vertical|[\d.]+%")
_FILTER = re.compile(
    r"(?:blur|brightness|contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|sepia|saturate)"
    r"(?::\S+)?"
)
_SIDE = re.compile(r"\b(left|right)(?::(\d\d?)%)?")


def read_marp(front_matter: str, text: str, draft: Draft) -> None:
    found = list(pieces(text))
    comments = [piece.text for piece in found if piece.kind == "comment"]
    dividers = _dividers("\n".join([front_matter, *map(str.strip, comments)]))
    _directives(front_matter, 1, draft)
    for piece in found:
        divides = piece.kind == "heading" and len(piece.mark) in dividers
        if piece.kind == "rule" or (divides and not draft.slides[-1].is_blank):
            _divide(piece.line, draft)
        _add(piece, draft)
    for slide in draft.slides:
        _split_background(slide)
    _take_title_slide(draft)
    for slide in draft.slides:
        if any(map(shows, slide.parts)):
            slide.level = 2


def _divide(line: int, draft: Draft) -> None:
    tags = [box.tag for box in draft.boxes if box.opening == "notes"]
    draft.start(DraftSlide(line))
    if tags:
        draft.warn(line, "hidden text above is not closed, so what follows is kept in the notes")
        draft.open(Box("notes", line, tag=tags[0]))


def _dividers(directives: str) -> set[int]:
    values = [value for key, value in _ENTRY.findall(directives) if key == "headingDivider"]
    levels = set(map(int, re.findall("[1-6]", values[-1]))) if values else set()
    listed = bool(values) and bool(re.search(r"[\[-]", values[-1]))
    return levels if listed else set(range(1, max(levels, default=0) + 1))


def _add(piece: Piece, draft: Draft) -> None:
    slide = draft.slides[-1]
    match piece.kind:
        case "comment":
            _comment(piece, draft)
        case "code":
            language = re.match(r"[\w+#-]*", piece.info)
            add_listing(piece, language[0] if language else "", piece.text, draft)
        case "heading":
            title = rewritten(piece.text, piece.line, draft, _inline)
            above = [part for part in slide.parts if shows(part) and not _is_background(part)]
            if slide.title or above or draft.is_private or any(box.opening for box in draft.boxes):
                draft.add(Row(f"{piece.mark.ljust(3, '#')} {title}", piece.line))
            else:
                slide.title, slide.line = title, piece.line
                slide.level = 1 if piece.mark == "#" else 2
        case "fence":
            _fence(piece, draft)
        case "text":
            _text(piece, draft)
        case _:
            add_plain(piece, draft)


def _fence(piece: Piece, draft: Draft) -> None:
    """Marp shows these as text unless a plugin reads them. Notes are the safer reading."""
    if piece.text:
        draft.open(Box("notes" if "note" in piece.text.lower() else "", piece.line))
        draft.warn(piece.line, f"'::: {piece.text}' is not part of Marp; check what became of it")
    else:
        draft.close()


def _text(piece: Piece, draft: Draft) -> None:
    text = piece.text
    for found in IMAGE.finditer(re.sub("`[^`]*`", "", text)):
        if "bg" in found["alt"].split() and not draft.is_private:
            text = text.replace(found[0], "", 1)
            side = _SIDE.search(found["alt"])
            if not side:
                draft.warn(piece.line, "this background becomes an ordinary image")
            opening = f"bg {side[1]} {side[2] or 50}" if side else "bg"
            picture = Row(_inline(found[0], piece.line, draft), piece.line)
            draft.slides[-1].parts.append(Box(opening, piece.line, [picture]))
    if text.strip() or text == piece.text:
        draft.add(Row(rewritten(text, piece.line, draft, _inline), piece.line))


def _inline(text: str, line: int, draft: Draft) -> str:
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
        name = found["spaced"] or found["name"] or ""
        return image(name, " ".join(words), found["title"] or "", values, line, draft)

    return IMAGE.sub(convert, text)


def _comment(piece: Piece, draft: Draft) -> None:
    if _FOR_TOOLS.fullmatch(piece.text):
        return
    first, _, rest = piece.text.partition("\n")
    text = f"{first.strip()}\n{dedent(rest)}".rstrip()
    # Notes such as `Remember: pause` look like directives too, and only Marp's own keys are.
    if any(key.lstrip("_") in _DIRECTIVES for key, _ in _ENTRY.findall(text)[:1]):
        text = _directives(text, piece.line, draft, only_known=True)
    rows: list[Row | Box] = [
        Row(_as_note(row), line) for line, row in enumerate(text.split("\n"), piece.line)
    ]
    if text.strip():
        draft.slides[-1].parts.append(Box("notes", piece.line, rows))


def _as_note(row: str) -> str:
    """Notes are plain text to Marp, so nothing in them may open or close a block."""
    risky = re.search(r"^\s*(?:```|~~~|#|[-=_*]{2,}\s*$)|::|<|!\[|\{|\$\$|@", row)
    return re.sub("^#", r"\\#", literal(row.strip())) if risky else row


def _directives(text: str, line: int, draft: Draft, only_known: bool = False) -> str:
    """Act on each `key: value`, read as loosely as Marp reads it, and return what is left."""

    def take(found: re.Match[str]) -> str:
        key, value = found[1], found[2].strip().strip("\"'")
        place = line + text.count("\n", 0, found.start())
        if only_known and key.lstrip("_") not in _DIRECTIVES:
            return found[0]
        if key in _CARRIED and key not in draft.settings and plain(value) and "![" not in value:
            draft.settings[key] = plain(value)
        elif key == "_class" and value == "lead":
            draft.slides[-1].attributes.append(".center")
        elif value and key.lstrip("_") not in _NEEDLESS:
            shown = "…" if key == "style" else " ".join(value.split())
            draft.warn(place, f"'{key}: {shown}' is not carried")
        return "\n" * found[0].count("\n")

    return _ENTRY.sub(take, text)


def _is_background(part: Row | Box) -> bool:
    return isinstance(part, Box) and part.opening.startswith("bg")


def _split_background(slide: DraftSlide) -> None:
    """Put a `bg left` or `bg right` image in a column beside the rest."""
    backgrounds = [part for part in slide.parts if isinstance(part, Box) and _is_background(part)]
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


def _take_title_slide(draft: Draft) -> None:
    """regfig makes the title slide itself, so a first slide of a few words becomes its text."""
    first = draft.slides[0]
    title = plain(first.title)
    if not title or draft.settings.setdefault("title", title) != title:
        return
    shown = [part for part in first.parts if shows(part)]
    lines = [part.text for part in shown if isinstance(part, Row) and not part.fixed]
    busy = any(re.search(r"^\s*(?:[-*+>|]|\d+[.)]) |\]\(|\$\$", text) for text in lines)
    if first.level != 1 or busy or len(lines) != len(shown) or len(lines) > 4:
        return
    words = [plain(text.lstrip("# ").rstrip("\\")) for text in lines]
    if words := [text for text in words if text and text != draft.settings.get("author")]:
        draft.settings["subtitle"] = " · ".join(words)
    first.title, first.attributes = "", []
    first.parts = [part for part in first.parts if not shows(part)]
