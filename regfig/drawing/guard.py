"""Collecting what a layer adds to a figure, and refusing any other change."""

from collections.abc import Iterator
from contextlib import contextmanager

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis, Tick
from matplotlib.figure import Figure, FigureBase

from regfig.drawing.faults import FigureError
from regfig.drawing.layout import all_axes

_HINT = (
    "a layer may only add marks to axes: do this in the figure function, which can take the"
    " control too"
)


class Guard:
    """Watches a figure whose own function has finished."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self.axes = all_axes(figure)
        #: Until the limits are fixed, matplotlib itself moves them as marks arrive.
        self._scaling = True
        self._changed: Artist | None = None
        self._children = [list(ax._children) for ax in self.axes]
        self._containers = [len(ax.containers) for ax in self.axes]
        self._cycles = [
            (cycle, dict(vars(cycle)))
            for ax in self.axes
            for cycle in (ax._get_lines._prop_cycle, ax._get_patches_for_fill._prop_cycle)
        ]
        self._watch()

    @contextmanager
    def settling(self, shown: list[list[Artist]]) -> Iterator[None]:
        """Lend each axes some artists, and then hold it to the limits that they gave it."""
        for ax, artists in zip(self.axes, shown, strict=True):
            ax._children += artists
        yield
        for ax in self.axes:
            ax.get_xlim()  # Applies any autoscaling that is still pending.
        for ax, own in zip(self.axes, self._children, strict=True):
            ax.set_autoscale_on(False)
            del ax._children[len(own) :]
        self._scaling = False
        self._watch()

    def _watch(self) -> None:
        """Take the figure as it now is for the one that layers must leave alone."""
        for artist in self.figure.findobj():
            if not isinstance(artist, Axes | FigureBase):
                artist.stale_callback = self._note
        self._before = self._fixtures()

    def begin(self) -> None:
        self._changed = None
        for cycle, position in self._cycles:
            vars(cycle).update(position)

    def collect(self) -> list[list[Artist]]:
        """Take from each axes what was added since `begin`."""
        if self._changed is not None:
            raise FigureError(f"this layer changes {self._name(self._changed)}", _HINT)
        if (now := self._fixtures()) != self._before:
            what = next(
                name
                for old, new in zip(self._before, now, strict=True)
                for name in old
                if old[name] != new[name]
            )
            raise FigureError(f"this layer changes {what}", _HINT)
        added = []
        for ax, old, containers in zip(self.axes, self._children, self._containers, strict=True):
            if ax._children[: len(old)] != old:
                raise FigureError("this layer removes an artist that it did not draw", _HINT)
            added.append(ax._children[len(old) :])
            del ax._children[len(old) :], ax.containers[containers:]
            if ax.name == "3d" and added[-1]:
                raise FigureError("a layer cannot draw on 3D axes", _HINT)
        return added

    def _note(self, artist: Artist, stale: bool) -> None:
        if not (self._scaling and isinstance(artist, Axis | Tick)) and self._changed is None:
            self._changed = artist

    def _fixtures(self) -> list[dict[str, object]]:
        """What can change without any older artist going stale."""
        figure = self.figure
        own = "the figure's own artists, such as its axes, colour bars or title"
        return [
            {own: figure.get_children()},
            *(
                {
                    "the legend": ax.legend_,
                    "the limits": (ax.get_autoscalex_on(), ax.get_autoscaley_on()),
                    "the axes": (ax.axison, len(ax.child_axes), self._scaling or ax.get_aspect()),
                }
                for ax in self.axes
            ),
        ]

    def _name(self, artist: Artist) -> str:
        for ax in self.axes:
            if artist in (ax.title, ax._left_title, ax._right_title):
                return "the title"
            if artist in (ax.xaxis.label, ax.yaxis.label):
                return "an axis label"
            if artist in (*ax.xaxis.findobj(), *ax.yaxis.findobj()):
                return "the limits or ticks"
        return f"a {type(artist).__name__} that it did not draw"
