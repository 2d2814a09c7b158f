"""Decks and drawings in, pages out. Nothing here writes a file or runs a figure."""

from collections.abc import Iterable, Mapping, Sequence

from regfig.drawn import Drawing
from regfig.lecture import Lecture
from regfig.model import Deck, Settings
from regfig.render.course import render_course
from regfig.render.pages import render_pages
from regfig.render.site import DeckSummary, Site

__all__ = ["DeckSummary", "Site", "render_course", "render_pages", "render_site"]


def render_site(
    lecture: Lecture,
    defaults: Settings,
    decks: Iterable[Deck],
    drawings: Mapping[str, Drawing | None],
    exports: Mapping[str, Sequence[str]],
) -> Site:
    """Every page of every deck, and the course page."""
    parts = [render_pages(lecture, deck, drawings) for deck in decks]
    summaries = tuple(summary for part in parts for summary in part.summaries)
    parts.append(render_course(lecture, defaults, summaries, exports))
    return Site(
        pages={path: page for part in parts for path, page in part.pages.items()},
        quoted=tuple(quoted for part in parts for quoted in part.quoted),
        diagnostics=tuple(dict.fromkeys(found for part in parts for found in part.diagnostics)),
        summaries=summaries,
    )
