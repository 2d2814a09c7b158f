"""A deck's PDFs: the slides, the reading version, and a handout with and without the notes."""

from collections.abc import Collection

from regfig.export.pages import Exports, pages_of
from regfig.export.tab import Tab

#: Width and height in inches.
_PAPERS = {"a4": (8.27, 11.69), "letter": (8.5, 11.0)}


def export_pdfs(tab: Tab, name: str, wanted: Collection[str], paper: str, steps: bool) -> Exports:
    """Print those of "slides", "reading", "handout" and "notes" that are `wanted`."""
    pages = pages_of(name)
    by_step = ("repeatForSteps", "steps") if steps else None
    documents = {
        "slides": (f"site/{name}/slides.pdf", pages.deck, by_step),
        "reading": (f"site/{name}/reading.pdf", pages.reading, None),
        "handout": (f"site/{name}/handout.pdf", pages.deck, ("layOutHandout", "handout")),
        "notes": (f"presenter/{name}-notes.pdf", pages.presenter, ("layOutNotes", "handout")),
    }
    exports = {}
    for document, (path, page, arrangement) in documents.items():
        if document not in wanted:
            continue
        tab.open(page, "print")
        if arrangement:
            function, script = arrangement
            tab.run(function, _PAPERS[paper], using=("page", script))
        tab.run("readyForPaper", using=("page",))
        exports[path] = (tab.pdf(_PAPERS[paper]), page)
    return exports
