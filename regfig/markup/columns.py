"""`:::: columns`, which holds `::: column`s."""

from msgspec.structs import replace

from regfig.markup.branches import Branch
from regfig.markup.html import read_enclosed
from regfig.markup.reader import Reader
from regfig.model import Block, Content, Node


def read_columns(branch: Branch, reader: Reader) -> tuple[Content, Content]:
    """The columns, and the notes and reading text that stood among them."""
    columns: list[Node] = []
    asides: list[Node] = []
    step = False
    for child in branch.children:
        if child.kind == "pause":
            step = True
            continue
        child.token.meta["parent"] = "columns"
        for node in read_enclosed([child], reader):
            if isinstance(node, Block) and node.kind == "column":
                columns.append(replace(node, step=node.step or step))
                step = False
            elif isinstance(node, Block) and node.kind in ("notes", "reading"):
                asides.append(node)
            else:
                hint = "put it between lines of '::: column' and ':::'"
                reader.source.error(reader.line(child), "this is in none of the columns", hint)
    return tuple(columns), tuple(asides)
