"""Citations by author and year, and the list of the works cited."""

import re
from collections import Counter
from html import escape
from string import ascii_lowercase
from urllib.parse import quote
from weakref import WeakKeyDictionary

from regfig.diagnostics import Diagnostic
from regfig.model import Citation, Cited
from regfig.render.content.bibliography import Work, read_works, work_of
from regfig.render.content.context import Context
from regfig.render.content.faults import ContentError
from regfig.render.content.maths import with_maths
from regfig.render.content.plain import plain_text
from regfig.render.content.tags import tag
from regfig.spelling import suggest

_JOURNALS = ("journal", "journaltitle")
_CONTAINERS = (*_JOURNALS, "booktitle")
_PUBLISHERS = ("publisher", "school", "institution", "organization", "howpublished")


class Library:
    """The works that one deck cites, as one view shows them."""

    def __init__(self, context: Context) -> None:
        self._words = context.words
        self._macros = context.macros
        self.readable = True
        entries = {}
        for path in context.deck.settings.bibliography:
            try:
                entries.update(read_works(context.lecture.read(path)))
            except OSError as error:
                self.readable = False
                context.report(1, f"cannot read {path}: {(error.strerror or 'not a file').lower()}")
            except ContentError as fault:
                self.readable = False
                context.diagnostics[Diagnostic(path, fault.offset, fault.message, fault.hint)] = (
                    None
                )
        self.keys = [entry.key for entry in entries.values()]
        views = context.outline.views
        cited = {view: {k.casefold() for k in views[view].cited} & entries.keys() for view in views}
        public = cited["deck"] | cited["reading"]
        self.works = {key: work_of(entries[key], entries) for key in public | cited[context.view]}
        self._tell_apart(public)
        # The presenter copy is projected too, so its list leaves out what only notes cite.
        listed = cited["reading" if context.view == "reading" else "deck"]
        self.listed = sorted(listed, key=self._order)

    def authors(self, work: Work) -> str:
        names = work.surnames or (work.fields.get("title", "?"),)
        if work.more or len(names) > 2:
            return f"{names[0]} {self._words['et_al']}"
        return f" {self._words['and']} ".join(names)

    def year(self, work: Work) -> str:
        return work.year or self._words["no_date"]

    def entry(self, key: str) -> str:
        work = self.works[key]
        fields, names = work.fields, list(work.names)
        if work.more:
            names.append(self._words["et_al"])
        elif len(names) > 1:
            names[-2:] = [f"{names[-2]} {self._words['and']} {names[-1]}"]
        title = self._markup(fields.get("title", ""))
        container = next((self._markup(fields[f]) for f in _CONTAINERS if fields.get(f)), "")
        issue = f"({fields['number']})" if fields.get("number") else ""
        volume = fields.get("volume", "")
        if volume and not any(fields.get(name) for name in _JOURNALS):
            volume = f"{self._words['volume']} {volume}"
        pages = re.sub(" ?-+ ?", "–", fields.get("pages", ""))
        place = [self._edition(fields.get("edition", "")), volume + issue, pages]
        sentences = [
            escape(f"{', '.join(names)} ({self.year(work)})".lstrip()),
            title if container or not title else f"<cite>{title}</cite>",
            ", ".join(
                filter(None, [container and f"<cite>{container}</cite>", *map(escape, place)])
            ),
            next((escape(fields[name]) for name in _PUBLISHERS if fields.get(name)), ""),
        ]
        text = " ".join(
            sentence + "." * (not plain_text(sentence).endswith((".", "?", "!")))
            for sentence in sentences
            if sentence
        )
        doi = re.sub(r"^(https?://(dx\.)?doi\.org/|doi:)", "", fields.get("doi", ""))
        address = f"https://doi.org/{quote(doi, safe='/():;')}" if doi else fields.get("url", "")
        if address.startswith(("http://", "https://")):
            text += " " + tag("a", {"href": address}, escape(address))
        return text

    def _edition(self, edition: str) -> str:
        """BibTeX has "3" or "Third"; anything longer already says what it is."""
        word = self._words["edition"]
        if edition.isdigit():
            return f"{word[:1].upper()}{word[1:]} {edition}"
        return f"{edition} {word}" if len(edition.split()) == 1 else edition

    def _markup(self, text: str) -> str:
        try:
            return with_maths(text, self._macros)
        except ContentError:
            return escape(text)

    def _order(self, key: str) -> tuple[str, ...]:
        from unicodedata import normalize

        work = self.works[key]
        title = work.fields.get("title", "")
        return (normalize("NFKD", " ".join(work.names) or title).casefold(), work.year, title, key)

    def _tell_apart(self, keys: set[str]) -> None:
        """Works that would be cited alike become 1908a and 1908b."""
        labels = {key: (self.authors(self.works[key]), self.works[key].year) for key in keys}
        counts = Counter(labels.values())
        letters = {label: iter(ascii_lowercase) for label, count in counts.items() if count > 1}
        for key in sorted(keys, key=self._order):
            if labels[key] in letters:
                work = self.works[key]
                letter = next(letters[labels[key]], "")
                self.works[key] = work._replace(year=self.year(work) + letter)


_libraries: WeakKeyDictionary[Context, Library] = WeakKeyDictionary()


def library_of(context: Context) -> Library:
    if context not in _libraries:
        _libraries[context] = Library(context)
    return _libraries[context]


def render_citation(context: Context, citation: Citation) -> str:
    if citation.in_text and not context.deck.settings.bibliography:
        # With no bibliography, "@name" is someone's handle.
        return escape("; ".join(f"@{cited.key}" for cited in citation.works))
    text = "; ".join(_cited(context, cited, citation) for cited in citation.works)
    return f'<span class="citation">{text if citation.in_text else f"({text})"}</span>'


def reference_items(context: Context) -> list[str]:
    library = library_of(context)
    return [tag("li", {"id": _id(key)}, library.entry(key)) for key in library.listed]


def reference_list(items: list[str]) -> str:
    return f'<ul class="references">{"".join(items)}</ul>' if items else ""


def _cited(context: Context, cited: Cited, citation: Citation) -> str:
    library, key = library_of(context), cited.key.casefold()
    if key not in library.works:
        if library.readable:
            hint = suggest(cited.key, library.keys) or "name a BibTeX file as `bibliography`"
            context.report(citation.line, f"no work has the key '{cited.key}'", hint)
        return ""
    work = library.works[key]
    suffix = cited.suffix.strip().removeprefix(",").strip()
    when = library.year(work) + (f", {suffix}" if suffix else "")
    authors = library.authors(work)
    text = escape(f"{authors} ({when})" if citation.in_text else f"{authors}, {when}")
    attributes = {"title": plain_text(library.entry(key))}
    if key in library.listed and lists_references(context):
        link = tag("a", {"href": f"#{quote(_id(key))}", **attributes}, text)
    else:
        link = tag("span", attributes, text)
    return f"{escape(cited.prefix.strip())} {link}".lstrip()


def lists_references(context: Context) -> bool:
    """Whether this view has the list: the author placed it here, or nowhere."""
    return "references" in context.survey.gathered or not context.outline.places("references")


def _id(key: str) -> str:
    return f"_work-{key}"
