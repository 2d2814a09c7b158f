"""Time and memory of a cold build as each kind of input grows tenfold."""

from tests.benchmarks import deck
from tests.benchmarks.tools import REGFIG, peak_megabytes, seconds

STATES = """
import numpy as np
from regfig import Slider, figure, layer, marks

@figure(controls={{"a": Slider(1, 100), "b": Slider(1, {count})}})
def cloud(fig):
    ax = fig.subplots(subplot_kw={{"xlim": (-7, 7), "ylim": (-7, 7)}})
    @layer
    def dots(a, b):
        x, y = np.random.default_rng([a, b]).normal(size=(2, 70))
        marks.points(ax, x, y)
        return {{"mean": y.mean()}}
"""


def with_states(scale):
    return {
        "figures/cloud.py": STATES.format(count=50 * scale),
        "slides/deck.md": "## Cloud\n\n![Dots](fig:cloud)\n\nMean {{ cloud.mean }}\n",
    }


INPUTS = {
    "40 slides and 24 figures": deck.for_regfig,
    "200 slides of text": lambda scale: {"slides/deck.md": deck.slides(5 * scale, lambda *_: "")},
    "5,000 states": with_states,
    "4 files of 100,000 rows": lambda scale: deck.for_regfig(1, rows=100_000 * scale),
}


def main(scratch):
    for number, (name, files) in enumerate(INPUTS.items()):
        costs = []
        for scale in (1, 10):
            root = deck.write(scratch / f"growth-{number}-{scale}", files(scale))
            command = [*REGFIG, "build", "--force"]
            costs.append((seconds([command], root), peak_megabytes(command, root)))
        (time, memory), (more_time, more_memory) = costs
        print(
            f"{name:28}{time:6.2f} s {memory:5.0f} MB; tenfold {more_time:6.2f} s"
            f" ({more_time / time:.1f}x) {more_memory:5.0f} MB ({more_memory / memory:.1f}x)",
            flush=True,
        )
