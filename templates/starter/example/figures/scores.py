"""Exam scores against hours of study. The data are simulated."""

from regfig import Preset, Slider, claim, figure, layer, marks, ols, read_table

students = read_table("data/simulated_scores.csv")
fit = ols(students["hours"], students["score"])
hours, score = fit.x, fit.y


@figure(size=(660, 500))
def scores(fig):
    ax = fig.subplots()
    marks.points(ax, hours, score, size=8)
    marks.fitted_line(ax, fit)
    ax.set(xlabel="Hours of study", ylabel="Exam score")

    # If new data make this false, the build stops before the slide can mislead anyone.
    claim(fit.slope.estimate > 0, "students who study longer tend to score higher")

    # A slide quotes these by name, as in {{ scores.slope:.1f }}.
    return {
        "n": fit.n,
        "intercept": fit.intercept.estimate,
        "slope": fit.slope.estimate,
        "interval": fit.slope.interval(),
    }


@figure(
    size=(1152, 420),
    controls={"slope": Slider(0, 6, step=0.1, start=0, label="Slope")},
    presets={"best": Preset("Best line", slope=fit.slope.estimate)},
)
def tilt(fig):
    ax = fig.subplots()
    marks.points(ax, hours, score, size=8)
    ax.set(xlabel="Hours of study", ylabel="Exam score", ylim=(20, 110))

    # A layer is drawn for every value of the controls that it names.
    @layer
    def line(slope):
        predicted = score.mean() + slope * (hours - hours.mean())
        marks.sticks(ax, hours, score, predicted)
        marks.line(ax, hours, predicted)
        return {"slope": slope, "rss": sum((score - predicted) ** 2)}
