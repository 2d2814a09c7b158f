"""The matplotlib backend of a build: it measures with the recorder, and opens no window."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Never

import matplotlib as mpl
import numpy as np
from matplotlib._pylab_helpers import Gcf
from matplotlib.backend_bases import FigureCanvasBase, FigureManagerBase
from matplotlib.figure import Figure
from matplotlib.layout_engine import PlaceHolderLayoutEngine
from matplotlib.lines import Line2D
from matplotlib.path import Path
from matplotlib.transforms import Bbox, Transform

from regfig.drawing.faults import FigureError
from regfig.drawing.patching import replaced
from regfig.drawing.picture import Definitions
from regfig.drawing.recorder import Recorder
from regfig.drawing.style import DPI


class FigureCanvas(FigureCanvasBase):
    """Matplotlib looks for this name in a backend's module."""

    _measurer: Recorder | None = None

    def get_renderer(self) -> Recorder:
        if self._measurer is None:
            self._measurer = Recorder(self.get_width_height(), Definitions())
        return self._measurer

    def draw(self, *arguments: Any, **options: Any) -> None:
        # Scripts and seaborn call this to have ticks and labels placed before they read them.
        self.figure.draw(self.get_renderer())
        self.get_renderer().take()

    def draw_idle(self, *arguments: Any, **options: Any) -> None:
        pass

    def start_event_loop(self, timeout: float = 0) -> None:
        """Where `plt.pause` would wait."""

    def new_timer(self, *arguments: Any, **options: Any) -> Never:
        raise FigureError(
            "a matplotlib animation cannot play in a page",
            "draw a frame in a @layer that takes a Play control: see docs/explorables.md",
        )


def show(*, block: bool | None = None) -> None:
    """What `plt.show` calls. Pyplot keeps a copy of it, so scripts are heard through `shown`."""
    # Without blocking, the script goes on drawing in the same windows.
    if block or (block is None and not mpl.is_interactive()):
        shown()


def shown() -> None:
    pass


def close_all() -> None:
    Gcf.destroy_all()


def new_figure(size: tuple[int, int]) -> Figure:
    """An empty figure, which is also pyplot's current one."""
    figure = Figure(figsize=(size[0] / DPI, size[1] / DPI), dpi=DPI)
    close_all()
    Gcf._set_new_active_manager(FigureManagerBase(FigureCanvas(figure), 1))
    return figure


def resize(figure: Figure, size: tuple[int, int]) -> None:
    """The slide decides a figure's size, whatever its script has set."""
    figure.set_dpi(DPI)
    figure.bbox_inches.p0 = (0, 0)
    figure.set_size_inches(size[0] / DPI, size[1] / DPI, forward=False)


def is_empty(figure: Figure) -> bool:
    return figure.get_children() == [figure.patch]


def open_figures() -> list[Figure]:
    managers = sorted(Gcf.get_all_fig_managers(), key=lambda manager: manager.num)
    return [manager.canvas.figure for manager in managers]


@contextmanager
def captured() -> Iterator[None]:
    """Run a script so that it picks no backend, writes no picture and leaves no figure open."""

    def ignore(*arguments: Any, **options: Any) -> None:
        pass

    mpl.use(f"module://{__name__}")
    try:
        with (
            replaced(mpl, "use", ignore),
            replaced(Figure, "savefig", ignore),
            replaced(FigureCanvasBase, "print_figure", lambda it, *_, **__: it.figure.savefig("")),
            replaced(Figure, "show", ignore),
            # The figure is laid out once, when it has its final size.
            replaced(Figure, "set_layout_engine", _defer_layout),
            replaced(Figure, "tight_layout", ignore),
            replaced(Path, "get_extents", _remembering_extents()),
            # Else a long line drops its points beyond the limits before they can be counted.
            replaced(Line2D, "_subslice_optim_min_size", float("inf")),
        ):
            yield
    finally:
        close_all()


def _remembering_extents() -> Callable[..., Bbox]:
    """Each scatter measures its marker's curves again, which is a sixth of its cost in a layer."""
    measure = Path.get_extents
    known: dict[tuple[bytes, ...], Bbox] = {}

    def get_extents(path: Path, transform: Transform | None = None, **options: Any) -> Bbox:
        if options or transform is None or not transform.is_affine or path.codes is None:
            return measure(path, transform, **options)
        parts = (path.vertices, path.codes, transform.get_matrix())
        key = tuple(np.asarray(part).tobytes() for part in parts)
        if key not in known:
            known[key] = measure(path, transform)
        return known[key].frozen()

    return get_extents


def _defer_layout(figure: Figure, *arguments: Any, **options: Any) -> None:
    # Colour bars must stay off the grid, or constrained layout cannot place them.
    engine = PlaceHolderLayoutEngine(adjust_compatible=True, colorbar_gridspec=False)
    vars(figure)["_layout_engine"] = engine
