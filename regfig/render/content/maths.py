"""TeX to MathML."""

import re
from functools import lru_cache
from html import escape, unescape

from math_core import LatexError, LatexToMathML

from regfig.render.content.faults import ContentError
from regfig.render.content.tex import BUILT_IN, ROLE_COLOURS, in_rows, respelt
from regfig.spelling import nearest, suggest

#: Names and bodies, in a form that can key a cache.
Macros = tuple[tuple[str, str], ...]

#: Any tag of MathML: whether it closes, its name, its attributes, and whether it is empty.
TAG = re.compile(r"<(/?)(\w+)([^>]*?)(/?)>")

_ROLE_STYLES = {
    "color:#{:02X}{:02X}{:02X};".format(*rgb): f"color:var(--{role}-text);"
    for role, rgb in ROLE_COLOURS.items()
}
_COLOUR = re.compile(r'(?<= style=")color:#\w{6};')
# Pandoc's rule, under which "$5 to $10" is text.
_DOLLARS = re.compile(r"(?<![\\$])\$(?![\s$])((?:\\.|[^$\\])+?)(?<!\s)\$(?![\d$])")
_COMMON = """alpha beta gamma delta epsilon varepsilon eta theta kappa lambda mu nu pi rho sigma tau
    phi varphi chi psi omega Gamma Delta Theta Lambda Sigma Phi Omega frac dfrac tfrac sqrt sum prod
    int infty partial hat widehat bar overline tilde text textcolor mathrm mathbf mathbb mathcal
    boldsymbol operatorname left right times cdot cdots ldots approx sim propto leq geq neq quad
    qquad underbrace overbrace binom begin end log exp"""
_COMBINING = str.maketrans("ˆ¯˜˙¨\u0332", "\u0302\u0304\u0303\u0307\u0308\u0304")


@lru_cache(maxsize=1 << 14)
def to_mathml(tex: str, display: bool, macros: Macros) -> str:
    """One `<math>` element. Raises `ContentError`."""
    source = in_rows(respelt(tex))
    try:
        markup = _converter(macros)[0].convert_with_local_state(source, displaystyle=display)
    except LatexError as error:
        position, _, message = str(error).partition(": ")
        offset = source.count("\n", 0, int(position)) if position.isdigit() else 0
        raise ContentError(
            f"in this formula: {_lower(message)}", _hint(message, macros), offset=offset
        ) from None
    markup = _COLOUR.sub(lambda style: _ROLE_STYLES.get(style[0], style[0]), markup)
    return f'<math dir="ltr"{markup.removeprefix("<math")}'


def macro_faults(macros: Macros) -> tuple[str, ...]:
    """A message for each macro that cannot be used."""
    return _converter(macros)[1]


def with_maths(text: str, macros: Macros) -> str:
    """HTML for a line of text that has maths between dollars. Raises `ContentError`."""
    return "".join(
        to_mathml(piece, False, macros) if index % 2 else escape(piece.replace(r"\$", "$"))
        for index, piece in enumerate(_DOLLARS.split(text))
    )


def plain_text(markup: str) -> str:
    """What HTML with MathML in it says, for places that take no markup."""
    open_elements: list[list[str]] = [[]]
    position = 0
    for match in TAG.finditer(markup):
        if text := markup[position : match.start()]:
            open_elements[-1].append(unescape(text))
        position = match.end()
        closes, name, _, empty = match.groups()
        if name == "br":
            open_elements[-1].append(" ")
        elif closes and len(open_elements) > 1:
            children = open_elements.pop()
            open_elements[-1].append(_linear(name, children))
        elif not (closes or empty or name == "img"):
            open_elements.append([])
    text = "".join(map("".join, open_elements)) + unescape(markup[position:])
    return " ".join(re.sub("[\u2061-\u2064\ufe00\ufe01]", "", text).split())


def _linear(name: str, children: list[str]) -> str:
    text = "".join(children)
    held = [
        child if re.fullmatch(r"[\w.\u0300-\u036f]*", child) else f"({child})" for child in children
    ]
    match name, held:
        case "mfrac", [above, below]:
            return f"{above}/{below}"
        case "msup", [_, power]:
            return children[0] + {"2": "²", "3": "³", "(′)": "′"}.get(power, f"^{power}")
        case "msubsup", [_, below, above]:
            return f"{children[0]}{below}^{above}"
        case "msqrt", _:
            return f"√{held[0]}" if len(held) == 1 else f"√({text})"
        case "sup", _:
            return f"^{text}"
        case "mover", _:
            return text.translate(_COMBINING)
        case "mo", _ if text in ("=", "<", ">", "≤", "≥", "≠", "≈"):
            return f" {text} "
        case "mtd", _:
            return f"{text} "
    return text


@lru_cache(maxsize=64)
def _converter(macros: Macros) -> tuple[LatexToMathML, tuple[str, ...]]:
    """A converter with the macros that work, and what is wrong with the others."""
    usable, faults = dict(BUILT_IN), []
    for name, body in macros:
        try:
            usable[name] = respelt(body)
        except ContentError as error:
            faults.append(f"in the macro \\{name}: {error.message}")
    while True:
        try:
            # "Unreliable" covers \widetilde and its kin, which at worst fail to stretch.
            converter = LatexToMathML(
                macros=usable, fancy_error=False, allow_unreliable_rendering=True
            )
        except LatexError as error:
            place, _, message = str(error).partition(": ")
            name = list(usable)[int(place.partition(":")[0].removeprefix("macro"))]
            faults.append(f"in the macro \\{name}: {_lower(message)}")
            del usable[name]
        else:
            return converter, tuple(faults)


def _lower(message: str) -> str:
    return message[:1].lower() + message[1:].removesuffix(".")


def _hint(message: str, macros: Macros) -> str:
    if unknown := re.match(r'Unknown command "\\(\w+)"', message):
        match = nearest(unknown[1], [*_COMMON.split(), *dict(macros)])
        if match and match != unknown[1]:
            return f"did you mean '\\{match}'?"
        return "define it under `macros` in the front matter"
    if unknown := re.match(r'Unknown color "(.*)"', message):
        return suggest(unknown[1], ROLE_COLOURS)
    return ""
