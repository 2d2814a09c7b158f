"""A spread of artists, each a function of an axes and a state. A figure script's helper."""

import numpy as np
from matplotlib.patches import Circle, Ellipse

from regfig import marks, ols

X = np.linspace(0.5, 9.5, 30)
NOISE = np.random.default_rng(1).normal(size=30)


def lines(ax, k):
    ax.plot(X, 5 + k * np.sin(X), "o-", color="data")
    ax.plot(X, np.where(abs(X - 5) < 1, np.nan, X * k / 3), "--", color="truth", linewidth=4)
    ax.step(X, X * k / 4, "s", color="reject", markerfacecolor="none", markersize=9)


def colour_maps(ax, k):
    ax.scatter(X, 5 + k * NOISE, c=X * k, s=40 + 20 * X, vmin=0, vmax=30, edgecolors="black")


def fills(ax, k):
    ax.fill_between(X, 2, 3 + k * np.cos(X), color="fit", alpha=0.5)
    ax.fill_between(X, 7, 7 + k, where=(X < 3) | (X > 6), hatch="//", facecolor="keep")


def bars(ax, k):
    ax.bar([1, 3], [k, 9 - k], color="sample")
    ax.hist(7 + NOISE * k / 3, bins=np.arange(4, 10, 0.5), color="truth")
    ax.errorbar([2], [5], [k], capsize=8, color="ink")


def patches(ax, k):
    ax.add_patch(Ellipse((5, 5), 3 * k, 3, angle=25 * k, fc="residual", ec="ink", alpha=0.6))
    ax.annotate("", (k, 9), (9, 1), arrowprops={"arrowstyle": "-|>", "lw": 4, "color": "reject"})
    ax.quiver([1, 2], [1, 2], [k, 1], [1, k], scale=12, width=0.02)


def contours(ax, k):
    height = np.hypot(*np.meshgrid(X - 2 * k, X - 5))
    ax.contourf(X, X, height, levels=[0, 1, 2, 3])
    ax.contour(X, X, height, levels=[4, 5], colors="reject")


def text(ax, k):
    ax.text(2 * k, 6, f"State {k}", size=30, ha="center", rotation=10 * k, rotation_mode="anchor")
    ax.text(k, 2, rf"$\hat\beta_{k} = \frac{{{k}}}{{\sigma}}$", size=30, color="data")


def images(ax, k):
    cells = np.arange(12.0).reshape(3, 4) ** k
    ax.imshow(cells, extent=(1, 3 + k, 1, 5), aspect="auto")
    ax.pcolormesh([5, 6, 7, 8, 9], [6, 7, 8, 9], cells[::-1], cmap="plasma")


def log_axes(ax, k):
    ax.plot(X, X**k / 30, "o-", color="data")
    marks.points(ax, X, 10 / X**k, color="truth")


def clipping(ax, k):
    ax.plot(X, 5 + ((X - 5) * k) ** 9, color="data", linewidth=6)
    ax.fill_between(X, 0, (X * k / 8) ** 19, color="keep", alpha=0.4)
    ax.axhspan(4, 6, color="fit").set_clip_path(Circle((3 * k, 5), 2, transform=ax.transData))


def stacking(ax, k):
    ax.axvspan(k, k + 1, color="reject", zorder=1)
    ax.axvspan(k + 3, k + 4, color="data", zorder=2.7)
    ax.axvspan(k + 5, k + 6, color="fit", zorder=5 * (k % 2))


def own_marks(ax, k):
    fit = ols(X, 2 + k * X / 5 + NOISE)
    marks.points(ax, X, fit.y)
    marks.fitted_line(ax, fit, dashed=k == 2)
    marks.band(ax, fit, prediction=True)
    marks.squares(ax, X, fit.y, fit.fitted)
    marks.histogram(ax, 7 + NOISE, np.arange(4, 10, k / 4))


def pile(ax, k):
    marks.line(ax, [-1, 11], [k / 30, 10 - k / 60], color="sample", alpha=0.5, width=1)
    marks.points(ax, [k / 30], [1 + k % 5 / 2], color="truth")


def backdrop(fig, name):
    ax = fig.add_axes((0.12, 0.12, 0.8, 0.8), xlim=(0, 10), ylim=(0.1, 10), xticks=[], yticks=[])
    ax.axhspan(4.6, 5.4, color="muted", zorder=2.5)
    if name == "log_axes":
        ax.set(yscale="log", yticks=[])
        ax.minorticks_off()
    return ax


SPREAD = [
    *(lines, colour_maps, fills, bars, patches, contours),
    *(text, images, log_axes, clipping, stacking, own_marks),
]
