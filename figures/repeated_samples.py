"""Repeating a study: how its line varies, what steadies it, and how to estimate the noise."""

import numpy as np

from regfig import Choice, Play, Preset, Slider, claim, figure, layer, marks
from regfig.numeric import (
    intercept_sd,
    normal_density,
    sample_fits,
    slope_sd,
    variance_estimates,
)

INTERCEPT, SLOPE = 2, 0.6
# One sample a frame at first, then ten.
COUNTS = [*range(1, 30), *range(30, 1001, 10)]


@figure(
    size=(1152, 380),
    controls={"samples": Play(COUNTS, fps=15, slow=14, label="Samples")},
    stills=[{"samples": COUNTS[-1]}],
)
def thousand_lines(fig):
    x, ends, sd, total = np.linspace(0, 10, 15), np.array([0, 10]), 1.5, COUNTS[-1]
    fits = sample_fits(x, intercept=INTERCEPT, slope=SLOPE, sd=sd, samples=total, seed=10)
    lines = fits.predict(ends)

    ax, first, second = fig.subplots(1, 3, width_ratios=[3, 2, 2])
    marks.line(ax, ends, INTERCEPT + SLOPE * ends, color="truth", dashed=True, zorder=6)
    ax.set(title="The newest sample", xlabel="$x$", ylabel="$y$")
    ax.set(ylim=(fits.y.min() - 0.3, fits.y.max() + 0.3))
    first.set(title="All the intercepts", xlabel=r"$\hat\beta_0$")
    second.set(title="All the slopes", xlabel=r"$\hat\beta_1$")
    panels = [
        (first, fits.intercept.estimate, INTERCEPT, intercept_sd(x, sd)),
        (second, fits.slope.estimate, SLOPE, slope_sd(x, sd)),
    ]
    for panel, estimates, truth, spread in panels:
        grid = truth + spread * np.linspace(-4, 4, 81)
        bell = normal_density(grid, truth, spread)
        marks.line(panel, grid, bell, color="truth", dashed=True, width=2)
        panel.set(ylim=(0, 1.2 * bell.max()), yticks=[])
        panel.spines["left"].set_visible(False)
        claim(abs(estimates.std() / spread - 1) < 0.1, "the histograms match their curves")

    @layer(keep=True)
    def earlier(samples):
        before = max(count for count in [0, *COUNTS] if count < samples)
        alpha = 0.3 if samples < 30 else 0.025
        marks.line(ax, ends, lines[before:samples], color="sample", width=1, alpha=alpha, zorder=2)

    @layer
    def newest(samples):
        marks.points(ax, x, fits.y[samples - 1], zorder=5)
        marks.line(ax, ends, lines[samples - 1])
        for panel, estimates, truth, spread in panels:
            bins = truth + spread * np.linspace(-4, 4, 25)
            marks.histogram(panel, estimates[:samples], bins, density=True, out_of=total)
            if samples < 30:  # The bars are still too low to see.
                so_far = estimates[:samples]
                marks.segments(panel, so_far, 0, so_far, 0.04 / spread, color="sample")
            latest = estimates[samples - 1]
            marks.points(panel, latest, 0.455 / spread, color="fit", marker="v", size=12)

    slopes = fits.slope.estimate
    return {
        "n": len(x),
        "samples": total,
        "truth": SLOPE,
        "mean": slopes.mean(),
        "spread": slopes.std(ddof=1),
        "theory": slope_sd(x, sd),
    }


@figure(
    size=(660, 395),
    controls={
        "spread": Slider(0.5, 2, step=0.25, start=1, label="Spread $s_x$"),
        "sd": Slider(0.5, 2, step=0.25, start=2, label=r"Noise $\sigma$"),
        "n": Choice([10, 20, 40, 80, 160], label="Cases $n$"),
    },
    presets={
        "more": Preset("More cases", n=40, spread=1, sd=2),
        "wider": Preset("Wider inputs", n=10, spread=2, sd=2),
    },
    crop=True,
)
def study_design(fig):
    ends, studies = np.array([-4, 4]), 20
    ax = fig.subplots()
    marks.line(ax, ends, INTERCEPT + SLOPE * ends, color="truth", dashed=True, zorder=5)
    ax.set(xlim=ends, ylim=(-6, 10), xlabel="$x$", ylabel="$y$")

    @layer
    def lines(n, spread, sd):
        x = np.linspace(-1, 1, n)
        x *= spread / x.std()
        fits = sample_fits(x, intercept=INTERCEPT, slope=SLOPE, sd=sd, samples=studies)
        marks.line(ax, ends, fits.predict(ends), color="sample", width=1, alpha=0.6, zorder=2)
        marks.points(ax, x, fits.y[0], size=5)
        return {"n": n, "spread": spread, "sd": sd, "slope_sd": slope_sd(x, sd)}

    return {"studies": studies}


@figure(size=(600, 490))
def two_divisors(fig):
    sizes, sd, samples = np.array([3, 4, 5, 7, 10, 15, 20, 30, 40]), 1, 10_000
    by_n, by_df = np.transpose([variance_estimates(n, sd=sd, samples=samples) for n in sizes])

    ax = fig.subplots()
    ax.axhline(sd**2, color="truth", linestyle="--", linewidth=1.6)
    marks.line(ax, sizes, by_n, color="muted", width=1.6)
    marks.points(ax, sizes, by_n, color="muted", marker="s")
    marks.points(ax, sizes, by_df, color="fit", size=8)
    marks.label(ax, 3, sd**2, "RSS / ($n$ − 2)", "above right", color="fit", gap=14)
    marks.label(ax, 40, sd**2, r"true $\sigma^2$", "above left", color="truth", gap=14)
    marks.label(ax, 10, by_n[4], "RSS / $n$", "below right", color="muted", gap=10)
    ax.set(ylim=(0, 1.2 * sd**2), xlabel="Cases $n$", ylabel=r"Average estimate of $\sigma^2$")

    claim(np.allclose(by_df, sd**2, rtol=0.04), "dividing by n − 2 is right on average")
    claim(all(by_n < sd**2), "dividing by n falls short")
    small = {"n": sizes[2], "by_n": by_n[2], "by_df": by_df[2]}
    return {"samples": samples, "variance": sd**2, "small": small}
