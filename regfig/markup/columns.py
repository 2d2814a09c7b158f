"""`:::: columns`, which holds `::: column`s."""

from regfig.markup.branches import Branch
from regfig.markup.groups import Group, group_of
from regfig.markup.html import read_enclosed
from regfig.markup.reader import Reader

_STRAY = "this is in none of the columns", "put it between lines of '::: column' and ':::'"


def read_columns(branch: Branch, reader: Reader) -> Group:
    for child in branch.children:
        child.token.meta["parent"] = "columns"
    parts = ((child, read_enclosed([child], reader)) for child in branch.children)
    return group_of("column", parts, _STRAY, reader)
