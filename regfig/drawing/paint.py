"""Matplotlib's colours and strokes as CSS, with the theme's colours as variables."""

from functools import lru_cache
from typing import Any, NamedTuple

from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.colors import to_hex

from regfig.drawing.geometry import short
from regfig.drawing.style import PIXELS_PER_POINT
from regfig.theme import ROLES, SURFACES

Rgba = tuple[float, ...]

_NAMES = {colour.light: name for name, colour in (ROLES | SURFACES).items()} | {"#000000": "ink"}
# Channels this close make a grey, as in the backgrounds of seaborn's and ggplot's styles.
_GREY_SPREAD = 0.035


class Paint(NamedTuple):
    """How a shape is filled and outlined. A colour is `None` where nothing would show."""

    face: Rgba | None
    edge: Rgba | None
    width: float
    dashes: tuple[float, ...]
    cap: str
    join: str


def paint_of(gc: GraphicsContextBase, face: Any) -> Paint:
    if face is not None:
        alpha = gc.get_alpha() if gc.get_forced_alpha() or len(face) == 3 else face[3]
        face = (*face[:3], alpha) if alpha else None
    edge: Any = gc.get_rgb()
    width = gc.get_linewidth()
    if not (width and edge[3]):
        return Paint(face, None, 0, (), "butt", "round")
    offset, pattern = gc.get_dashes()
    dashes = () if pattern is None else (offset or 0, *pattern)  # type: ignore[misc]
    return Paint(face, tuple(edge), width, dashes, gc.get_capstyle(), gc.get_joinstyle())


@lru_cache(maxsize=4096)
def style(paint: Paint) -> str:
    """Declarations for what differs from the `<svg>` element's own."""
    rules = [] if paint.face is None else [ink("fill", paint.face)]
    if paint.edge is not None:
        rules += [ink("stroke", paint.edge), f"stroke-width:{_pixels(paint.width)}"]
        if paint.dashes:
            offset, *pattern = map(_pixels, paint.dashes)
            rules += [f"stroke-dasharray:{' '.join(pattern)}", f"stroke-dashoffset:{offset}"]
        if paint.cap != "butt":
            rules.append(f"stroke-linecap:{'square' if paint.cap == 'projecting' else 'round'}")
        if paint.join != "round":
            rules.append(f"stroke-linejoin:{paint.join}")
    return ";".join(rules)


def ink(part: str, rgba: Rgba, text: bool = False) -> str:
    """The colour and opacity of a `fill` or a `stroke`."""
    opacity = "" if rgba[3] == 1 else f";{part}-opacity:{rgba[3]:.3g}"
    return f"{part}:{_colour(rgba[0], rgba[1], rgba[2], text)}{opacity}"


@lru_cache(maxsize=4096)
def _colour(red: float, green: float, blue: float, text: bool) -> str:
    code = to_hex((red, green, blue))
    if name := _NAMES.get(code):
        return f"var(--{name}-text)" if text and name in ROLES else f"var(--{name})"
    if max(red, green, blue) - min(red, green, blue) < _GREY_SPREAD:
        # A grey means so much ink on the paper, which keeps it visible in the dark theme.
        return f"color-mix(in srgb,var(--ink) {1 - green:.0%},var(--paper))"
    return code


def _pixels(points: float) -> str:
    return short(points * PIXELS_PER_POINT)
