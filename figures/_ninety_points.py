"""The study that the slides on testing keep returning to."""

from _provenance import source

from regfig import ols, read_table

FILE = "data/ninety_points.csv"
SOURCE = source(FILE)

data = read_table(FILE)
STUDY = ols(data["x"], data["y"])
NAME = f"The {STUDY.n} points"
