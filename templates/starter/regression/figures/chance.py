"""The estimates that noise alone gives, in a world where the true coefficient is zero."""

import numpy as np
from _axes import dots, ends, name_axes, places, tilted
from _model import NOUN, compared, fit, focus, refit, x

from regfig import Play, Preset, figure, layer, marks
from regfig.numeric import normal_errors

SAMPLES = 200
# Every case is fitted, but only so many are drawn, which keeps the page small.
shown = np.random.default_rng(0).permutation(np.flatnonzero(compared))[:150]


def simulate(seed):
    """One sample's estimate, and its adjusted responses. Neither depends on the other terms."""
    noise = refit(fit.names, normal_errors(fit.n, fit.rse, seed=seed))
    estimate = noise.coefficients[fit.names.index(focus.name)]
    return estimate, tilted(estimate, x[shown]) + noise.residuals[shown]


@figure(
    size=(1152, 380),
    controls={"sample": Play(range(1, SAMPLES + 1), fps=30, slow=10, label="Sample")},
    presets={"all": Preset(f"All {SAMPLES}", sample=SAMPLES)},
    stills=[{"sample": SAMPLES}],
)
def chance(fig):
    estimates, responses = map(np.array, zip(*map(simulate, range(SAMPLES)), strict=True))
    observed = focus.estimate
    world, pile = fig.subplots(1, 2, width_ratios=[2, 3])

    heights = [tilted(slope) for slope in (observed, estimates.min(), estimates.max())]
    heights = np.append(heights, responses)
    margin = 0.04 * np.ptp(heights)
    world.set(title="A sample, and its fit", ylim=(heights.min() - margin, heights.max() + margin))
    name_axes(world)
    marks.line(world, ends, tilted(observed), width=3.2, zorder=5)

    # Beside a distant estimate, bars of the natural width would be too thin to see.
    bins = np.linspace(-1.001, 1.001, 16) * max(np.abs(estimates).max(), abs(observed) / 12)
    top = 1.3 * np.histogram(estimates, bins)[0].max()
    reach = 1.1 * np.array([min(bins[0], observed), max(bins[-1], observed)])
    pile.set(title="All samples so far", xlabel=f"Estimated {NOUN}", ylabel="Samples")
    pile.set(xlim=reach, ylim=(0, top))
    marks.segments(pile, observed, 0, observed, top, color="fit", width=3.2, zorder=5)
    side = "left" if observed > 0 else "right"
    marks.label(pile, observed, 0.93 * top, "our data", side, color="fit")

    @layer
    def newest(sample):
        dots(world, places[shown], responses[sample - 1], "sample")
        marks.line(world, ends, tilted(estimates[sample - 1]), color="sample")
        marks.points(pile, estimates[sample - 1], 0.83 * top, color="sample", marker="v", size=10)

    @layer(keep=True)
    def kept(sample):
        marks.line(world, ends, tilted(estimates[sample - 1]), color="sample", width=1, alpha=0.12)

    @layer
    def counted(sample):
        marks.histogram(pile, estimates[:sample], bins)
        return {"count": sample, "as_far": np.sum(np.abs(estimates[:sample]) >= abs(observed))}
