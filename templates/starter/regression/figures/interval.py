"""The coefficients that the data allow, at each level of confidence."""

from _axes import dots, ends, name_axes, places, tilted
from _model import NOUN, compared, fit, focus, x

from regfig import Slider, coloured, figure, layer, marks


@figure(
    size=(1152, 380),
    controls={"level": Slider(50, 99, step=1, start=95, unit="%", label="Confidence")},
)
def interval(fig):
    cloud, scale = fig.subplots(1, 2, width_ratios=[2, 3])
    widest = focus.interval(0.99)

    heights = tilted(focus.estimate, x) + fit.residuals
    dots(cloud, places[compared], heights[compared])
    for slope in widest:
        cloud.update_datalim(list(zip(ends, tilted(slope), strict=True)))
    cloud.set(title="The lines within the interval")
    name_axes(cloud)

    left, right = min(widest.low, 0), max(widest.high, 0)
    margin = 0.12 * (right - left)
    scale.set(xlim=(left - margin, right + margin), ylim=(0, 2), yticks=[])
    scale.set(title="The interval", xlabel=NOUN.capitalize())
    scale.spines.left.set_visible(False)
    marks.segments(scale, 0, 0, 0, 1.6, color="ink", dashed=True)
    marks.label(scale, 0, 1.6, "zero", "above")

    @layer
    def allowed(level):
        low, high = focus.interval(level / 100)
        marks.area(cloud, ends, tilted(low), tilted(high), alpha=0.45, zorder=4)
        marks.segments(scale, low, 1, high, 1, color="fit", width=6)
        marks.points(scale, focus.estimate, 1, color="fit", size=13)
        zero = coloured("includes", "keep") if low <= 0 <= high else coloured("excludes", "reject")
        return {"level": level, "low": low, "high": high, "zero": zero}
