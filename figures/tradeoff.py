"""Bias, variance and noise, measured by fitting many training sets from a known truth."""

from functools import cache

import numpy as np
from _curved_truth import GRID, NOISE, SMALL, TRUTH, inputs

from regfig import Choice, Preset, Slider, claim, figure, layer, marks
from regfig.numeric import bias_variance

FITS, DRAWN = 60, 15


@cache
def refits(degree, n, samples):
    return bias_variance(
        TRUTH, inputs(n), GRID, degree=degree, sd=NOISE, samples=FITS, seed=samples
    )


@figure(
    size=(820, 440),
    controls={
        "degree": Slider(0, 9, start=1, label="Degree $d$"),
        "x": Slider(-1, 1, step=0.1, start=0, label="Input $x$"),
        "n": Choice([SMALL, 30, 100], label="Cases $n$"),
        "samples": Choice(["A", "B", "C"], label="Sample set"),
    },
    presets={
        "right": Preset("True degree", degree=2, x=0, n=SMALL),
        "wild": Preset("Too flexible", degree=9, x=0.9, n=SMALL),
        "tamed": Preset("Flexible, more data", degree=9, x=0.9, n=100),
    },
)
def tradeoff(fig):
    curves, strip = fig.subplots(1, 2, sharey=True, width_ratios=[3, 1])
    widest = np.array([refits(9, SMALL, samples).predictions for samples in "ABC"])
    low, high = widest.min(), widest.max()
    curves.set(title=f"{DRAWN} of {FITS} fits", xlabel="$x$", ylabel="$y$")
    curves.set(xlim=(-1.03, 1.03), ylim=(low - 0.05, high + 0.05))
    strip.set(title=f"All {FITS}, at $x$", xlim=(-5, FITS + 4), xticks=[])
    marks.line(curves, GRID, TRUTH(GRID), color="truth", dashed=True, zorder=5)
    curves.plot([], [], color="truth", linestyle="dashed", label="true mean")
    curves.plot([], [], color="fit", linewidth=3, label=f"average of {FITS} fits")
    curves.legend(loc="lower right", frameon=True, framealpha=1, facecolor="paper")

    @layer
    def fits(degree, n, samples):
        parts = refits(degree, n, samples)
        marks.line(curves, GRID, parts.predictions[:DRAWN], color="sample", width=0.9, alpha=0.6)
        marks.line(curves, GRID, parts.average, width=3)

    @layer
    def place(x):
        marks.segments(curves, x, low, x, high, color="ink", width=1)
        marks.line(strip, [-5, FITS + 4], [TRUTH(x)] * 2, color="truth", dashed=True, zorder=5)

    @layer
    def predictions(degree, n, samples, x):
        parts, at = refits(degree, n, samples), np.abs(GRID - x).argmin()
        marks.points(strip, range(FITS), parts.predictions[:, at], color="sample", size=4.5)
        marks.line(strip, [-5, FITS + 4], [parts.average[at]] * 2)
        return {
            "bias_squared": parts.bias_squared[at],
            "variance": parts.variance[at],
            "total": parts.total[at],
        }

    claim(TRUTH.degree() == 2, "the slides call the true mean a parabola")
    return {
        **dict(zip(["constant", "linear", "square"], np.abs(TRUTH.coef), strict=True)),
        "sd": NOISE,
        "noise": NOISE**2,
        "fits": FITS,
        "drawn": DRAWN,
        "small": SMALL,
    }
