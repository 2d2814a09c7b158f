"""Choosing a line by its squared residuals, and who thought of it."""

import numpy as np

from regfig import Choice, Preset, Slider, claim, figure, layer, marks, ols
from regfig.numeric import Line, normal_errors

x = np.arange(1, 10)
y = 2 + 0.6 * x + normal_errors(len(x), sd=1.3, seed=9)
best = ols(x, y)


@figure(
    size=(1152, 368),
    controls={
        "intercept": Slider(0, 5, step=0.25, start=4.5, label="Intercept $b_0$"),
        "slope": Slider(0, 1, step=0.05, start=0.2, label="Slope $b_1$"),
        "residuals": Choice(["Sticks", "Squares"], start="Squares", label="Residuals"),
    },
    presets={
        "best": Preset("Best line", intercept=best.intercept.estimate, slope=best.slope.estimate)
    },
    crop=True,
)
def move_the_line(fig):
    ax, bowl = fig.subplots(1, 2, width_ratios=[3, 2])
    marks.points(ax, x, y, size=8, zorder=5)
    ax.set(xlim=(-1, 11), ylim=(-0.5, y.max() + 3), xlabel="$x$", ylabel="$y$")

    intercepts, slopes = np.linspace(-0.3, 5.3, 50), np.linspace(-0.07, 1.07, 50)
    rss = [[Line(b0, b1).loss(x, y) for b0 in intercepts] for b1 in slopes]
    levels = best.rss * np.array([1.3, 2, 4, 8, 16])
    bowl.contour(intercepts, slopes, rss, levels, colors="residual", linewidths=1, alpha=0.6)
    marks.points(bowl, *best.coefficients, color="ink", marker="+", size=12)
    bowl.set(title="Contours of RSS; + is the lowest point", xlabel="$b_0$", ylabel="$b_1$")
    bowl.grid(False)

    @layer
    def line(intercept, slope):
        candidate = Line(intercept, slope)
        marks.line(ax, [-1, 11], candidate.predict([-1, 11]))
        marks.sticks(ax, x, y, candidate.predict(x), width=2)
        marks.points(bowl, intercept, slope, color="fit", size=10)
        return {"rss": candidate.loss(x, y)}

    @layer(show={"residuals": "Squares"})
    def squares(intercept, slope):
        marks.squares(ax, x, y, Line(intercept, slope).predict(x))

    claim(0 < best.intercept.estimate < 5 and 0 < best.slope.estimate < 1, "sliders reach the best")
    return {"fit": best}


@figure(size=(1152, 200))
def priority(fig):
    events = {
        1795: "Gauss first uses it,\nby his later account",
        1805: "Legendre\npublishes",
        1809: "Gauss\npublishes",
    }
    ax = fig.subplots()
    marks.line(ax, [1792, 1812], 0, color="muted", width=1.5, zorder=1)
    marks.points(ax, [1795, 1805, 1809], 0, color="paper", size=13)
    marks.points(ax, 1795, 0, color="ink", size=13, hollow=True)
    marks.points(ax, [1805, 1809], 0, color="ink", size=13)
    for year, event in events.items():
        marks.label(ax, year, 0, str(year), "above", gap=12, size=18, weight="bold")
        marks.label(ax, year, 0, event, "below", gap=12, size=15)
    ax.set(xlim=(1792, 1812), ylim=(-1.2, 0.8))
    ax.set_axis_off()
