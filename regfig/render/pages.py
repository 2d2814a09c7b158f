"""A deck's three pages: the slides, the reading version and the presenter copy."""

from collections.abc import Mapping
from urllib.parse import quote

from regfig.drawn import Drawing
from regfig.lecture import Lecture
from regfig.model import Deck, View
from regfig.render.content import render_deck
from regfig.render.frame import Frame, front_of
from regfig.render.outline import outline
from regfig.render.site import DeckSummary, Site


def render_pages(lecture: Lecture, deck: Deck, drawings: Mapping[str, Drawing | None]) -> Site:
    """The deck's pages, and the files that they need beside them."""
    frame = Frame(lecture, deck.settings, deck.path)
    front = front_of(deck.settings, deck.settings.title or deck.name)
    public = f"site/{deck.name}"
    # For each view: the page, its template, and the way from the page to the deck's public folder.
    places: dict[View, tuple[str, str, str]] = {
        "deck": (f"{public}/index.html", "deck.html", ""),
        "reading": (f"{public}/reading.html", "reading.html", ""),
        "presenter": (f"presenter/{deck.name}.html", "deck.html", f"../{quote(public)}/"),
    }
    contents = {view: render_deck(deck, view, drawings, lecture, frame.words) for view in places}
    for view, (path, template, way) in places.items():
        content = contents[view]
        frame.diagnostics += content.diagnostics
        frame.pages |= content.files
        fragments = [*front, *(answer.body for answer in content.answers)]
        fragments += [p for s in content.slides for p in (s.title, s.body, s.notes, s.footnotes)]
        frame.add(
            path,
            template,
            view,
            maths=any("<math" in fragment for fragment in fragments),
            front=front,
            outline=outline(content.slides),
            answers=content.answers,
            packs=content.packs,
            links={
                "slides": f"{way}index.html",
                "reading": f"{way}reading.html",
                "course": f"{way}../index.html",
            },
        )
    return Site(
        pages=frame.pages,
        quoted=tuple(dict.fromkeys(q for content in contents.values() for q in content.quoted)),
        diagnostics=tuple(dict.fromkeys(frame.diagnostics)),
        summaries=(DeckSummary(deck.name, deck.settings, 1 + len(contents["deck"].slides)),),
    )
