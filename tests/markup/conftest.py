"""Parsing text as a deck, and showing the tree in a form short enough to compare by eye."""

from textwrap import dedent

import pytest

from regfig.lecture import Lecture
from regfig.markup import parse_deck, parse_defaults
from regfig.model import Block, Element, Formula, Quote, RawHtml, Symbol


def sketch(content):
    """`p(text em(more))`; a step has a `+` in front, and formulas keep their dollars."""
    return "".join(map(_sketch, content))


def _sketch(node):
    match node:
        case str():
            return node
        case Element() | Block():
            name = node.tag if isinstance(node, Element) else node.kind
            classes = "".join(f".{name}" for name in node.attributes.get("class", "").split())
            return f"{'+' * node.step}{name}{classes}({sketch(node.children)})"
        case Formula():
            kind = "rows" if node.stepped else "display" if node.display else "math"
            return f"{kind}({sketch(node.parts).strip()})"
        case Quote():
            return f"<{node.figure}.{node.key}>"
        case Symbol():
            return f"[{sketch(node.term)}={sketch(node.meaning)}]"
        case RawHtml():
            return f"raw({node.markup})"
    return type(node).__name__


class Parser:
    sketch = staticmethod(sketch)

    def __init__(self, root):
        self.root = root

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def attempt(self, text):
        self.write("slides/deck.md", text)
        lecture = Lecture(self.root)
        defaults, shared = parse_defaults(lecture)
        deck, diagnostics = parse_deck(lecture, "slides/deck.md", defaults)
        return deck, shared + diagnostics

    def deck(self, text):
        deck, diagnostics = self.attempt(dedent(text) if isinstance(text, str) else text)
        assert diagnostics == []
        return deck

    def nodes(self, text):
        (slide,) = self.deck("## Title\n" + dedent(text)).slides
        return slide.body

    def __call__(self, text):
        return sketch(self.nodes(text))


@pytest.fixture
def parse(tmp_path):
    return Parser(tmp_path)


@pytest.fixture(scope="module")
def shared_parse(tmp_path_factory):
    return Parser(tmp_path_factory.mktemp("lecture"))
