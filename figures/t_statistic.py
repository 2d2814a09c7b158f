"""A slope's distance from zero in standard errors, and the tail areas beyond that distance."""

import numpy as np
from _ninety_points import NAME, STUDY

from regfig import Choice, Preset, Slider, coloured, figure, layer, marks
from regfig.numeric import t_density, t_multiplier, two_sided_p


@figure(
    size=(780, 440),
    controls={
        "slope": Slider(-0.12, 0.12, step=0.01, start=0.06, label="Fitted slope"),
        "se": Slider(0.015, 0.06, step=0.005, start=0.03, label="Standard error"),
    },
    presets={
        "near": Preset("Near zero", slope=0.02, se=0.04),
        "far": Preset("Far from zero", slope=-0.1, se=0.02),
        "study": Preset(NAME, slope=STUDY.slope.estimate, se=STUDY.slope.se),
    },
)
def t_ruler(fig):
    ruler, bell = fig.subplots(2, 1, height_ratios=[1, 1.9])
    ruler.set(xlim=(-0.14, 0.14), ylim=(-1, 2), yticks=[], xlabel="Slope, in $y$ per unit of $x$")
    bell.set(xlim=(-8.6, 8.6), ylim=(0, 0.45), yticks=[], xlabel="$t$, in standard errors")
    for ax in (ruler, bell):
        ax.spines.left.set_visible(False)
        ax.grid(False)
    grid = np.linspace(-8.6, 8.6, 173)
    marks.area(bell, grid, 0, t_density(grid, STUDY.df), color="sample")
    marks.line(bell, grid, t_density(grid, STUDY.df), color="sample")
    marks.label(bell, 0.9, 0.33, f"if the true slope is zero ({STUDY.df} df)", color="sample")
    bell.set(xticks=range(-8, 9, 2))
    marks.label(ruler, 0, 0.9, "notches one standard error apart", "above", color="sample")

    @layer
    def notches(se):
        places = se * np.arange(-9, 10)
        marks.segments(ruler, places, -0.7, places, 0.7, color="sample", width=1.6)

    @layer
    def estimate(slope):
        marks.line(ruler, [0, slope], [0, 0], width=4)
        marks.points(ruler, slope, 0, color="fit", size=11, zorder=5)

    @layer
    def distance(slope, se):
        t = slope / se
        marks.line(bell, [t, t], [0, 0.2], width=3)
        marks.points(bell, t, 0.2, color="fit", size=11, zorder=5)
        return {"slope": slope, "se": se, "t": t}


@figure(
    size=(780, 440),
    controls={
        "t": Slider(-6, 6, step=0.1, start=2.2, label="Observed $t$"),
        "n": Choice(sorted({5, 16, 30, STUDY.n}), start=STUDY.n, label="Cases $n$"),
        "alpha": Choice([0.01, 0.05, 0.1], start=0.05, label=r"Level $\alpha$"),
    },
    presets={
        "zero": Preset("$t = 0$", t=0),
        "mirror": Preset("Opposite sign", t=lambda t: -t),
        "study": Preset(NAME, t=STUDY.slope.t, n=STUDY.n),
    },
)
def both_tails(fig):
    ax = fig.subplots()
    ax.set(xlim=(-6.6, 6.6), ylim=(0, 0.47), xlabel="$T$, if the true slope is zero")
    ax.set(ylabel="Density", xticks=range(-6, 7, 2))
    grid = np.linspace(-6.6, 6.6, 133)

    @layer
    def curve(n):
        marks.line(ax, grid, t_density(grid, n - 2), color="sample")
        return {"df": n - 2}

    @layer
    def rejection_zone(n, alpha):
        cut = t_multiplier(n - 2, 1 - alpha)
        for sign in (-1, 1):
            marks.line(ax, [sign * cut, sign * 6.6], [0.425, 0.425], color="reject", width=2)
            marks.segments(ax, sign * cut, 0, sign * cut, 0.425, color="reject", dashed=True)
        return {"cut": cut}

    marks.label(ax, -6.6, 0.425, "reject", "above right", color="reject")
    marks.label(ax, 6.6, 0.425, "reject", "above left", color="reject")

    @layer
    def observed(t):
        marks.segments(ax, -t, 0, -t, 0.2, color="fit", width=1.2, zorder=5)
        marks.line(ax, [t, t], [0, 0.2], width=3, zorder=5)
        marks.points(ax, t, 0.2, color="fit", size=10, zorder=5)
        marks.label(ax, t, 0.2, "$t$", "above", color="fit", gap=8, size=15)
        return {"t": t}

    @layer
    def tails(t, n):
        marks.tails(ax, lambda at: t_density(at, n - 2), t, color="sample", alpha=0.7)
        p = two_sided_p(t, n - 2)
        return {"p": p, "each": p / 2}

    @layer
    def decision(t, n, alpha):
        if two_sided_p(t, n - 2) < alpha:
            return {"verdict": coloured("REJECT", "reject"), "side": "below"}
        return {"verdict": coloured("DON’T REJECT", "keep"), "side": "not below"}
