"""A parsed deck: the one source of the slides, the reading version and the presenter copy.

Lines count from 1 in the deck's file. A plain `str` in the tree is text, never markup.
"""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

View = Literal["deck", "reading", "presenter"]
#: The media type of each suffix that makes a `Media` a video.
VIDEOS = {
    ".mp4": "video/mp4",
    ".m4v": "video/mp4",
    ".mov": "video/mp4",
    ".webm": "video/webm",
    ".ogv": "video/ogg",
}


class Element(Struct, frozen=True):
    """Ordinary HTML: a paragraph, list, table, link, span and so on."""

    tag: str
    children: Content = ()
    attributes: dict[str, str] = {}
    line: int = 0
    #: Hidden on the slide until its step comes.
    step: bool = False


class RawHtml(Struct, frozen=True):
    """Markup that the author typed, less its comments."""

    markup: str


class Quote(Struct, frozen=True):
    """`{{ figure@preset.key:spec }}`. `alone` marks one that fills a paragraph, as a table must."""

    figure: str
    key: str
    line: int
    preset: str | None = None
    spec: str = ""
    alone: bool = False


class Formula(Struct, frozen=True):
    """TeX, with quoted values among its parts. `id` is set on a numbered equation."""

    parts: tuple[str | Quote, ...]
    line: int
    display: bool = False
    id: str | None = None
    #: Each row after the first is a step.
    stepped: bool = False


class Code(Struct, frozen=True):
    """A listing. `highlights` holds the lines that stand out, one set for each step."""

    text: str
    language: str
    line: int
    highlights: tuple[frozenset[int], ...] = ()


class FigureUse(Struct, frozen=True):
    """`![alt](fig:name@preset "caption"){#id width=…}`."""

    name: str
    alt: Content
    line: int
    preset: str | None = None
    caption: Content = ()
    attributes: dict[str, str] = {}


class Media(Struct, frozen=True):
    """An image or a video. `source` is a path relative to the lecture, or a URL if `remote`."""

    source: str
    alt: Content
    line: int
    remote: bool = False
    #: It shares its paragraph with text.
    inline: bool = False
    caption: Content = ()
    attributes: dict[str, str] = {}


BlockKind = Literal[
    "notes", "reading", "columns", "column", "cards", "card", "notation", "answer", "takeaway"
]


class Block(Struct, frozen=True):
    """A `:::` block. `columns` holds `column`s, `cards` holds `card`s, `notation` `Symbol`s."""

    kind: BlockKind
    children: Content
    line: int
    attributes: dict[str, str] = {}
    step: bool = False


class Symbol(Struct, frozen=True):
    """One entry of a symbol key."""

    term: Content
    meaning: Content


class Option(Struct, frozen=True):
    """One answer to a quiz, with what to tell a student who picks it."""

    children: Content
    correct: bool
    feedback: Content = ()


class Quiz(Struct, frozen=True):
    """A self-check."""

    question: Content
    options: tuple[Option, ...]
    explanation: Content
    line: int


class Footnote(Struct, frozen=True):
    """A footnote, held where it is referred to, so that pruning that place removes it too."""

    label: str
    children: Content


class Cited(Struct, frozen=True):
    """One work within a citation: `see @key, p. 3`."""

    key: str
    prefix: str = ""
    suffix: str = ""


class Citation(Struct, frozen=True):
    """`[@key; @other]`, or `@key` within a sentence if `in_text`."""

    works: tuple[Cited, ...]
    line: int
    in_text: bool = False


class Reference(Struct, frozen=True):
    """`@eq-name`, `@fig-name`, `@tbl-name` or `@sec-name`: a link with its target's number."""

    target: str
    line: int


class Gathered(Struct, frozen=True):
    """Where the deck's glossary or its list of cited works goes."""

    kind: Literal["glossary", "references"]
    line: int


Node = (
    str
    | Element
    | RawHtml
    | Quote
    | Formula
    | Code
    | FigureUse
    | Media
    | Block
    | Symbol
    | Quiz
    | Footnote
    | Citation
    | Reference
    | Gathered
)
Content = tuple[Node, ...]


class Slide(Struct, frozen=True):
    """One slide. `level` is 1 for a `#` heading, which opens a section, and otherwise 2."""

    id: str
    title: Content
    body: Content
    line: int
    level: int = 2
    classes: tuple[str, ...] = ()
    views: frozenset[View] = frozenset({"deck", "reading", "presenter"})


class Settings(Struct, frozen=True):
    """A deck's front matter, laid over `slides/_defaults.yml`. Text stands as it was typed."""

    title: str = ""
    subtitle: str = ""
    author: str = ""
    date: str = ""
    course: str = ""
    lang: str = "en"
    dir: Literal["ltr", "rtl"] = "ltr"
    theme: Literal["light", "dark", "auto"] = "light"
    footer: str = ""
    #: Paths relative to the lecture.
    logo: str = ""
    bibliography: tuple[str, ...] = ()
    #: TeX macros by name, without the backslash; `#1` stands for an argument.
    macros: dict[str, str] = {}
    #: CSS colours by role, for the light and the dark theme.
    colours: dict[str, str] = {}
    dark_colours: dict[str, str] = {}
    #: The author's own CSS classes. Any other unknown class may be a slip for a private marker.
    classes: tuple[str, ...] = ()
    #: The interface's own words, by key.
    words: dict[str, str] = {}
    #: Seconds that a figure may take, unless it sets its own `timeout`.
    figure_timeout: float = 60


class Deck(Struct, frozen=True):
    """One file under `slides/`. `name` is its stem; `path` is relative to the lecture."""

    name: str
    path: str
    settings: Settings
    slides: tuple[Slide, ...]
