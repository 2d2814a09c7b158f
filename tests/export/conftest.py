"""One lecture, exported once in every format."""

from io import BytesIO

import pytest
from PIL import Image

DECK = """\
    ---
    title: Errors and "estimates"
    author: Department of Statistics
    ---

    ## Points appear in turn {#points}

    ::: incremental
    - First, the [model](#line), and the [course](../index.html)
    - Second, the [estimate](https://example.org/estimate) $\\hat\\beta_1$
    :::

    ::: notes
    Whisper about Legendre here.
    :::

    ## A rising line {#line}

    ![A line that rises to the right](fig:rising)

    ## The clicker moves a figure

    ![A label that changes](fig:staged)

    Now at {{ staged.shown }}.

    ## Exam hints {.instructor}

    ![A falling line](fig:secret)

    ## A large photograph

    ![A plain red field](red.png)

    ::: reading
    Only readers learn of Gauss.
    :::
"""

FIGURES = """\
    from regfig import Steps, figure, layer

    @figure(size="half")
    def rising(fig):
        ax = fig.subplots()
        ax.plot([0, 1], [0, 1], color="fit")
        ax.set_xlabel("Height <cm> & more")

    @figure(size="half")
    def secret(fig):
        fig.subplots().plot([0, 1], [1, 0])

    @figure(size="strip", controls={"stage": Steps(["early", "late"])})
    def staged(fig):
        ax = fig.subplots()
        ax.set(xlim=(0, 1), ylim=(0, 1))

        @layer
        def label(stage):
            ax.text(0.5, 0.5, f"drawn {stage}")
            return {"shown": f"value {stage}"}
"""


@pytest.fixture(scope="session")
def make_talk(make_lecture, browser):
    photograph = BytesIO()
    Image.new("RGB", (3000, 2000), "red").save(photograph, "png")
    files = {
        "slides/talk.md": DECK,
        "slides/red.png": photograph.getvalue(),
        "figures/pictures.py": FIGURES,
    }

    def exported(*options):
        lecture = make_lecture(files)
        result = lecture.run("export", *options)
        assert result.returncode == 0, result.stderr
        return lecture

    return exported


@pytest.fixture(scope="session")
def exported(make_talk):
    kinds = [f"--figure-format={kind}" for kind in ("svg", "pdf", "png")]
    return make_talk("--format=pdf", "--format=pptx", *kinds)
