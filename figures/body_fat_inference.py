"""How far to trust the body-fat line: its bands, its t test, and its error on other men."""

import numpy as np
from _body_fat import fit, scatter

from regfig import claim, figure, marks, ols
from regfig.numeric import normal_errors, t_density, t_multiplier


@figure(size=(600, 490))
def body_fat_bands(fig):
    end = fit.x.max()
    ax = fig.subplots()
    scatter(ax, alpha=0.35)
    marks.band(ax, fit, prediction=True, color="muted", alpha=0.14)
    marks.band(ax, fit, alpha=0.35)
    marks.fitted_line(ax, fit, width=1.8)
    marks.label(ax, end, fit.predict(end), "the\nmean", color="fit")
    marks.label(ax, end, fit.prediction_band(end).high, "one\nman", color="muted")

    at = round(fit.x.mean())
    mean, man = fit.confidence_band(at), fit.prediction_band(at)
    claim(man.high - man.low > 5 * (mean.high - mean.low), "one man is far harder to predict")
    return {
        "slope": fit.slope.interval(0.95),
        "multiplier": t_multiplier(fit.df),
        "multiplier_14": t_multiplier(14),
        "at": at,
        "mean": mean,
        "man": man,
    }


@figure(size=(1152, 250))
def body_fat_test(fig):
    t, cut = fit.slope.t, t_multiplier(fit.df)
    grid = np.linspace(-4, t + 2, 300)
    ax = fig.subplots()
    ax.set(xlim=(-4, t + 2), ylim=(0, 0.44), yticks=[], xlabel="Standard errors from zero")
    ax.spines["left"].set_visible(False)
    ax.grid(False)
    marks.line(ax, grid, t_density(grid, fit.df), color="sample")
    marks.tails(ax, lambda at: t_density(at, fit.df), cut)
    marks.label(ax, 0.8, 0.33, "where $t$ would fall if the true slope were zero", color="sample")
    marks.label(ax, cut, 0.06, f"5% lies beyond ±{cut:.2f}", "above right", color="reject")
    marks.line(ax, [t, t], [0, 0.3])
    marks.label(ax, t, 0.3, f"our $t$ = {t:.1f}", "above", color="fit")

    claim(t > 3 * cut, "the observed t is far beyond the cut-off")


@figure(size=(1152, 350))
def junk_inputs(fig):
    counts = np.arange(0, 61, 5)
    inputs = np.column_stack([fit.x, normal_errors(counts[-1], samples=fit.n)])
    train, test = slice(0, None, 2), slice(1, None, 2)
    fits = [ols(inputs[train, : 1 + count], fit.y[train]) for count in counts]
    plain = [each.r_squared for each in fits]
    adjusted = [each.adjusted_r_squared for each in fits]
    errors = [each.test_rmse(inputs[test, : each.q - 1], fit.y[test]) for each in fits]

    left, right = fig.subplots(1, 2)
    marks.line(left, counts, plain)
    marks.line(left, counts, adjusted, color="muted", dashed=True)
    marks.label(left, 45, plain[9], "$R^2$", "above left", color="fit")
    marks.label(left, 45, min(adjusted[7:]), "adjusted $R^2$", "below", color="muted", gap=9)
    left.set(title="On the men used for fitting", ylabel="Share explained")
    marks.line(right, counts, errors, color="residual")
    right.set(title="On the other men", ylabel="Test RMSE (points)")
    for ax in (left, right):
        ax.margins(y=0.25)
        ax.set(xlabel="Columns of random numbers added to BMI")

    claim(errors[-1] > 1.1 * errors[0], "the junk makes predictions worse")
    claim(abs(adjusted[-1] - adjusted[0]) < (plain[-1] - plain[0]) / 2, "adjusted R² moves less")
    return {
        "most": counts[-1],
        "before": {"r_squared": plain[0], "rmse": errors[0]},
        "after": {"r_squared": plain[-1], "rmse": errors[-1]},
    }
