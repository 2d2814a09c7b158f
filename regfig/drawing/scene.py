"""One run of a figure function, with every state of its layers recorded in stacking order."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import prod
from types import CellType, FunctionType
from typing import Any

from matplotlib.artist import Artist

from regfig.drawing import canvas
from regfig.drawing.controls import Condition, Play, Steps
from regfig.drawing.declare import Declaration, accept_layer
from regfig.drawing.faults import FigureError
from regfig.drawing.guard import Guard
from regfig.drawing.layout import all_axes, lay_out
from regfig.drawing.picture import Definitions, Marks
from regfig.drawing.recorder import Recorder
from regfig.drawing.returned import Quotable
from regfig.drawing.seeding import Rewind, bookmark_held_generators
from regfig.drawing.tracks import Track
from regfig.drawn import MOST_STATES, Lookup, State

Warn = Callable[[Callable[..., object], str, str], None]


@dataclass
class Layer:
    """A `@layer`. `controls` leaves out those that the figure function has already fixed."""

    function: Callable[..., object]
    parameters: tuple[str, ...]
    controls: tuple[str, ...]
    keep: str | None
    show: dict[str, tuple[int, ...]]
    #: How many artists each axes held when the layer was declared: its place among them.
    after: dict[Artist, int] = field(default_factory=dict)


class Slot(Artist):
    """Stands among an axes' artists for a layer's marks of one z-order."""

    def __init__(self, track: Track, zorder: float, reached: Callable[[Track], None]) -> None:
        super().__init__()
        self.zorder = zorder
        self._track, self._reached = track, reached

    def draw(self, renderer: Any) -> None:
        self._reached(self._track)


class Scene:
    """The figure in one state of the controls that its own function takes."""

    def __init__(
        self,
        declaration: Declaration,
        state: State,
        rewind: Rewind,
        definitions: Definitions,
        quotable: Quotable,
        warn: Warn,
    ) -> None:
        assert declaration.size is not None
        self.declaration, self.space, self.state = declaration, declaration.space, state
        self.size = declaration.size
        self.rewinds = [rewind]
        self.quotable, self.warn = quotable, warn
        self.recorder = Recorder(self.size, definitions)
        self.layers: list[Layer] = []
        self.figure = canvas.new_figure(self.size)
        self.tracks: list[Track] = []

    def record(self) -> list[Track]:
        self._run_figure_function()
        if self.layers:
            self._record_layers()
        else:
            lay_out(self.figure, self.recorder)
        self.recorder.hidden_points = 0
        self.figure.draw(self.recorder)
        self._reach(None)
        self._warn_of_hidden(self.declaration.function, self.recorder.hidden_points, self.state)
        return self.tracks

    def _run_figure_function(self) -> None:
        function, names = self.declaration.function, self.declaration.parameters
        token = accept_layer.set(self._accept)
        try:
            self.rewinds[0]()
            returned = function(self.figure, **self.space.arguments(names, self.state))
        except Exception as error:
            self._name_state(error, self.state)
            raise
        finally:
            accept_layer.reset(token)
        if len(canvas.open_figures()) > 1:
            raise FigureError(
                "this function draws on a new figure, which no slide would show",
                "draw on the one it is given: ax = fig.subplots(), and pass ax=ax to libraries",
                function,
            )
        if not self.figure.get_children()[1:]:
            raise FigureError(
                "this figure is empty", "draw on fig, or use @values for numbers alone", function
            )
        canvas.resize(self.figure, self.size)
        self.quotable.add(function, names, self.state, returned)

    def _accept(self, function: Callable[..., object], keep: bool, show: Condition) -> None:
        space = self.space
        parameters = space.parameters(function)
        controls = tuple(name for name in parameters if name not in self.state)
        every = (*self.state, *controls)
        if (count := prod(space.sizes(every))) > MOST_STATES:
            factors = " × ".join(f"{len(space.values[name])} of {name}" for name in every)
            raise FigureError(
                f"this layer has {count:,} states ({factors}); the limit is {MOST_STATES:,}",
                "split it into layers that each take only the controls they need",
            )
        timed = [name for name in controls if isinstance(space.inputs[name], Play | Steps)]
        if keep and len(timed or controls) != 1:
            raise FigureError(
                "keep=True needs exactly one Play or Steps control among the layer's parameters"
            )
        kept = (timed or controls)[0] if keep else None
        after = {ax: len(vars(ax)["_children"]) for ax in all_axes(self.figure)}
        condition = space.condition(show)
        self.layers.append(Layer(_as_declared(function), parameters, controls, kept, condition))
        self.layers[-1].after.update(after)

    def _record_layers(self) -> None:
        self.rewinds.append(bookmark_held_generators())
        guard = Guard(self.figure)
        scaled = self._settle_axes(guard)
        slots: list[tuple[Any, int, Slot]] = []
        for layer in self.layers:
            for (ax, zorder), track in self._record_layer(layer, guard).items():
                slots.append((ax, layer.after.get(ax, 0), Slot(track, zorder, self._reach)))
            self._warn_of_leaving(layer, scaled)
        for ax, position, slot in reversed(slots):
            ax._children.insert(position, slot)

    def _settle_axes(self, guard: Guard) -> list[tuple[Any, int]]:
        """Fix limits and layout from the start state. Returns the axes and directions scaled."""
        scaled = [
            (ax, direction)
            for ax in guard.axes
            for direction, on in enumerate((ax.get_autoscalex_on(), ax.get_autoscaley_on()))
            if on
        ]
        start = self.space.settle(self.space.start | self.state)
        shown: list[list[Artist]] = [[] for _ in guard.axes]
        for layer in self.layers:
            state = self.state | {name: start[name] for name in layer.controls}
            earlier = range(state[layer.keep]) if layer.keep and scaled else ()
            for each in (*(state | {layer.keep or "": frame} for frame in earlier), state):
                for artists, added in zip(shown, self._call(layer, each, guard)[0], strict=True):
                    artists += added
        for ax, artists in zip(guard.axes, shown, strict=True):
            ax._children += artists
        lay_out(self.figure, self.recorder)
        for ax, artists in zip(guard.axes, shown, strict=True):
            ax.viewLim  # noqa: B018 (reading it applies any pending autoscaling)
            del ax._children[len(ax._children) - len(artists) :]
        for ax in guard.axes:
            ax.set_autoscale_on(False)
        guard.scaling = False
        guard.reset()
        return scaled

    def _record_layer(self, layer: Layer, guard: Guard) -> dict[tuple[Any, float], Track]:
        sizes = self.space.sizes(layer.controls)
        entries: dict[tuple[Any, float], list[Marks | None]] = {}
        known: dict[Marks, Marks] = {}
        most_hidden, worst = 0, self.state
        for index, state in enumerate(self.space.states(layer.controls, self.state)):
            if state is None:
                continue
            self.recorder.hidden_points = 0
            added, returned = self._call(layer, state, guard)
            try:
                self.quotable.add(layer.function, tuple(state), state, returned)
                for place, marks in self._draw(zip(guard.axes, added, strict=True)).items():
                    if place not in entries:
                        entries[place] = [None] * prod(sizes)
                    entries[place][index] = known.setdefault(marks, marks)
            except Exception as error:
                self._name_state(error, state, layer)
                raise
            if self.recorder.hidden_points > most_hidden:
                most_hidden, worst = self.recorder.hidden_points, state
        self._warn_of_hidden(layer.function, most_hidden, worst)
        return {
            place: Track(Lookup(layer.controls, sizes, tuple(marks)), layer.keep, layer.show)
            for place, marks in entries.items()
        }

    def _call(self, layer: Layer, state: State, guard: Guard) -> tuple[list[list[Artist]], object]:
        for rewind in self.rewinds:
            rewind()
        guard.begin()
        try:
            returned = layer.function(**self.space.arguments(layer.parameters, state))
            return guard.collect(), returned
        except Exception as error:
            self._name_state(error, state, layer)
            raise

    def _draw(self, added: Iterable[tuple[Any, list[Artist]]]) -> dict[tuple[Any, float], Marks]:
        drawn: dict[tuple[Any, float], Marks] = {}
        for ax, artists in added:
            for artist in artists:
                artist.draw(self.recorder)
                place = (ax, artist.zorder)
                drawn[place] = drawn.get(place, ()) + self.recorder.take()
        return drawn

    def _reach(self, track: Track | None) -> None:
        """Close the run of fixed marks drawn so far, and put a layer's track after it."""
        self.tracks.append(Track(Lookup((), (), (self.recorder.take(),))))
        if track is not None:
            self.tracks.append(track)

    def _name_state(self, error: Exception, state: State, layer: Layer | None = None) -> None:
        if state:
            error.add_note(f"in the state {self.space.describe(state)}")
        if layer and isinstance(error, FigureError):
            error.function = error.function or layer.function

    def _warn_of_hidden(self, function: Callable[..., object], count: int, state: State) -> None:
        if count and not self.declaration.crop:
            where = f" in the state {self.space.describe(state)}" if state else ""
            warn_of_hidden(self.warn, function, count, where)

    def _warn_of_leaving(self, layer: Layer, scaled: list[tuple[Any, int]]) -> None:
        for ax, direction in list(scaled):
            low, high = sorted(ax.viewLim.get_points()[:, direction])
            least, most = ax.dataLim.get_points()[:, direction]
            slack = (high - low) * 1e-6
            if (least < low - slack or most > high + slack) and not self.declaration.crop:
                name = "xy"[direction]
                scaled.remove((ax, direction))
                self.warn(
                    layer.function,
                    f"in some states this layer leaves the {name} limits, which come from the"
                    f" start state: it reaches from {least:.4g} to {most:.4g}",
                    f"call ax.set_{name}lim in the figure function",
                )


def warn_of_hidden(warn: Any, function: Any, count: int, where: str = "") -> None:
    points = "1 point lies" if count == 1 else f"{count:,} points lie"
    warn(
        function,
        f"{points} beyond the axes' limits{where}, hidden from view",
        "let the limits follow the data, or say @figure(crop=True) if this is meant",
    )


def _as_declared(function: Callable[..., object]) -> Callable[..., object]:
    """The function with its enclosing variables as they now stand.

    Layers run after the figure function, when a loop over panels has left `ax` at the last one.
    """
    if not isinstance(function, FunctionType) or function.__closure__ is None:
        return function
    cells = tuple(
        cell if cell == CellType() else CellType(cell.cell_contents)
        for cell in function.__closure__
    )
    copy = FunctionType(function.__code__, function.__globals__, None, function.__defaults__, cells)
    copy.__kwdefaults__ = function.__kwdefaults__
    return copy
