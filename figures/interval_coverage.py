"""Confidence intervals from repeated studies, and how many of them hold the true slope."""

from functools import cache

import numpy as np
from _ninety_points import NAME, STUDY

from regfig import Choice, Slider, claim, figure, layer, marks
from regfig.numeric import coverage, sample_fits, t_multiplier

INTERCEPT, SLOPE, STUDIES, GROUPS = 0.5, 0.1, 20, 10
REPEATED = {"source": "Repeated studies"}


@cache
def studies(n, noise, group, count=STUDIES):
    x = np.linspace(0, 1, n)
    return sample_fits(x, intercept=INTERCEPT, slope=SLOPE, sd=noise, samples=count, seed=group)


@figure(
    size=(760, 460),
    controls={
        "source": Choice([NAME, "Repeated studies"], start="Repeated studies", label="Data"),
        "n": Choice([10, 30, 90], label="Cases $n$", when=REPEATED),
        "noise": Choice([0.02, 0.05], start=0.05, label=r"Noise $\sigma$", when=REPEATED),
        "group": Slider(1, GROUPS, label="Group", when=REPEATED),
        "row": Slider(1, STUDIES, label="Inspect study", when=REPEATED),
    },
)
def interval_coverage(fig, source):
    ax = fig.subplots()
    ax.set(xlabel="Slope")
    ax.axvline(0, color="muted", linewidth=1)
    if source == NAME:
        low, high = STUDY.slope.interval()
        marks.intervals(ax, low, high, width=3)
        marks.points(ax, STUDY.slope.estimate, 1, color="fit", size=10)
        marks.label(ax, low, 1, f"{low:.3f}", "above", color="fit", gap=9)
        marks.label(ax, high, 1, f"{high:.3f}", "above", color="fit", gap=9)
        ax.set(title="One interval: the true slope is unknown", yticks=[], xmargin=0.2)
    else:
        ax.set(title=f"{STUDIES} intervals: a red cross marks a miss", ylabel="Study")
        widest = np.array([studies(10, 0.05, k + 1).slope.interval() for k in range(GROUPS)])
        ax.set(xlim=(widest.min() - 0.01, widest.max() + 0.01))
        ax.set(ylim=(STUDIES + 1, -1), yticks=[1, 5, 10, 15, 20])
        marks.line(ax, [SLOPE, SLOPE], [0.2, STUDIES + 1], color="truth", dashed=True, width=2)
        marks.label(ax, SLOPE, 0.2, "true slope", "above", color="truth", gap=2)

    @layer
    def stack(n, noise, group):
        if source == NAME:
            return {"tally": "With one study, nobody can tell whether its interval missed."}
        low, high = studies(n, noise, group).slope.interval()
        labels = [f"{a:.3f} to {b:.3f}".replace("-", "−") for a, b in zip(low, high, strict=True)]
        misses = marks.intervals(ax, low, high, truth=SLOPE, labels=labels)
        return {"tally": f"Misses in this group: {misses} of {STUDIES}."}

    @layer
    def highlight(row):
        if source != NAME:
            marks.area(ax, ax.get_xlim(), row - 0.5, row + 0.5, color="muted", alpha=0.2)

    @layer
    def inspected(n, noise, group, row):
        if source == NAME:
            return {"which": NAME, "interval": STUDY.slope.interval()}
        low, high = studies(n, noise, group).slope.interval()
        return {"which": f"Study {row}", "interval": {"low": low[row - 1], "high": high[row - 1]}}

    many = 50_000
    rate = coverage(studies(10, 0.05, 0, many), SLOPE).rate
    claim(abs(rate - 0.95) < 0.01, "about 95% of the intervals hold the true slope")
    claim(STUDY.slope.interval().low > 0, "the study's interval leaves out zero")
    return {
        "intercept": INTERCEPT,
        "slope": SLOPE,
        "studies": STUDIES,
        "many": many,
        "rate": rate,
        "multiplier": t_multiplier(STUDY.df),
        "exactly_one": STUDIES * 0.05 * 0.95 ** (STUDIES - 1),
    }
