"""Each line that should be reported ends in a comment that holds words of its finding."""

import re

import pytest

FIGURES = r"""
    from regfig import Choice, Slider, figure, layer

    def axes(fig):
        ax = fig.subplots()
        ax.set(xlim=(0, 1), ylim=(0, 1), xlabel="Height $x_i^2$", ylabel=r"$\hat\beta_1$ in kg")
        return ax

    @figure(size="half")
    def good(fig):
        ax = axes(fig)
        ax.text(0.5, 0.8, "two lines\nof text")
        ax.set_xticks([0.2, 0.3, 0.4], ["a long name", "another name", "a third name"], rotation=45)

    @figure(size="half")
    def tiny(fig):
        axes(fig).text(0.5, 0.5, "fine print", fontsize=6)

    @figure(size="half", controls={"x": Slider(0, 0.6, step=0.1, start=0.2, label="x")})
    def colliding(fig):
        ax = axes(fig)
        ax.text(0.62, 0.5, "fixed")

        @layer
        def label(x):
            ax.text(x, 0.5, "moving")

    @figure(size="half")
    def clipped(fig):
        axes(fig).text(0.9, 0.5, "a label past the edge", clip_on=True)

    @figure(size="strip", controls={"words": Choice([1, 150], label="Words")})
    def wordy(fig):
        axes(fig)

        @layer
        def text(words):
            return {"text": "lengthy " * words}

    @figure(size="full", controls={"size": Choice([9, 20])}, stills=[{"size": 9}, {"size": 20}])
    def staged(fig):
        ax = axes(fig)

        @layer
        def mark(size):
            ax.plot(0.5, 0.5, "o", markersize=size)
"""

BULLETS = "".join(f"- Point {number}\n" for number in range(16))
SUM = " + ".join(f"x_{{{number}}}" for number in range(40))

FAULTY = f"""\
## Too long <!-- overflows the slide -->

{BULLETS}
## Too wide

$${SUM}$$ <!-- the formula overflows sideways -->

## Too long once unfolded <!-- once the answer is unfolded -->

::: answer
{BULLETS}:::

## Too long at an extreme <!-- with words = 150 -->

![Axes](fig:wordy) <!-- too small for a hall -->

{{{{ wordy.text }}}}

## Small print

This is [barely there]{{.residual}}. <!-- 'barely there' is too small -->

## Small label

![Axes](fig:tiny) <!-- 'fine print' of figure 'tiny' is too small -->

## Collision

![Axes](fig:colliding) <!-- overlap, with x = 0.6 -->

## Cut

![Axes](fig:clipped) <!-- is cut off -->

## Silent

![](fig:good) <!-- has no alt text -->

## Links

See [the other deck](../good/index.html#figure),
[a lost slide](../good/index.html#figur) and <!-- did you mean '#figure' -->
[a lost file](data.csv). <!-- 'data.csv' leads nowhere -->

::: reading
![](fig:good) <!-- has no alt text -->
:::
"""

GOOD = """\
# A section

## A figure beside text {#figure}

:::: columns
::: column
![Axes](fig:good "A caption")
:::
::: column
With $x_i^{2}$, `code`, a [link](#quiz) and a note.[^1]

. . .

$$\\hat\\beta_1 = \\frac{\\sum_i x_i y_i}{\\sum_i x_i^2}$$
:::
::::

[^1]: The note.

## Two stills for which a slide has no room

![Axes](fig:staged)

## A quiz {#quiz}

::: quiz
Is it so?

- [ ] Yes
- [x] No

Because.
:::

## A table and code {.small}

| a | b |
|---|---|
| 1 | `x` |

```python
fit = ols(x, y)
```
"""


@pytest.fixture(scope="module")
def checked(make_lecture, browser):
    files = {"slides/faulty.md": FAULTY, "slides/good.md": GOOD, "figures/pictures.py": FIGURES}
    lecture = make_lecture(files | {"templates/custom.css": ".residual { font-size: 15px }"})
    return lecture, lecture.run("check")


def test_every_fault_is_reported_at_its_line_and_nothing_else(checked):
    _, result = checked
    assert result.returncode == 1
    reports = re.findall(r"^(\S+):(\d+): error: (.*\n  hint: .*)", result.stderr, re.MULTILINE)
    expected = {
        ("slides/faulty.md", str(number)): mark[1]
        for number, line in enumerate(FAULTY.splitlines(), 1)
        if (mark := re.search(r"<!-- (.*) -->", line))
    }
    assert [(path, line) for path, line, _ in reports] == list(expected), result.stderr
    for path, line, text in reports:
        assert expected[path, line] in text


def test_good_slides_pass(checked):
    lecture, _ = checked
    (lecture.root / "slides/faulty.md").unlink()
    result = lecture.run("check")
    assert result.returncode == 0, result.stderr
    assert "no findings" in result.stdout
