"""After any sequence of edits, the site equals a clean build, and one more build does nothing."""

import random
import shutil

import pytest

PLOTS = """
import os
from pathlib import Path
import matplotlib as mpl
import numpy as np
from regfig import figure, values
from _shared import SCALE

@figure(size="third")
def noisy(fig):
    mpl.rcParams["lines.linewidth"] = %d
    ax = fig.subplots()
    ax.plot(np.loadtxt("data/a.txt") * SCALE + np.random.default_rng().normal(size=3))
    ax.axis("off")
    return {"v": np.random.normal()}

@values
def counted():
    return {"v": len(list(Path("data").glob("*.txt"))) + os.path.exists("flag") / 2}
"""
PLAIN = """
import matplotlib.pyplot as plt, numpy as np
plt.plot(np.random.normal(size=%d))
plt.axis("off")
"""
PIECES = [
    "![Noise](fig:noisy)",
    "![Plain](fig:plain)",
    "{{ noisy.v }} and ${{ counted.v }}$",
    "::: notes\n{{ counted.v }}\n:::",
    "![Mark](mark.svg)",
    r"$\size$",
]
MARK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="%d"/></svg>'


def deck(chance):
    return "".join(f"## Slide\n\n{piece}\n\n" for piece in chance.sample(PIECES, 3))


SOURCES = {
    "figures/plots.py": lambda chance: PLOTS % chance.randint(1, 3),
    "figures/plain.py": lambda chance: PLAIN % chance.randint(3, 5),
    "figures/_shared.py": lambda chance: f"SCALE = {chance.randint(1, 3)}",
    "figures/data/a.txt": lambda chance: f"1 2 {chance.randint(3, 9)}",
    "slides/_defaults.yml": lambda chance: f"macros:\n  size: n_{chance.randint(1, 3)}",
    "slides/mark.svg": lambda chance: MARK % chance.randint(1, 3),
    "slides/one.md": deck,
}
OPTIONAL = {"slides/two.md": deck, "figures/data/b.txt": str, "figures/flag": str}


def edit(course, chance):
    def some_file(folder):
        return chance.choice(sorted(p for p in (course.root / folder).rglob("*") if p.is_file()))

    match chance.choice(["write"] * 4 + ["toggle"] * 3 + ["break", "cache", "page"]):
        case "write":
            name = chance.choice(list(SOURCES))
            course.write({name: SOURCES[name](chance)})
        case "toggle":
            name = chance.choice(list(OPTIONAL))
            if (course.root / name).exists():
                (course.root / name).unlink()
            else:
                course.write({name: OPTIONAL[name](chance)})
        case "break":
            course.write(
                {"slides/bad.md": "## {{ noisy.missing }}", "figures/_shared.py": "SCALE = 7"}
            )
            assert course.attempt().errors
            (course.root / "slides/bad.md").unlink()
        case "cache":
            path = some_file(".regfig")
            path.write_bytes(path.read_bytes()[: chance.randrange(60)])
        case "page":
            some_file("site").unlink()


@pytest.mark.parametrize("seed", range(4))
def test_incremental_equals_clean(make_course, seed):
    chance = random.Random(seed)
    course = make_course({name: make(chance) for name, make in SOURCES.items()})
    course.build()
    for _ in range(8):
        for _ in range(chance.randint(1, 2)):
            edit(course, chance)
        built = course.build()
        clean = make_course({})
        for folder in ("slides", "figures"):
            shutil.copytree(course.root / folder, clean.root / folder)
        assert clean.build().warnings == built.warnings
        assert course.outputs() == clean.outputs()
        course.build()
        assert course.log == ["site/ is up to date"]


def test_the_cache_holds_no_old_versions(course):
    for version in range(4):
        script = f"from regfig import values\n@values\ndef v{version}(): return {{'n': 1}}"
        course.write({"figures/s.py": script, "slides/a.md": f"## {{{{ v{version}.n }}}}"})
        course.build()
    assert len(list((course.root / ".regfig/figures").iterdir())) == 1


def test_an_unchanged_deck_is_not_rewritten(course):
    course.write({"slides/a.md": "## A", "slides/b.md": "## B\n\nold"})
    course.build()
    course.write({"slides/b.md": "## B\n\nnew"})
    assert set(course.build().written) == {
        "site/b/index.html",
        "site/b/reading.html",
        "presenter/b.html",
    }
