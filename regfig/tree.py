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

_ONLY_IN: dict[str, View] = {"notes": "presenter", "reading": "reading"}


def walk(content: Content) -> Iterator[Node]:
    """Yield every node in reading order, each before those that it holds."""
    pending = list(reversed(content))
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, Quiz):
            pending.extend(reversed(node.explanation))
            for option in reversed(node.options):
                pending.extend(reversed(option.children + option.feedback))
            pending.extend(reversed(node.question))
        else:
            for field in reversed(_FIELDS.get(type(node), ())):
                pending.extend(reversed(getattr(node, field)))


def prune(deck: Deck, view: View) -> Deck:
    """Return the deck without the slides and blocks that belong to other views."""
    slides = tuple(
        replace(slide, title=_kept(slide.title, view), body=_kept(slide.body, view))
        for slide in deck.slides
        if view in slide.views
    )
    return replace(deck, slides=slides)


def _kept(content: Content, view: View) -> Content:
    return tuple(
        _pruned(node, view)
        for node in content
        if not isinstance(node, Block) or _ONLY_IN.get(node.kind, view) == view
    )


def _pruned(node: Node, view: View) -> Node:
    if isinstance(node, str):
        return node
    if isinstance(node, Quiz):
        options = tuple(
            Option(_kept(option.children, view), option.correct, _kept(option.feedback, view))
            for option in node.options
        )
        return Quiz(_kept(node.question, view), options, _kept(node.explanation, view), node.line)
    fields = _FIELDS.get(type(node))
    if fields is None:
        return node
    return replace(node, **{field: _kept(getattr(node, field), view) for field in fields})
