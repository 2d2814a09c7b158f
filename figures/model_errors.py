"""Errors around a true line: how they arise, how residuals differ, and what we assume of them."""

import numpy as np

from regfig import Play, claim, figure, layer, marks, ols
from regfig.numeric import Line, normal_density, normal_errors

TRUTH = Line(intercept=2, slope=0.6)
CASES = 200


@figure(
    size=(1152, 370),
    controls={"cases": Play(range(1, CASES + 1), fps=25, slow=12, label="Cases")},
    stills=[{"cases": CASES}],
)
def errors_collect(fig):
    x = np.random.default_rng(3).uniform(0.3, 9.7, CASES)
    errors = normal_errors(CASES, seed=27)
    y = TRUTH.predict(x) + errors
    grid, bins = np.linspace(-4, 4, 81), np.linspace(-4, 4, 17)

    left, right = fig.subplots(1, 2, width_ratios=[3, 2])
    marks.line(left, [0, 10], TRUTH.predict([0, 10]), color="truth", dashed=True)
    marks.label(left, 10, TRUTH.predict(10), "true\nline", color="truth")
    left.set(xlim=(0, 10), ylim=(y.min() - 0.5, y.max() + 0.5), xlabel="$x$", ylabel="$y$")
    marks.line(right, grid, normal_density(grid), color="truth", dashed=True)
    right.set(ylim=(0, 0.52), yticks=[], xlabel=r"Error $\varepsilon$")
    right.spines["left"].set_visible(False)

    @layer(keep=True)
    def earlier(cases):
        marks.points(left, x[cases - 1], y[cases - 1], size=5, alpha=0.55)

    @layer
    def newest(cases):
        i = cases - 1
        marks.sticks(left, x[i], y[i], TRUTH.predict(x[i]), width=3)
        marks.points(left, x[i], y[i], size=9)
        marks.histogram(
            right, errors[:cases], bins, density=True, out_of=CASES, color="residual", alpha=0.5
        )
        marks.segments(right, 0, 0.49, errors[i], 0.49, color="residual", width=3)
        marks.points(right, errors[i], 0.49, size=9)

    return {"n": CASES, "truth": TRUTH}


@figure(size=(1152, 350))
def errors_and_residuals(fig):
    x = np.arange(1, 10)
    errors = normal_errors(len(x), sd=1.5, seed=3)
    y = TRUTH.predict(x) + errors
    fit = ols(x, y)

    left, right = fig.subplots(1, 2, sharey=True)
    for ax in (left, right):
        marks.points(ax, x, y)
        ax.set(xlabel="$x$")
    marks.line(left, x, TRUTH.predict(x), color="truth", dashed=True)
    marks.sticks(left, x, y, TRUTH.predict(x), width=2)
    left.set(title="Errors: from the true line", ylabel="$y$")
    marks.line(right, x, TRUTH.predict(x), color="truth", dashed=True, width=1.2, alpha=0.6)
    marks.fitted_line(right, fit)
    marks.sticks(right, x, y, fit.fitted, width=2)
    right.set(title="Residuals: from the fitted line")

    claim(abs(errors.sum()) > 0.1, "the errors do not sum to zero")
    return {"sum": errors.sum(), "squares": errors @ errors, "rss": fit.rss}


@figure(size=(1152, 440))
def five_assumptions(fig):
    x = np.linspace(0, 1, 60)
    noise = normal_errors(len(x), sd=0.9, seed=5)
    many = normal_errors(2000)
    runs = normal_errors(len(x), sd=1.5, autocorrelation=0.93, seed=8)
    broken = {
        "2  Mean zero": ("$x$", 0.45 * noise + 14 * (x - 0.5) ** 2 - 1.2),
        "3  One variance": ("$x$", noise * (0.1 + 1.6 * x)),
        "4  Independent of\nother variables": ("Another variable", 0.5 * noise + 4 * x - 2),
        "5  Independent of\neach other": (
            "Time",
            runs - runs.mean(),
        ),
    }

    axes = fig.subplots(2, 5)
    for ax, errors, color in [(axes[0, 0], many, "residual"), (axes[1, 0], np.exp(many), "reject")]:
        marks.histogram(ax, errors - errors.mean(), np.linspace(-3.5, 5, 22), color=color)
    axes[0, 0].set(title="1  Normal", ylabel="Holds")
    axes[1, 0].set(xlabel="Error", ylabel="Fails")
    for (top, bottom), (title, (across, errors)) in zip(axes.T[1:], broken.items(), strict=True):
        marks.points(top, x, np.random.permutation(noise), color="residual", size=4)
        marks.points(bottom, x, errors, color="reject", size=4)
        top.set(title=title)
        bottom.set(xlabel=across)
        for ax in (top, bottom):
            ax.axhline(0, color="muted", linewidth=1)
            ax.set(ylim=(-3.8, 3.8))
    for ax in axes.flat:
        ax.set(xticks=[], yticks=[])
