"""A value quoted in prose, or a table quoted on a line of its own."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from regfig.drawn import Value, ValueTable
from regfig.model import Quote
from regfig.render.content.context import Context
from regfig.render.content.faults import ContentError
from regfig.render.content.formats import is_p_spec, show
from regfig.render.content.live import render_values
from regfig.render.content.sources import resolve
from regfig.render.content.value_tables import TableRecipe


class ProseRecipe(Struct, frozen=True, tag=True):
    spec: str

    def fill(self, values: Sequence[Value | None], /, *, named: bool = True) -> str:
        return show(values[0], self.spec).html


def render_quote(context: Context, quote: Quote, *, by_column: bool = False) -> str:
    source = resolve(context, quote)
    if source is None:
        return ""
    attributes: dict[str, str | int | None] = {"data-value": f"{quote.figure}.{quote.key}"}
    if not quotes_table(context, quote):
        return render_values(context, [source], ProseRecipe(quote.spec), "span", attributes)
    table = source.lookup.at(source.opening)
    steps = len(table.columns) - 1 if by_column and isinstance(table, ValueTable) else 0
    recipe = TableRecipe(quote.spec, context.sheet.take_steps(steps), steps)
    attributes |= {"class": "table", **context.scrollable}
    return render_values(context, [source], recipe, "div", attributes)


def quotes_table(context: Context, quote: Quote) -> bool:
    drawing = context.drawings.get(quote.figure)
    lookup = drawing.values.get(quote.key) if drawing and quote.alone else None
    entries = (entry for entry in lookup.entries if entry is not None) if lookup else iter(())
    return isinstance(next(entries, None), ValueTable)


def with_own_relation(context: Context, quote: Quote) -> Quote | None:
    """For a p-value typed after "=": the quote to use in place of both, if "= <" could result."""
    source = resolve(context, quote) if is_p_spec(quote.spec) else None
    if source is None:
        return None
    with suppress(ContentError):  # It is reported when the quote is rendered.
        if source.follows or show(source.lookup.at(source.opening), quote.spec).relation:
            return replace(quote, spec="=" + quote.spec.removeprefix("="))
    return None
