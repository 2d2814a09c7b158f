import pytest

SCRIPT = """
import numpy as np
from regfig import *

@figure(
    size="half",
    controls={
        "slope": Slider(-2, 2, step=0.5, start=1, label="Slope"),
        "n": Choice([3, 5], label="Cases"),
        "line": Toggle(True, label="Line"),
        "power": Choice([1, 2], when={"n": 5}),
    },
    presets={
        "odd": Preset("Odd", slope=0.37),
        "mirror": Preset("Mirror", slope=lambda slope: -slope),
    },
    zoom=True,
)
def fan(fig):
    ax = fig.subplots()
    ax.set(xlim=(0, 6), ylim=(-11, 11))
    @layer
    def dots(slope, n):
        x = np.arange(1, n + 1)
        marks.points(ax, x, slope * x, labels=[f"<b>case {i}</b>" for i in x])
        sign = coloured("down", "reject") if slope < 0 else coloured("up", "keep")
        return {"slope": slope, "sign": sign}
    @layer(show="line")
    def rule(slope): marks.line(ax, [0, 5], [0, 5 * slope], color="truth")
    @layer
    def total(slope, n, power): return {"total": slope * sum(i**power for i in range(1, n + 1))}

@figure(size="half", controls={"frame": Play(200, fps=50)}, stills=[{"frame": 9}, {"frame": 99}])
def film(fig):
    ax = fig.subplots()
    ax.set(xlim=(-1, 200), ylim=(0, 2))
    @layer
    def dot(frame):
        marks.points(ax, [frame], [1])
        return {"twice": 2 * frame}

@figure(size="half", controls={"stage": Steps(["one", "two", "three"])})
def stages(fig):
    ax = fig.subplots()
    @layer
    def word(stage): ax.text(0.5, 0.5, stage)

@figure(size="half", controls={"k": Play(200), "tall": Toggle()}, zoom=True)
def heap(fig, tall):
    ax = fig.subplots()
    ax.set(xlim=(0, 1), ylim=(0, 2), xticks=[0, 1], yticks=[0.5, 1, 1.5][: 2 + tall])
    @layer(keep=True)
    def lines(k):
        marks.line(ax, [0, 1], [k / 100, k / 100], color="ink")
        if tall: ax.text(0.5, 1, "same", zorder=4)
        return {"k": k}
"""

SLIDES = """
## Fan {#fan}

:::: columns
::: column
![Dots on a line](fig:fan)
:::
::: column
The total is {{ fan.total:.2f }}, going {{ fan.sign }}; when odd, {{ fan@odd.total:.2f }}.

$$y = 1 + {{ fan.slope:.2f }} x$$
:::
::::

## Film {#film}

![A dot that moves](fig:film)

Twice the frame is {{ film.twice }}.

## Stages {#stages}

![A word](fig:stages)

## Again {#again}

![The same dots](fig:fan@odd)

Here it is {{ fan.total:.2f }}.

## Heap {#heap}

![Lines pile up](fig:heap)

$$t = \\frac{ {{ heap.k }} }{n - 1} + x^2$$
"""


@pytest.fixture(scope="session")
def explorables(make_lecture):
    lecture = make_lecture({"figures/all.py": SCRIPT, "slides/deck.md": SLIDES})
    lecture.build("--strict")
    return lecture


@pytest.fixture
def slide(page, explorables):
    """Open the deck at a slide, and return that slide."""

    def open_at(name):
        page.goto(f"{explorables.url('site/deck/index.html')}#{name}")
        return page.locator(f"#{name}")

    return open_at
