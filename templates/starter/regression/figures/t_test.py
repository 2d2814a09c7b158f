"""Our t against its distribution under the null hypothesis."""

import numpy as np
from _model import fit, focus

from regfig import figure, marks
from regfig.numeric import t_density

EDGE = 5


@figure(size=(660, 300))
def t_test(fig):
    grid = np.linspace(-EDGE, EDGE, 201)
    ax = fig.subplots()
    ax.set(xlim=(-EDGE, EDGE), ylim=(0, 0.5), yticks=[], xlabel="$t$, if the null hypothesis holds")
    ax.spines.left.set_visible(False)
    marks.line(ax, grid, t_density(grid, fit.df), color="sample")

    if abs(focus.t) < EDGE:
        marks.tails(ax, lambda t: t_density(t, fit.df), focus.t)
        marks.segments(ax, focus.t, 0, focus.t, 0.5, color="fit", width=3.2, zorder=5)
        marks.label(ax, focus.t, 0.45, "our data", "left" if focus.t > 0 else "right", color="fit")
    elif focus.t > 0:
        marks.label(ax, EDGE, 0.1, "our data:\noff the scale →", "left", color="fit")
    else:
        marks.label(ax, -EDGE, 0.1, "our data:\n← off the scale", "right", color="fit")
