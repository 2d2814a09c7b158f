"""Warnings about marks that lie beyond limits, and about limits that do not hold still."""

from collections.abc import Callable
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.colorizer import ColorizingArtist
from matplotlib.contour import ContourSet


class Doubt(NamedTuple):
    """A warning, to be placed where `function` is defined."""

    function: Callable[..., object] | None
    message: str
    hint: str


def hidden_points(
    function: Callable[..., object] | None, count: int, state: str = ""
) -> list[Doubt]:
    if not count:
        return []
    points = "1 point lies" if count == 1 else f"{count:,} points lie"
    where = f" in the state {state}" if state else ""
    message = f"{points} beyond the axes' limits{where}, hidden from view"
    hint = "let the limits follow the data, or say @figure(crop=True) if this is meant"
    return [Doubt(function, message, hint)]


def cut_text(function: Callable[..., object] | None, text: str, state: str = "") -> list[Doubt]:
    where = f" in the state {state}" if state else ""
    message = f"the text '{text}' runs off the figure{where}"
    return [Doubt(function, message, "shorten it, move it, or use a larger size")] if text else []


class ColourLimits:
    """Notices a layer whose colours are scaled to each state's own data."""

    def __init__(self) -> None:
        self._first: list[tuple[float, float]] = []
        self.vary = False

    def note(self, artists: list[Any]) -> None:
        own = [
            artist.get_clim()
            for artist in artists
            if isinstance(artist, ColorizingArtist)
            and not isinstance(artist, ContourSet)  # Its array holds its levels.
            and (data := artist.get_array()) is not None
            and data.ndim < 3
            and data.size
            and artist.get_clim() == (data.min(), data.max())
        ]
        self._first = self._first or own
        self.vary |= any(now != first for now, first in zip(own, self._first, strict=False))

    def doubts(self, function: Callable[..., object]) -> list[Doubt]:
        message = "this layer's colours are rescaled in each state, so they cannot be compared"
        return [Doubt(function, message, "give vmin and vmax")] if self.vary else []


def leaving(function: Callable[..., object], ax: Axes, direction: int) -> Doubt | None:
    """The warning if what has been drawn so far passes limits that matplotlib chose."""
    low, high = sorted(ax.viewLim.get_points()[:, direction])
    least, most = ax.dataLim.get_points()[:, direction]
    slack = (high - low) * 1e-6
    if not (least < low - slack or most > high + slack):
        return None
    name = "xy"[direction]
    message = (
        f"in some states this layer leaves the {name} limits, which come from the start state:"
        f" it reaches from {least:.4g} to {most:.4g}"
    )
    return Doubt(function, message, f"call ax.set_{name}lim in the figure function")
