"""Faults that lie between decks and figures: a name that no script has, a figure that failed."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from regfig.builder.catalogue import Catalogue
from regfig.builder.decks import Draft
from regfig.builder.figures import Figures
from regfig.builder.report import slide_list
from regfig.diagnostics import Diagnostic
from regfig.spelling import suggest


def unknown_figures(drafts: Iterable[Draft], catalogue: Catalogue) -> Iterator[Diagnostic]:
    if catalogue.incomplete:
        return
    for draft in drafts:
        for use in draft.uses:
            if use.figure not in catalogue.figures:
                script = f"figures/{use.figure}.py"
                inside = [n for n, source in catalogue.figures.items() if source.script == script]
                hint = suggest(use.figure, catalogue.figures) or "figures/ has no scripts"
                if inside:
                    hint = f"a figure has its function's name; {script} has {', '.join(inside)}"
                yield Diagnostic(draft.path, use.line, f"no figure is named '{use.figure}'", hint)


def figure_faults(drafts: list[Draft], figures: Figures) -> Iterator[Diagnostic]:
    for figure in figures.ready.values():
        yield from figure.reply.diagnostics
    # A claim in a helper may fail for several figures at once.
    claims: dict[Diagnostic, set[str]] = {}
    for name, reply in figures.failed.items():
        for fault in reply.diagnostics:
            if reply.false_claim and fault.severity == "error":
                claims.setdefault(fault, set()).add(name)
            else:
                yield fault
    for fault, names in claims.items():
        slides = [(d.name, use.slide) for d in drafts for use in d.uses if use.figure in names]
        advice = f"reword {slide_list(slides, most=None)}, then change the claim"
        yield replace(fault, hint=f"{fault.hint}; {advice}" if fault.hint else advice)
