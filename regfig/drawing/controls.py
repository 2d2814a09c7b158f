"""The inputs of an explorable, as a figure script declares them."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from math import isclose, isfinite
from numbers import Integral, Real
from typing import Any, ClassVar, Literal

import numpy as np

from regfig.drawing.faults import FigureError
from regfig.drawn import MOST_STATES

#: For each control named, the value, or list of values, at which something applies.
Condition = Mapping[str, Any]

# How long the first frame of a slow opening stays: long enough to see one sample for itself.
_SLOWEST_FRAME_MS = 1000


class Input:
    """A finite list of values, one of which a student picks."""

    kind: ClassVar[Literal["slider", "choice", "toggle", "play", "steps"]]
    delays: tuple[float, ...] = ()

    def __init__(
        self,
        options: Iterable[Any] | Mapping[str, Any],
        start: Any,
        label: str | None,
        when: Condition | None,
    ) -> None:
        if isinstance(options, Mapping):
            self.values = [_plain(value) for value in options.values()]
            self.labels = [str(name) for name in options]
        else:
            self.values = [_plain(value) for value in options]
            self.labels = [self.shown(value) for value in self.values]
        if not self.values:
            raise FigureError(f"a {type(self).__name__} needs at least one value")
        self.label = label
        self.when = when or {}
        self.start = 0 if start is None else self.index(start, "the start value")

    def find(self, value: Any) -> int | None:
        """Where a value, or else its label, stands in the list."""
        for index, candidate in enumerate(self.values):
            if _same(candidate, value):
                return index
        return self.labels.index(value) if isinstance(value, str) and value in self.labels else None

    def index(self, value: Any, role: str) -> int:
        index = self.find(value)
        if index is None:
            raise FigureError(f"{role} {value!r} is not {self.offer()}")
        return index

    def offer(self) -> str:
        few = self.values if len(self.values) <= 8 else [*self.values[:3], ..., self.values[-1]]
        return "one of " + ", ".join("…" if value is ... else repr(value) for value in few)

    def shown(self, value: Any) -> str:
        if isinstance(value, int | float) and not isinstance(value, bool):
            return (f"{value:.6g}" if isinstance(value, float) else str(value)).replace("-", "−")
        return str(getattr(value, "__name__", value))


class Slider(Input):
    """Numbers from `low` to `high`, `step` apart. `unit` follows the number where it is shown."""

    kind = "slider"

    def __init__(
        self,
        low: float,
        high: float,
        step: float = 1,
        *,
        start: float | None = None,
        label: str | None = None,
        unit: str = "",
        when: Condition | None = None,
    ) -> None:
        if not (isfinite(low) and isfinite(high) and low < high and 0 < step <= high - low + 1e-12):
            raise FigureError(f"a Slider cannot go from {low} to {high} in steps of {step}")
        # Decimals keep 0.1 + 0.2 on the grid at 0.3.
        first, last, gap = (Decimal(f"{number:.12g}") for number in (low, high, step))
        count = int((last - first) / gap + Decimal("1e-9")) + 1
        _refuse_too_many(count)
        number = int if isinstance(low, Integral) and isinstance(step, Integral) else float
        self._decimals = min(6, max(0, *(-int(d.as_tuple().exponent) for d in (first, gap))))
        self._step, self._unit = step, unit
        super().__init__([number(first + k * gap) for k in range(count)], start, label, when)

    def offer(self) -> str:
        return f"on the grid from {self.values[0]} to {self.values[-1]} in steps of {self._step}"

    def shown(self, value: Any) -> str:
        text = f"{value:z.{self._decimals}f}"
        if not isclose(float(text), value, rel_tol=1e-9, abs_tol=self._step * 1e-9):
            text = f"{value:.{max(3, len(text.lstrip('-0.')) + 1)}g}"
        return f"{text.replace('-', '−')} {self._unit}".rstrip()


class Choice(Input):
    """One of a few values. A mapping gives each its label: `{"Narrow": 0.2, "Wide": 1}`."""

    kind = "choice"

    def __init__(
        self,
        values: Iterable[Any] | Mapping[str, Any],
        *,
        start: Any = None,
        label: str | None = None,
        when: Condition | None = None,
    ) -> None:
        super().__init__(values, start, label, when)


class Toggle(Input):
    """On or off."""

    kind = "toggle"

    def __init__(
        self, start: bool = False, *, label: str | None = None, when: Condition | None = None
    ) -> None:
        super().__init__({"off": False, "on": True}, start, label, when)


class Play(Input):
    """An animation over `frames`: a count, which gives 0, 1, 2 and so on, or the values themselves.

    It runs at `fps` frames a second, after speeding up through the first `slow` frames.
    """

    kind = "play"

    def __init__(
        self,
        frames: int | Iterable[Any],
        *,
        start: Any = None,
        fps: float = 20,
        slow: int = 0,
        label: str | None = None,
        when: Condition | None = None,
    ) -> None:
        if not fps > 0:
            raise FigureError(f"fps must be above zero, not {fps}")
        if not isinstance(frames, Iterable):
            _refuse_too_many(frames)
            frames = {str(frame + 1): frame for frame in range(frames)}
        super().__init__(frames, start, label, when)
        fastest = 1000 / fps
        slowdown = max(1, _SLOWEST_FRAME_MS / fastest)
        self.delays = tuple(
            round(fastest * slowdown ** (1 - frame / slow if frame < slow else 0), 1)
            for frame in range(len(self.values))
        )


class Steps(Input):
    """Stages that the clicker advances. A layer gets the label, or a mapping's value for it."""

    kind = "steps"

    def __init__(
        self, labels: Iterable[str] | Mapping[str, Any], *, label: str | None = None
    ) -> None:
        super().__init__(labels, None, label, None)


class Preset:
    """A button that sets controls: each to a value, or to a function of where controls stand."""

    def __init__(self, label: str, /, **moves: Any) -> None:
        self.label = label
        self.moves = moves


def _plain(value: Any) -> Any:
    return value.item() if isinstance(value, np.generic) else value


def _same(one: Any, other: Any) -> bool:
    if isinstance(one, Real) and isinstance(other, Real):
        return isclose(one, other, rel_tol=1e-9, abs_tol=1e-14)
    return one is other or (one == other) is True


def _refuse_too_many(count: int) -> None:
    if count > MOST_STATES:
        raise FigureError(
            f"this control has {count:,} values; the limit is {MOST_STATES:,} states",
            "use a larger step or fewer frames, and split what depends on it into layers",
        )
