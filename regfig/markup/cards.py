"""`::: cards`: a card for each `###` heading, `::: card` or item of a list."""

from msgspec.structs import replace

from regfig.markup.branches import Branch
from regfig.markup.headings import split_heading
from regfig.markup.html import read_enclosed
from regfig.markup.reader import Reader
from regfig.model import Block, Content, Element, Node


def read_cards(branch: Branch, reader: Reader) -> tuple[Content, Content]:
    """The cards, and the notes and reading text that stood among them."""
    cards: list[Node] = []
    asides: list[Node] = []
    step = False
    for first, *rest in _groups(branch.children):
        if first.kind == "pause":
            step = True
            continue
        for node in _read(first, rest, reader):
            if isinstance(node, Block) and node.kind == "card":
                cards.append(replace(node, step=node.step or step))
                step = False
            elif isinstance(node, Block) and node.kind in ("notes", "reading"):
                asides.append(node)
            else:
                hint = "start each card with a ### heading, or put it in '::: card'"
                reader.source.error(reader.line(first), "this is on none of the cards", hint)
    return tuple(cards), tuple(asides)


def _groups(branches: list[Branch]) -> list[list[Branch]]:
    """Each heading with what follows it, and anything else alone."""
    groups: list[list[Branch]] = []
    for branch, following in zip(branches, [*branches[1:], None], strict=False):
        starts = _starts_card(branch) or (branch.kind == "pause" and _starts_card(following))
        if groups and groups[-1][0].kind == "heading" and not starts:
            groups[-1].append(branch)
        else:
            groups.append([branch])
    return groups


def _starts_card(branch: Branch | None) -> bool:
    if branch is None:
        return False
    if branch.kind == "heading":
        return branch.token.tag <= "h3"
    return (
        branch.kind == "block" and "card" in branch.token.info.strip("{}").replace(".", " ").split()
    )


def _read(first: Branch, rest: list[Branch], reader: Reader) -> Content:
    line = reader.line(first)
    if first.kind == "heading":
        text, attributes = split_heading(first, reader)
        title = reader.inline(text, first.row)
        step = attributes.take("step")
        children = (Element("h3", title, line=line), *read_enclosed(rest, reader))
        return (Block("card", children, line, attributes.checked(offered=["step"]), step),)
    if first.kind in ("bullet_list", "ordered_list"):
        return tuple(_item(item, reader) for item in first.children)
    return read_enclosed([first], reader)


def _item(item: Branch, reader: Reader) -> Block:
    for child in item.children:
        child.token.hidden = False
    return Block("card", read_enclosed(item.children, reader), reader.line(item))
