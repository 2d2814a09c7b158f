"""Autocorrelated noise fools the usual t test, and more so the more often we measure."""

from functools import cache

import numpy as np

from regfig import Choice, Preset, Slider, claim, figure, layer, marks
from regfig.numeric import false_positive_rate, sample_fits

HOURS, RUNS, ALPHA = 24, 2000, 0.05


def times(rate):
    return np.arange(HOURS * rate) / rate


@cache
def false_positives(phi, rate):
    # phi links readings an hour apart, so closer readings are linked more strongly.
    neighbours = phi ** (1 / rate)
    return false_positive_rate(times(rate), autocorrelation=neighbours, alpha=ALPHA, samples=RUNS)


@figure(
    size=(1152, 365),
    controls={
        "phi": Slider(0, 0.9, step=0.1, start=0.7, label=r"Autocorrelation $\varphi$"),
        "rate": Choice([1, 2, 4, 8], label="Readings an hour"),
        "day": Choice({"A": 9, "B": 1, "C": 2}, label="Day shown"),
    },
    presets={
        "independent": Preset("Independent", phi=0, rate=1),
        "dense": Preset("Measure often", phi=0.7, rate=8),
    },
)
def false_trends(fig):
    series, rates = fig.subplots(1, 2, width_ratios=[3, 2])
    series.set(xlim=(-0.5, HOURS), ylim=(-4, 4), xticks=range(0, HOURS + 1, 6))
    series.set(title="One day of pure noise", xlabel="Time (hours)", ylabel="Reading")
    rates.set(xlim=(-0.04, 0.94), ylim=(0, 100), title=f"False positives in {RUNS:,} days")
    rates.set(xlabel=r"Autocorrelation $\varphi$", ylabel="Share of days (%)")
    rates.axhline(100 * ALPHA, color="muted", linestyle="--", linewidth=1.3)
    marks.label(
        rates, 0.94, 100 * ALPHA, rf"promised: $\alpha$ = {ALPHA:.0%}", "above left", color="muted"
    )

    @layer
    def one_day(phi, rate, day):
        t = times(rate)
        fits = sample_fits(t, autocorrelation=phi ** (1 / rate), samples=1, seed=day)
        marks.points(series, t, fits.y[0], size=6 if rate < 4 else 4)
        marks.line(series, [0, HOURS], fits.predict([0, HOURS])[0])
        found = fits.slope.p[0] < ALPHA
        verdict, role = ("a false trend", "reject") if found else ("no trend found", "keep")
        marks.label(series, 0, 3.5, f"The test: {verdict}", color=role)

    @layer
    def curve(rate):
        phis = np.arange(10) / 10
        marks.line(rates, phis, [100 * false_positives(phi, rate) for phi in phis], color="reject")

    @layer
    def measured(phi, rate):
        share = false_positives(phi, rate)
        marks.points(rates, phi, 100 * share, color="reject", size=11)
        return {"share": share, "phi": phi, "n": HOURS * rate}

    claim(abs(false_positives(0, 1) - ALPHA) < 0.015, "independent errors keep the promise")
    claim(4 * ALPHA < false_positives(0.7, 1) < false_positives(0.7, 8), "dependence breaks it")
    return {"runs": RUNS, "alpha": ALPHA}
