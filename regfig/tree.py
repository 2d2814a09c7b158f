"""Ways through a parsed deck: visiting every node, and keeping what one view may show."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from regfig.model import (
    Block,
    Content,
    Deck,
    Element,
    FigureUse,
    Footnote,
    Formula,
    Media,
    Node,
    Option,
    Quiz,
    Quote,
    Symbol,
    View,
)

#: The fields that hold content, in reading order. A quiz's options hold some too.
_FIELDS: dict[type, tuple[str, ...]] = {
    Element: ("children",),
    Block: ("children",),
    Footnote: ("children",),
    Formula: ("parts",),
    FigureUse: ("alt", "caption"),
    Media: ("alt", "caption"),
    Symbol: ("term", "meaning"),
}

# Most of a deck, and never the holder of a block, so pruning need not look inside.
_BLOCKLESS = (str, Formula, Quote)
_ONLY_IN: dict[str, View] = {"notes": "presenter", "reading": "reading"}


def walk(content: Content) -> Iterator[Node]:
    """Yield every node in reading order, each before those that it holds."""
    pending = list(content[::-1])
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, str):
            continue
        if isinstance(node, Quiz):
            pending += node.explanation[::-1]
            for option in node.options[::-1]:
                pending += (option.children + option.feedback)[::-1]
            pending += node.question[::-1]
        else:
            for field in _FIELDS.get(type(node), ())[::-1]:
                pending += getattr(node, field)[::-1]


def prune(deck: Deck, view: View) -> Deck:
    """Return the deck without the slides and blocks that belong to other views."""
    slides = tuple(
        replace(slide, title=_kept(slide.title, view), body=_kept(slide.body, view))
        for slide in deck.slides
        if view in slide.views
    )
    return replace(deck, slides=slides)


def _kept(content: Content, view: View) -> Content:
    kept: list[Node] = []
    for node in content:
        if isinstance(node, _BLOCKLESS):
            kept.append(node)
        elif isinstance(node, Element):
            kept.append(replace(node, children=_kept(node.children, view)))
        elif not isinstance(node, Block) or _ONLY_IN.get(node.kind, view) == view:
            kept.append(_pruned(node, view))
    return tuple(kept)


def _pruned(node: Node, view: View) -> Node:
    if isinstance(node, Quiz):
        options = tuple(
            Option(_kept(option.children, view), option.correct, _kept(option.feedback, view))
            for option in node.options
        )
        return Quiz(_kept(node.question, view), options, _kept(node.explanation, view), node.line)
    if isinstance(node, str) or not (fields := _FIELDS.get(type(node))):
        return node
    return replace(node, **{field: _kept(getattr(node, field), view) for field in fields})
