"""Decks and drawings in, pages out. Nothing here writes a file or runs a figure."""

from regfig.render.course import render_course
from regfig.render.pages import Glimpse, render_pages
from regfig.render.site import DeckSummary, Site

__all__ = ["DeckSummary", "Glimpse", "Site", "render_course", "render_pages"]
