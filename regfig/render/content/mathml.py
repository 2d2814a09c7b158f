"""Reading math-core's MathML, and mending what browsers would set badly."""

import re

from regfig.render.content.tex import ROLE_COLOURS

#: Any tag: whether it closes, its name, its attributes, and whether it is empty.
TAG = re.compile(r"<(/?)(\w+)([^>]*?)(/?)>")

_ROWS = frozenset({"math", "mrow", "mtd", "msqrt", "mpadded", "menclose", "mphantom"})
_ROLE_STYLES = {
    "color:#{:02X}{:02X}{:02X};".format(*rgb): f"color:var(--{role}-text);"
    for role, rgb in ROLE_COLOURS.items()
}
_COLOUR = re.compile(r'(?<= style=")color:#\w{6};')
_COLOURED_OPERATOR = re.compile(
    r'(<mrow style="color:[^"]*">)<mo lspace="0"(?: rspace="0")?>([-−+±×=≠≈≤≥∼]|&[lg]t;)</mo>'
)
# Chromium sinks an enlarged bracket that carries a script, unless it shares a row.
_SCRIPTED_BRACKET = re.compile(r"(<msu[bp]>|<msubsup>)(<mo [^>]*minsize[^>]*>[^<]*</mo>)")
_OPERAND = re.compile(r"(?:</m(?!o>)\w+>|[)\]]</mo>)\Z")
# Chromium sets a combining character off to one side of its base, so spacing ones replace them.
_ACCENTS = {
    '<mo stretchy="true">\u0332</mo>': '<mo stretchy="true" class="rule">‾</mo>',
    '<mo stretchy="false">\u20d7</mo>': '<mo stretchy="false" class="arrow">→</mo>',
    '<mo stretchy="false">¯</mo>': '<mo stretchy="false" class="macron">¯</mo>',
}


def mended(markup: str) -> str:
    for theirs, ours in _ACCENTS.items():
        markup = markup.replace(theirs, ours)
    markup = _SCRIPTED_BRACKET.sub(r"\1<mrow>\2<mi></mi></mrow>", markup)
    if "color:" in markup:
        markup = _COLOURED_OPERATOR.sub(_spaced, markup)
        markup = _COLOUR.sub(lambda style: _ROLE_STYLES.get(style[0], style[0]), markup)
    return f'<math dir="ltr"{markup.removeprefix("<math")}'


def ends_in_row(markup: str) -> bool:
    """Whether what comes next stands beside what came last, and not above or below it."""
    names: list[str] = []
    for closes, name, _, empty in TAG.findall(markup):
        if closes:
            names.pop()
        elif not empty:
            names.append(name)
    return names[-1] in _ROWS


def _spaced(operator: re.Match[str]) -> str:
    """In TeX an operator keeps its spaces when it is coloured; math-core takes them away."""
    before = operator.string[: operator.start()]
    if _OPERAND.search(before) and ends_in_row(before):
        return f'{operator[1]}<mo form="infix">{operator[2]}</mo>'
    return operator[0]
