"""One straight line fitted to five kinds of data, with the two plots that tell them apart."""

from functools import cache
from itertools import product

import numpy as np

from regfig import Choice, Slider, figure, layer, marks, ols
from regfig.numeric import normal_errors

X = np.linspace(0, 10, 60)
SEEDS = {"A": 8, "B": 12, "C": 7}
SIGNS = {
    "Healthy": "an even band, and a Q–Q plot close to its line.",
    "Curved": "residuals that bend: high at both ends, low between.",
    "Fan": "a band that widens from left to right.",
    "Runs": "neighbours on the same side of zero. The Q–Q plot ignores order.",
    "Outlier": "one residual far from the rest, in both plots.",
}


@cache
def fit_to(pattern, strength, sample):
    memory = 0.92 * strength**0.5 if pattern == "Runs" else 0
    errors = normal_errors(X.size, autocorrelation=memory, seed=sample)
    if pattern == "Curved":
        errors += strength * 0.2 * ((X - 5) ** 2 - 8.5)
    if pattern == "Fan":
        errors *= 1 + strength * 0.19 * (X - 5)
    if pattern == "Runs":
        errors *= 1 + 0.6 * strength  # The line absorbs much of a slow drift.
    if pattern == "Outlier":
        errors[40] += strength * (6 - errors[40])
    return ols(X, 3 + X + errors)


@figure(
    size=(1152, 380),
    controls={
        "pattern": Choice(list(SIGNS), label="Pattern"),
        "strength": Slider(
            0, 1, step=0.2, start=0.8, label="Strength", when={"pattern": list(SIGNS)[1:]}
        ),
        "sample": Choice(SEEDS, label="Sample"),
    },
    stills=[{"pattern": "Curved"}],
)
def diagnosis(fig):
    extremes = [fit_to(*state) for state in product(SIGNS, [0, 1], SEEDS.values())]
    y = np.array([fit.y for fit in extremes])
    reach = 1.08 * max(abs(fit.residuals).max() for fit in extremes)
    z = 1.08 * max(abs(fit.standardised_residuals).max() for fit in extremes)

    data, residuals, qq = fig.subplots(1, 3)
    data.set(title="Data", xlabel="$x$", ylabel="$y$", ylim=(y.min() - 0.6, y.max() + 0.6))
    residuals.set(title="Residuals", xlabel="$x$, in order of collection", ylim=(-reach, reach))
    qq.set(title="Normal Q–Q", xlabel="Normal quantile", ylabel="Standardised residual")
    qq.set(xlim=(-2.7, 2.7), ylim=(-z, z))
    marks.line(residuals, X[[0, -1]], 0, width=2, zorder=2)
    marks.line(qq, [-2.7, 2.7], [-2.7, 2.7], color="muted", width=1.6, dashed=True, zorder=2)

    @layer
    def plots(pattern, strength, sample):
        fit = fit_to(pattern, strength, sample)
        marks.points(data, X, fit.y, size=5)
        marks.fitted_line(data, fit)
        marks.points(residuals, X, fit.residuals, color="residual", size=5)
        marks.points(qq, *fit.normal_qq, color="residual", size=5)
        return {"sign": SIGNS[pattern if strength else "Healthy"]}

    return {"n": X.size}
