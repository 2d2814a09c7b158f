"""The bivariate normal: its contours, its covariance matrix, and its vertical slices."""

import numpy as np

from regfig import Play, Preset, Slider, figure, layer, marks
from regfig.numeric import BivariateNormal


def entries(cloud):
    (xx, xy), (_, yy) = cloud.covariance
    return {"xx": xx, "xy": xy, "yy": yy}


@figure(
    size=(660, 430),
    controls={
        "rho": Slider(-0.9, 0.9, step=0.1, start=0.6, label=r"Correlation $\rho$"),
        "sd_x": Slider(0.5, 2, step=0.5, start=2, label=r"Spread $\sigma_X$"),
        "sd_y": Slider(0.5, 2, step=0.5, start=1.5, label=r"Spread $\sigma_Y$"),
    },
    presets={"circle": Preset("Circle", rho=0, sd_x=1.5, sd_y=1.5)},
)
def normal_cloud(fig):
    n, inner, outer = 120, 0.5, 0.95
    ax = fig.subplots()
    ax.set(xlim=(-9.5, 9.5), ylim=(-5.8, 5.8), aspect="equal", xlabel="$X$", ylabel="$Y$")

    @layer
    def contours(rho, sd_x, sd_y):
        cloud = BivariateNormal(rho, sd_x, sd_y)
        marks.points(ax, *cloud.sample(n, seed=2), size=4.5, alpha=0.6)
        for share in (inner, outer):
            marks.line(ax, *cloud.ellipse(share, points=49), color="truth", width=2)
        return entries(cloud)

    return {"n": n, "inner": inner, "outer": outer}


@figure(size=(556, 360))
def four_ellipses(fig):
    clouds = {
        "c": BivariateNormal(0, sd_x=2, sd_y=1),
        "a": BivariateNormal(0.75, sd_x=2, sd_y=2),
        "d": BivariateNormal(0, sd_x=1, sd_y=2),
        "b": BivariateNormal(-0.75, sd_x=2, sd_y=2),
    }
    axes = fig.subplots(2, 2).flat
    for number, (ax, cloud) in enumerate(zip(axes, clouds.values(), strict=True), 1):
        marks.segments(ax, [-7, 0], [0, -5.5], [7, 0], [0, 5.5], width=0.8)
        marks.line(ax, *cloud.ellipse(), color="truth")
        marks.label(ax, 7, 0, "$X$")
        marks.label(ax, -7, 4, str(number), "left", weight="bold", size=16)
        ax.set(xlim=(-9, 9), ylim=(-5.5, 5.5), aspect="equal")
        ax.set_axis_off()
    return {name: entries(cloud) for name, cloud in clouds.items()}


@figure(
    size=(680, 490),
    controls={"slices": Play(range(1, 8), fps=1, label="Slices")},
    stills=[{"slices": 7}],
    crop=True,
)
def cloud_slices(fig):
    cloud = BivariateNormal(0.7)
    x, y = cloud.sample(1200, seed=1)
    centres = np.linspace(-2.1, 2.1, 7)
    ax = fig.subplots()
    marks.points(ax, x, y, size=3, alpha=0.25)
    ax.set(xlim=(-3, 3.4), ylim=(-3.6, 3.6), xlabel="$X$", ylabel="$Y$")
    ax.grid(False)

    def inside(centre):
        return abs(x - centre) < 0.2

    @layer
    def current(slices):
        centre = centres[slices - 1]
        marks.area(ax, [centre - 0.2, centre + 0.2], -3.6, 3.6, color="data", alpha=0.12)
        marks.points(ax, x[inside(centre)], y[inside(centre)], size=3.5)

    @layer(keep=True)
    def bell_and_mean(slices):
        centre = centres[slices - 1]
        heights = cloud.line.predict(centre) + np.linspace(-2, 2, 41)
        bell = centre + cloud.conditional_density(heights, centre)
        marks.line(ax, bell, heights, color="truth", width=1.5)
        marks.points(ax, centre, y[inside(centre)].mean(), color="ink", marker="D", zorder=5)

    @layer(show={"slices": 7})
    def line_of_means():
        marks.line(ax, [-3, 3.3], cloud.line.predict([-3, 3.3]), color="truth", dashed=True)
        marks.label(ax, 3.4, 2.6, "mean of $Y$", "above left", color="truth")

    return {"n": len(x), "rho": cloud.correlation, "sd_y": cloud.sd_y, "sd": cloud.conditional_sd}
