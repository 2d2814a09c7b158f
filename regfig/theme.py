"""The colours and measures that figures, prose and formulas share."""

from pathlib import Path
from typing import NamedTuple

_PACKAGE = Path(__file__).parent
# A wheel holds the templates inside the package; a checkout holds them beside it.
TEMPLATES = next(p for p in (_PACKAGE / "templates", _PACKAGE.parent / "templates") if p.is_dir())

STAGE = (1280, 720)
FONT_FAMILY = "Regfig Sans"

#: Width and height, in stage pixels, of the places that a slide has for a figure.
FIGURE_SIZES = {
    "full": (1152, 460),
    "wide": (760, 460),
    "half": (556, 460),
    "third": (360, 300),
    "strip": (1152, 300),
}


class Colour(NamedTuple):
    """A colour on light and on dark paper."""

    light: str
    dark: str


#: Each role as a mark, at 3:1 or more against the paper. Pages define it as `--ROLE`.
ROLES = {
    "data": Colour("#2a6bd0", "#6ea8ff"),
    "fit": Colour("#008c80", "#2fd0bd"),
    "residual": Colour("#9b3fb5", "#d98cf0"),
    "sample": Colour("#8676dc", "#a99cf5"),
    "truth": Colour("#e06c00", "#ff9f45"),
    "reject": Colour("#d1242f", "#ff7078"),
    "keep": Colour("#b38300", "#e8c04a"),
    "muted": Colour("#848c98", "#7f8998"),
}

#: Each role as text, at 4.5:1 or more against the paper and the wash: `--ROLE-text`.
TEXT_ROLES = {
    "data": Colour("#2160c4", "#82b4ff"),
    "fit": Colour("#00756b", "#2fd0bd"),
    "residual": Colour("#9236ac", "#dd9af2"),
    "sample": Colour("#6452c2", "#b5aaf7"),
    "truth": Colour("#ad5100", "#ffa856"),
    "reject": Colour("#c51f2a", "#ff868d"),
    "keep": Colour("#856100", "#e8c04a"),
    "muted": Colour("#5a6370", "#a7b0bd"),
}

#: The page itself: `--ink` for text, `--paper` behind it, `--wash` for cards, `--grid` for rules.
SURFACES = {
    "ink": Colour("#1b2330", "#e9edf3"),
    "paper": Colour("#ffffff", "#14181f"),
    "wash": Colour("#f4f5f8", "#1f2530"),
    "grid": Colour("#e5e8ed", "#2c3440"),
}
