"""What all views of a deck must agree on: numbers, link targets, cited works and macros."""

import re
from collections.abc import Iterator
from contextlib import suppress
from string import ascii_lowercase

from regfig.model import (
    Block,
    Citation,
    Deck,
    Element,
    FigureUse,
    Formula,
    Gathered,
    Media,
    Node,
    Quote,
    RawHtml,
    View,
)
from regfig.render.content.faults import ContentError
from regfig.render.content.tex import take_definitions
from regfig.tree import prune, walk

# In order of precedence for numbers, so that nothing private leaves a gap in a public view.
_VIEWS: tuple[View, ...] = ("reading", "deck", "presenter")
_LABEL = re.compile(r"\\label *\{([^{}\n]+)\}")
_RAW_ID = re.compile(r"""<[^<>]*?\s(?:id|name)=["']?([^\s"'>]+)""")


class Survey:
    """One view of a deck, with the things in it that others refer to."""

    def __init__(self, deck: Deck, view: View) -> None:
        self.deck = prune(deck, view)
        #: Every node but text, with the index of its slide.
        self.nodes = [
            (index, node)
            for index, slide in enumerate(self.deck.slides)
            for node in walk(slide.title + slide.body)
            if not isinstance(node, str)
        ]
        notes = [n for _, n in self.nodes if isinstance(n, Block) and n.kind == "notes"]
        #: The identities of the nodes within speaker notes.
        self.in_notes = {id(node) for block in notes for node in walk(block.children)}
        #: The values that each slide shows, by its index.
        self.quotes: dict[int, list[Quote]] = {}
        for index, node in self.nodes:
            if isinstance(node, Quote) and id(node) not in self.in_notes:
                self.quotes.setdefault(index, []).append(node)
        self.gathered = {node.kind for _, node in self.nodes if isinstance(node, Gathered)}
        self.cited = {w.key for _, n in self.nodes if isinstance(n, Citation) for w in n.works}
        self.ids = {slide.id for slide in self.deck.slides}
        if view != "reading":
            self.ids.add("title-slide")
        #: LaTeX labels given twice, each with the line of its second use.
        self.repeated: list[tuple[str, int]] = []
        for _, node in self.nodes:
            if isinstance(node, RawHtml):
                self.ids.update(_RAW_ID.findall(node.markup))
            elif name := id_of(node):
                if name in self.ids and isinstance(node, Formula) and not node.id:
                    self.repeated.append((name, node.line))
                self.ids.add(name)


class Outline:
    """A whole deck, surveyed once for its three views."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.views = {view: Survey(deck, view) for view in _VIEWS}
        self.slide_numbers = dict(_numbered(self.views["presenter"].deck))
        self.equations: dict[str, int] = {}
        self.figures: dict[str, int] = {}
        self.tables: dict[str, int] = {}
        #: The number of each figure in the reading version, by the identity of its node.
        self.reading_figures: dict[int, int] = {}
        #: What formulas define for each other, as it stands where the deck begins.
        self.macros: dict[str, str] = {}
        figures = 0
        for view, survey in self.views.items():
            for _, node in survey.nodes:
                name = id_of(node)
                if isinstance(node, Formula):
                    self._define(node)
                    if name:
                        self.equations.setdefault(name, len(self.equations) + 1)
                elif name and isinstance(node, Element) and node.tag == "table":
                    self.tables.setdefault(name, len(self.tables) + 1)
                elif _is_figure(node) and (
                    view == "reading" or (name and name not in self.figures)
                ):
                    figures += 1
                    if view == "reading":
                        self.reading_figures[id(node)] = figures
                    if name:
                        self.figures[name] = figures
        self.macros.update(deck.settings.macros)

    def places(self, kind: str) -> bool:
        """Whether the author gave the glossary, or the references, a public place."""
        return kind in self.views["deck"].gathered | self.views["reading"].gathered

    def _define(self, formula: Formula) -> None:
        tex = "".join(part for part in formula.parts if isinstance(part, str))
        if defines_macros(tex):
            with suppress(ContentError):  # It is reported where the formula is rendered.
                self.macros = take_definitions(tex)[1] | self.macros


_latest: list[Outline] = []


def outline_of(deck: Deck) -> Outline:
    """The views of one deck are rendered one after another, so the last outline is kept."""
    if not _latest or _latest[0].deck is not deck:
        _latest[:] = [Outline(deck)]
    return _latest[0]


def _numbered(deck: Deck) -> Iterator[tuple[str, str]]:
    """Each slide's id and the number that students see. Private ones after 5 are 5a, 5b…"""
    number, private = 1, 0
    for slide in deck.slides:
        if "deck" in slide.views:
            number, private = number + 1, 0
            yield slide.id, str(number)
        else:
            laps, letter = divmod(private, len(ascii_lowercase))
            private += 1
            yield slide.id, f"{number}{ascii_lowercase[letter] * (laps + 1)}"


def defines_macros(tex: str) -> bool:
    return "command" in tex or r"\def" in tex or r"\Declare" in tex


def id_of(node: Node) -> str | None:
    if isinstance(node, Formula):
        return node.id or _label_of(node)
    if isinstance(node, Element | Block | FigureUse | Media):
        return node.attributes.get("id")
    return None


def _label_of(formula: Formula) -> str | None:
    """LaTeX's way to number an equation: `\\label{eq:fit}` is `{#eq-fit}`."""
    for part in formula.parts if formula.display else ():
        if isinstance(part, str) and (label := _LABEL.search(part)):
            return "eq-" + re.sub(r"\W+", "-", label[1]).removeprefix("eq-")
    return None


def _is_figure(node: Node) -> bool:
    if isinstance(node, Media):
        return not node.inline and bool(node.caption or id_of(node))
    return isinstance(node, FigureUse)
