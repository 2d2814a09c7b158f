"""The body-fat data and their line, shared by several figures."""

from regfig import lm, marks, read_table

FILE = "data/body_fat.csv"
men = read_table(FILE)
fit = lm("bodyfat ~ bmi", men)


def scatter(ax, alpha=0.5):
    marks.points(ax, fit.x, fit.y, size=4.5, alpha=alpha)
    ax.set(xlabel="BMI (kg/m²)", ylabel="Body fat (%)")
