"""Quarto: Pandoc's headings, fenced blocks and spans, most of which regfig spells the same way."""

import re

from regfig.convert.assets import image
from regfig.convert.draft import Box, Draft, DraftSlide, Row
from regfig.convert.pieces import Piece, pieces
from regfig.convert.quarto_chunks import add_code
from regfig.convert.quarto_theorems import (
    name_theorem,
    number_theorems,
    open_theorem,
    with_theorem_numbers,
)
from regfig.convert.text import IMAGE, add_plain, column, plain, rewritten, values_in
from regfig.markup.privacy import is_marker, sounds_private

_BRACES = re.compile(r"(?<!\])\{(\s*+(?:[.#-]|[\w-]+=)[^{}]*+)\}\s*$")
_SPAN = re.compile(r"(?<![!\\])\[((?:[^\[\]]|\[[^\[\]]*+\])*+)\]\{([^{}]*+)\}")
_SHORTCODE = re.compile(r"\{\{<\s*(\w+)\s*([^\s>]*)[^>]*>\}\}")
_KEPT = ["id", "width", "height"]
_CALLOUTS = {"note": "data", "tip": "fit", "warning": "keep", "caution": "truth"}
_BLOCKS = {"columns": "columns", "fragment": "step", "aside": "small", "footer": "small"}
_BLOCKS |= {"smaller": "small", "center": "center"}
_STYLES = {"smaller": ".small", "center": ".center", "incremental": ".incremental"}
_SPANS = {"fragment": "[%s]{.step}", "mark": "[%s]{.mark}", "alert": "**%s**"}
_SPANS |= {"underline": "<u>%s</u>"}


def read_quarto(text: str, slide_level: int, draft: Draft) -> None:
    found = list(pieces(text))
    number_theorems(found, draft)
    for piece in found:
        match piece.kind:
            case "heading":
                _heading(piece, slide_level, draft)
            case "rule" if not draft.boxes:
                draft.start(DraftSlide(piece.line))
            case "rule":
                draft.add(Row("***", piece.line, fixed=True))
            case "fence" if piece.text:
                _open(piece, draft)
            case "fence":
                draft.close()
            case "code":
                add_code(piece, draft)
            case "comment":
                inside = piece.text.replace("<!--", "<!- -")
                draft.add(Row(f"<!--{inside}-->", piece.line, fixed=True))
            case "text":
                draft.add(Row(_text(piece.text, piece.line, draft), piece.line))
            case _:
                add_plain(piece, draft)
    for box in draft.boxes:
        draft.warn(box.line, "this block is never closed, so it holds the rest of the deck")


def _names(braces: str) -> tuple[list[str], dict[str, str]]:
    """The classes, and the values with any id."""
    bare = re.sub(r"""[\w-]++\s*=\s*(?:"[^"]*"|'[^']*'|\S+)""", " ", braces)
    values = values_in(braces)
    if name := re.search(r"#([\w:-]+)", bare):
        values["id"] = name[1]
    return re.findall(r"(?<![#\w:-])\w[\w-]*", bare) + values.pop("class", "").split(), values


def _left(classes: list[str], values: dict[str, str], line: int, draft: Draft) -> None:
    lost = [f".{name}" for name in classes] + [f'{key}="{text}"' for key, text in values.items()]
    if lost:
        draft.warn(line, f"{{{' '.join(lost)}}} is not carried; the text is kept")


def _heading(piece: Piece, slide_level: int, draft: Draft) -> None:
    braces = _BRACES.search(piece.text)
    classes, values = _names(braces[1]) if braces else ([], {})
    text = piece.text[: braces.start()] if braces else piece.text
    title = _text(text.strip(), piece.line, draft)
    hidden = values.pop("visibility", "") == "hidden" or any(map(sounds_private, classes))
    if not hidden and (draft.boxes or len(piece.mark) > slide_level):
        _left(classes, values, piece.line, draft)
        if not name_theorem(title, draft):
            draft.add(Row(f"{piece.mark.ljust(3, '#')} {title}", piece.line))
        return
    attributes = [f"#{values.pop('id')}"] if "id" in values else []
    attributes += [_STYLES[name] for name in classes if name in _STYLES]
    _left([name for name in classes if name not in _STYLES], values, piece.line, draft)
    # Quarto hides one slide, where regfig's marker on `#` would hide the section.
    section = len(piece.mark) < slide_level and not hidden
    attributes += [".instructor"] * hidden
    draft.start(DraftSlide(piece.line, title, 1 if section else 2, attributes))


def _open(piece: Piece, draft: Draft) -> None:
    classes, values = _names(piece.text.strip("{}"))
    box = Box("", piece.line)
    callout = next((name for name in classes if name.startswith("callout")), None)
    if _is_hidden(classes, values):
        box.opening = "notes"
        if "notes" not in classes:
            draft.warn(piece.line, "what this block hides is kept in the notes")
    elif callout:
        _callout(callout.partition("-")[2], values, box, draft)
    elif values.get("id") in draft.theorems:
        name = _text(values.get("name", ""), piece.line, draft)
        open_theorem(values["id"], name, box, draft)
        if "fragment" in classes:
            box.opening = f"{{.{box.opening} .step}}"
    elif values.get("id") == "refs":
        box.opening = "references"
    else:
        if "column" in classes:
            box.opening = column(values.pop("width", ""))
        else:
            box.opening = next((_BLOCKS[name] for name in classes if name in _BLOCKS), "")
        if "incremental" in classes or "nonincremental" in classes:
            box.incremental = "incremental" in classes
        known = (*_BLOCKS, "column", "incremental", "nonincremental")
        _left([name for name in classes if name not in known], values, piece.line, draft)
        if "fragment" in classes and box.opening != "step":
            box.opening = f"{{.{box.opening.strip('{.}')} .step}}"
    draft.open(box)


def _is_hidden(classes: list[str], values: dict[str, str]) -> bool:
    if "content-visible" not in classes and "content-hidden" not in classes:
        return any(sounds_private(name) for name in classes if not name.startswith("callout"))
    # A profile or a piece of metadata may be what keeps solutions from students.
    if not values or values.keys() - {"when-format", "unless-format"}:
        return True
    holds = all(
        text.startswith(("html", "revealjs")) == (key == "when-format")
        for key, text in values.items()
    )
    return holds == ("content-hidden" in classes)


def _callout(kind: str, values: dict[str, str], box: Box, draft: Draft) -> None:
    title = _text(values.get("title", ""), box.line, draft)
    role = _CALLOUTS.get(kind, "reject")
    box.opening = f"{{.takeaway .{role}}}"
    if values.get("collapse") == "true":
        label = re.sub(r'["{}]', "", plain(values.get("title", ""))) or kind.capitalize()
        box.opening = f'{{.answer title="{label}"}}'
    elif title:
        box.parts += (Row(f"**{title}**", box.line), Row("", box.line))


def _text(text: str, line: int, draft: Draft) -> str:
    if re.search(r"(?<!`)`(?:r|\{\w+\}) [^`]+`", text):
        draft.warn(line, "inline code is not run", "return the value from a script, and quote it")
    if re.fullmatch(r"\s*(?:\+[-=:]+)+\+\s*|\s*-{3,}(?: +-{3,})+\s*", text):
        draft.warn(line, "this kind of table is kept as text", "write it as a pipe table")
    return rewritten(text, line, draft, _inline)


def _inline(text: str, line: int, draft: Draft) -> str:
    def picture(found: re.Match[str]) -> str:
        classes, values = _names(found["braces"] or "")
        caption = found["alt"] if found[0] == text.strip() else ""
        alt = values.pop("fig-alt", found["alt"])
        kept = {key: values.pop(key) for key in _KEPT if key in values}
        values.pop("fig-align", None)
        _left([name for name in classes if "stretch" not in name], values, line, draft)
        name = found["spaced"] or found["name"] or ""
        return image(name, alt, caption or found["title"] or "", kept, line, draft)

    def span(found: re.Match[str]) -> str:
        classes, values = _names(found[2])
        if any(is_marker(name) or name.endswith("hidden") for name in classes):
            draft.slides[-1].parts.append(Box("notes", line, [Row(found[1], line)]))
            return ""
        _left([name for name in classes if name not in _SPANS], values, line, draft)
        return next((_SPANS[name] for name in classes if name in _SPANS), "%s") % found[1]

    def shortcode(found: re.Match[str]) -> str:
        if found[1] == "video" and "://" not in found[2]:
            return image(found[2], "", "", {}, line, draft)
        draft.warn(line, f"the shortcode '{found[1]}' is not carried")
        return f"<{found[2]}>" if found[1] == "video" else found[0]

    text = _SHORTCODE.sub(shortcode, _SPAN.sub(span, IMAGE.sub(picture, text)))
    if (braces := _BRACES.search(text)) and text.startswith(": "):
        classes, values = _names(braces[1])
        label = f" {{#{values.pop('id')}}}" if "id" in values else ""
        _left(classes, values, line, draft)
        text = text[: braces.start()].rstrip() + label
    text = with_theorem_numbers(text, draft)
    text = re.sub(r"(?<![\[^\\])\^([^\s^\[\]]+)\^", r"<sup>\1</sup>", text)
    text = re.sub(r"(?<![~\\/])~([^\s~]+)~(?!~)", r"<sub>\1</sub>", text)
    return re.sub(r"^(\s*)#\. ", r"\g<1>1. ", text).replace("](#/", "](#")
