"""Warnings about marks that lie beyond their axes' limits."""

from collections.abc import Callable
from typing import NamedTuple

from matplotlib.axes import Axes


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
