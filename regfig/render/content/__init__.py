"""A parsed deck and its drawings in, fragments of HTML out."""

from collections.abc import Mapping
from html import escape

from regfig.render.content.faults import ContentError
from regfig.render.content.maths import with_maths
from regfig.render.content.media import data_uri
from regfig.render.content.plain import plain_text
from regfig.render.content.results import Answer, DeckHtml, Quoted, SlideHtml
from regfig.render.content.slides import render_deck

__all__ = [
    "Answer",
    "DeckHtml",
    "Quoted",
    "SlideHtml",
    "data_uri",
    "plain_text",
    "render_deck",
    "render_line",
]


def render_line(text: str, macros: Mapping[str, str]) -> str:
    """HTML for a line of front matter. It stands as typed if its dollars hold no valid maths."""
    try:
        return with_maths(text, tuple(macros.items()))
    except ContentError:
        return escape(text)
