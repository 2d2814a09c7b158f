"""Polynomials of rising degree, and the three splits that choose between them."""

import numpy as np
from _curved_truth import SMALL, inputs, responses

from regfig import Slider, Steps, claim, figure, layer, marks, ols

x = inputs(SMALL)
y = responses(x, seed=11)
grid = np.linspace(-1, 1, 101)
wildest = ols(x, y, degree=9).predict(grid)


@figure(size=(640, 420), controls={"degree": Slider(0, 9, start=1, label="Degree $d$")})
def degree_recap(fig):
    ax = fig.subplots()
    ax.set(xlabel="$x$", ylabel="$y$", ylim=(wildest.min() - 0.2, wildest.max() + 0.2))
    marks.points(ax, x, y, size=8, zorder=5)

    @layer
    def curve(degree):
        fit = ols(x, y, degree=degree)
        marks.line(ax, grid, fit.predict(grid))
        marks.sticks(ax, x, y, fit.fitted, width=2)
        return {"rss": fit.rss}

    return {"n": SMALL}


@figure(size=(1152, 400), controls={"split": Steps(["Train", "Validate", "Test"], label="Stage")})
def three_splits(fig):
    simple, flexible, held_out = 2, 9, 30
    fits = {degree: ols(x, y, degree=degree) for degree in (simple, flexible)}
    looks = {simple: {"color": "fit"}, flexible: {"color": "sample", "dashed": True, "width": 2}}
    new_x = np.random.default_rng(0).uniform(-1, 1, (2, held_out))
    validation, test = zip(new_x, responses(new_x, seed=1), strict=True)
    panels = fig.subplots(1, 3, sharex=True, sharey=True)
    titles = ["Training: fit", "Validation: choose", "Test: report"]
    for ax, title in zip(panels, titles, strict=True):
        ax.set(title=title, xlabel="$x$", xticks=[-1, 0, 1], xlim=(-1.08, 1.08))
    panels[0].set(ylabel="$y$", ylim=(wildest.min() - 0.5, wildest.max() + 0.2))

    def judge(ax, cases, degrees):
        marks.points(ax, *cases, zorder=5)

        for row, degree in enumerate(degrees):
            marks.fitted_line(ax, fits[degree], **looks[degree])
            text = f"Degree {degree}: RMSE {fits[degree].test_rmse(*cases):.2f}"
            colour = looks[degree]["color"]
            marks.label(ax, 1, 0.17 - row / 9, text, "left", color=colour, transform=ax.transAxes)

    judge(panels[0], (x, y), fits)

    @layer(show={"split": ["Validate", "Test"]})
    def choose():
        judge(panels[1], validation, fits)

    @layer(show={"split": "Test"})
    def report():
        judge(panels[2], test, [simple])

    errors = {
        name: {"train": fit.rmse, "validation": fit.test_rmse(*validation)}
        for name, fit in zip(["simple", "flexible"], fits.values(), strict=True)
    }
    claim(
        errors["simple"]["validation"] < errors["flexible"]["validation"],
        "validation chooses the simpler polynomial",
    )
    return {**errors, "test": fits[simple].test_rmse(*test), "n": SMALL, "held_out": held_out}
