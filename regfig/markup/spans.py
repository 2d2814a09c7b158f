"""`[text]{.role}`: text in a role's colour, in a style, or as a step."""

from regfig.markup.inline import InlineState
from regfig.model import Element


def span(state: InlineState, silent: bool) -> bool:
    closing = state.label_end(state.pos)
    if closing < 0:
        return False
    braces, end = state.braces(closing + 1)
    if not braces.strip():
        return False
    if not silent:
        attributes = state.attributes(braces)
        step = attributes.take("step")
        tag = "mark" if attributes.take("mark") else "span"
        values = attributes.checked(["lang", "dir"], ["step", "mark"])
        state.add(Element(tag, state.content(state.pos + 1, closing), values, state.line, step))
    state.pos = end
    return True
