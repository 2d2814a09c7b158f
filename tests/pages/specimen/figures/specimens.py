"""A figure of each size and a control of each kind, on simulated data."""

import numpy as np

from regfig import Choice, Play, Preset, Slider, Steps, Toggle, figure, layer, marks, ols
from regfig.numeric import t_density, two_sided_p

HEIGHTS = np.linspace(155, 195, 16)


def sample(seed, noise=4):
    return -30 + 0.6 * HEIGHTS + np.random.default_rng(seed).normal(0, noise, 16)


def scatter(ax, weights):
    fit = ols(HEIGHTS, weights)
    marks.points(ax, HEIGHTS, weights, labels=[f"{weight:.0f} kg" for weight in weights])
    marks.fitted_line(ax, fit)
    ax.set(xlabel="Height (cm)", ylabel="Weight (kg)")
    return fit


@figure(size="half", zoom=True)
def heights(fig):
    fit = scatter(fig.subplots(), sample(1))
    return {"n": fit.n, "slope": fit.slope.estimate, "se": fit.slope.se, "fit": fit}


@figure(size="full")
def pair(fig):
    for ax, noise in zip(fig.subplots(1, 2, sharey=True), (3, 14), strict=True):
        scatter(ax, sample(2, noise))


@figure(size="third")
def bell(fig):
    grid = np.linspace(-4, 4, 81)
    fig.subplots().plot(grid, t_density(grid, 30), color="truth")


@figure(
    size="full",
    controls={
        "t": Slider(-5, 5, step=0.2, start=2.2, label="Observed $t$"),
        "n": Choice([5, 16, 90], start=90, label="Cases"),
        "shade": Toggle(True, label="Tails"),
    },
    presets={"flat": Preset("$t = 0$", t=0), "mirror": Preset("Opposite sign", t=lambda t: -t)},
)
def tails(fig):
    ax = fig.subplots()
    grid = np.linspace(-6, 6, 121)
    ax.set(xlabel="$t$", ylabel="Density", ylim=(0, 0.42))

    @layer
    def curve(n):
        marks.line(ax, grid, t_density(grid, n - 2), color="data")

    @layer(show="shade")
    def shaded(t, n):
        marks.tails(ax, lambda x: t_density(x, n - 2), abs(t))
        return {"p": two_sided_p(t, n - 2)}


@figure(
    size="wide",
    controls={
        "noise": Slider(1, 6, start=4, label="Noise", unit=" kg"),
        "seed": Choice({name: k for k, name in enumerate("ABCDEFG")}, label="Sample"),
        "show": Steps(["Points", "Line"], label="Show"),
    },
)
def noisy(fig):
    ax = fig.subplots()
    ax.set(xlabel="Height (cm)", ylabel="Weight (kg)", xlim=(150, 200), ylim=(40, 110))

    @layer
    def fitted(noise, seed, show):
        marks.points(ax, HEIGHTS, sample(seed, noise))
        if show == "Line":
            marks.fitted_line(ax, ols(HEIGHTS, sample(seed, noise)))


@figure(size="half", controls={"k": Play(20, label="Sample")}, stills=[{"k": 0}, {"k": 19}])
def refits(fig):
    ax = fig.subplots()
    ax.set(xlabel="Height (cm)", ylabel="Weight (kg)", xlim=(150, 200), ylim=(50, 100))

    @layer(keep=True)
    def lines(k):
        marks.fitted_line(ax, ols(HEIGHTS, sample(k)), color="sample", width=1)
