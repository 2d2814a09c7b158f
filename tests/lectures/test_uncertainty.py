"""The second lecture, from bias and variance to coverage, against independent computations."""

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import stats

DECK = "02-uncertainty"
TRUTH = np.polynomial.Polynomial([2, 1.2, -0.9])


class Slide:
    """One section of a page, worked through its own controls."""

    def __init__(self, page, course, name, view="index"):
        page.goto(f"{course.url(f'site/{DECK}/{view}.html')}#{name}")
        self.root = page.locator(f"#{name}")

    def slide_to(self, control, value):
        self.root.locator(f"input[name={control}]").fill(str(value))

    def choose(self, control, label):
        self.root.locator(f"[data-control={control}]").get_by_label(label, exact=True).check()

    def press(self, preset):
        self.root.locator(f"[data-preset={preset}]").click()

    def value(self, name):
        return self.root.locator(f'[data-value="{name}"]').first

    def shows(self, figure, spec, **numbers):
        for key, number in numbers.items():
            text = format(number, spec).replace("-", "−")
            expect(self.value(f"{figure}.{key}")).to_contain_text(text)


def quoted(course, slide, name):
    page = course.html(f"site/{DECK}/reading.html")
    return page.css_first(f'#{slide} [data-value="{name}"]').text()


@pytest.mark.parametrize(
    ("slide", "name", "text"),
    [
        ("height-weight", "height_points.n", "16"),
        ("height-weight", "height_points.source", "Simulated data"),
        ("three-moves", "height_line.fit.slope.estimate", "0.60"),
        ("null-slopes", "height_line.fit.rse", "2.82"),
        ("noise-decides", "height_pair.quiet.slope.se", "0.06"),
        ("noise-decides", "height_pair.quiet.slope.t", "10.0"),
        ("noise-decides", "height_pair.noisy.slope.se", "0.30"),
        ("noise-decides", "height_pair.noisy.slope.t", "2.0"),
        ("noise-decides", "height_pair.noisy.slope.p", "6.5%"),
        ("whole-test", "gentle_slope.fit.slope.estimate", "0.1075"),
        ("whole-test", "gentle_slope.fit.slope.se", "0.01795"),
        ("whole-test", "gentle_slope.fit.rse", "0.0497"),
        ("whole-test", "gentle_slope.fit.slope.t", "5.99"),
        ("coverage", "gentle_slope.interval.low", "0.0719"),
        ("coverage", "gentle_slope.interval.high", "0.1432"),
        ("tradeoff", "tradeoff.noise", "0.090"),
    ],
)
def test_reference_figures(course, slide, name, text):
    assert quoted(course, slide, name) == text


def test_the_three_terms_sum_to_a_directly_simulated_test_error(course):
    rng = np.random.default_rng(99)
    x, places = np.linspace(-1, 1, 12), np.linspace(-1, 1, 21)
    training = TRUTH(x)[:, None] + rng.normal(0, 0.3, (12, 20_000))
    fresh = TRUTH(places)[:, None] + rng.normal(0, 0.3, (21, 20_000))
    errors = [
        np.mean((fresh - np.vander(places, degree + 1) @ np.polyfit(x, training, degree)) ** 2)
        for degree in range(10)
    ]

    assert course.number(DECK, "error_by_degree.best") == np.argmin(errors)
    assert course.number(DECK, "error_by_degree.sum") == pytest.approx(min(errors), rel=0.02)
    assert course.number(DECK, "error_by_degree.measured") == pytest.approx(min(errors), rel=0.02)


def test_validation_prefers_the_parabola_as_often_as_the_text_says(course):
    rng = np.random.default_rng(7)
    x, at = np.linspace(-1, 1, 12), np.random.default_rng(0).uniform(-1, 1, 30)
    training = TRUTH(x)[:, None] + rng.normal(0, 0.3, (12, 20_000))
    fresh = TRUTH(at)[:, None] + rng.normal(0, 0.3, (30, 20_000))
    simple, flexible = (
        np.sum((fresh - np.vander(at, degree + 1) @ np.polyfit(x, training, degree)) ** 2, axis=0)
        for degree in (2, 9)
    )
    expected = 100 * np.mean(simple < flexible)
    assert course.number(DECK, "three_splits.wins") == pytest.approx(expected, abs=1.5)


def test_null_slopes_spread_as_the_standard_error_says(course):
    # The SD of 500 draws is itself uncertain by about 3%.
    assert course.number(DECK, "null_slopes.spread") == pytest.approx(0.06, rel=0.1)


def test_about_95_in_100_intervals_cover_the_slope(course):
    assert course.number(DECK, "interval_coverage.rate") == pytest.approx(95, abs=0.4)
    assert course.number(DECK, "interval_coverage.exactly_one") == round(
        100 * stats.binom.pmf(1, 20, 0.05)
    )


def test_bias_and_variance_follow_the_controls(course, page):
    slide = Slide(page, course, "tradeoff")
    for degree, at, n, samples in [(0, -1, 12, "A"), (9, 0.9, 12, "B"), (1, 0.3, 100, "C")]:
        slide.slide_to("degree", degree)
        slide.slide_to("x", at)
        slide.choose("n", str(n))
        slide.choose("samples", samples)

        x = np.linspace(-1, 1, n)
        ys = TRUTH(x) + np.random.default_rng([ord(samples)]).normal(0, 0.3, (60, n))
        predictions = np.polyval(np.polyfit(x, ys.T, degree), at)
        slide.shows(
            "tradeoff",
            ".3f",
            bias_squared=(predictions.mean() - TRUTH(at)) ** 2,
            variance=predictions.var(),
            total=np.mean((predictions - TRUTH(at)) ** 2) + 0.09,
        )


def test_the_pile_of_null_slopes_fills_up(course, page):
    x = np.loadtxt(course.root / "figures/data/height_weight.csv", delimiter=",", skiprows=1)[:, 0]
    slopes = np.polyfit(x, np.random.default_rng(0).normal(0, 2.8206, (500, 16)).T, 1)[0]

    slide = Slide(page, course, "null-slopes")
    slide.shows("null_slopes", ".2f", steepest=abs(slopes[0]))
    slide.press("all")
    slide.shows("null_slopes", ".2f", steepest=abs(slopes).max())
    expect(slide.value("null_slopes.count")).to_have_text("500")


def test_t_is_the_slope_over_its_standard_error(course, page):
    slide = Slide(page, course, "t-statistic")
    slide.slide_to("slope", -0.07)
    slide.slide_to("se", 0.045)
    slide.shows("t_ruler", ".2f", t=-0.07 / 0.045)
    slide.press("study")
    slide.shows("t_ruler", ".2f", t=5.99193)


def test_both_tails_give_the_p_value_and_the_verdict(course, page):
    slide = Slide(page, course, "both-tails")
    slide.shows("both_tails", ".4f", p=0.0304)
    for t, n, alpha in [(2, 90, 0.05), (-2, 30, 0.05), (-2, 30, 0.1), (5.8, 5, 0.01), (0, 16, 0.1)]:
        slide.slide_to("t", t)
        slide.choose("n", str(n))
        slide.choose("alpha", str(alpha))

        p = 2 * stats.t.sf(abs(t), n - 2)
        slide.shows("both_tails", ".4f", p=p)
        verdict = "REJECT" if p < alpha else "DON’T REJECT"
        expect(slide.value("both_tails.verdict")).to_have_text(verdict)


def test_a_whole_test_agrees_with_scipy_whichever_line_shows(course, page):
    slide = Slide(page, course, "whole-test")
    slide.shows("whole_test.slope", ".2f", t=5.99193)
    slide.choose("source", "Simulate")
    slide.choose("mean", "Mean only")
    for n, noise, slope, inputs, sample in [(10, 0.1, 0.2, "Narrow", 3), (90, 0.02, 0, "Wide", 8)]:
        for control, label in {"n": n, "noise": noise, "slope": slope, "width": inputs}.items():
            slide.choose(control, str(label))
        slide.slide_to("sample", sample)

        x = np.linspace(*{"Narrow": (0.35, 0.65), "Wide": (0, 1)}[inputs], n)
        rng = np.random.default_rng(list(f"sample {sample}".encode()))
        y = 0.5 + slope * x + rng.normal(0, noise, n)
        line = stats.linregress(x, y)
        rss = np.sum((y - line.intercept - line.slope * x) ** 2)
        slide.shows("whole_test.slope", ".4g", estimate=line.slope, se=line.stderr)
        slide.shows("whole_test.slope", ".3f", p=line.pvalue)
        slide.shows("whole_test", "#.3g", rss=rss, rse=np.sqrt(rss / (n - 2)))
        verdict = "REJECT" if line.pvalue < 0.05 else "DON’T REJECT"
        expect(slide.value("whole_test.verdict")).to_have_text(verdict)


def test_misses_are_counted_and_any_study_can_be_inspected(course, page):
    assert course.html(f"site/{DECK}/index.html").css_first("#coverage") is None
    section = Slide(page, course, "coverage", view="reading")
    x = np.linspace(0, 1, 10)
    for group, row in [(1, 5), (2, 20), (7, 4)]:
        section.slide_to("group", group)
        section.slide_to("row", row)

        ys = 0.5 + 0.1 * x + np.random.default_rng(group).normal(0, 0.05, (20, 10))
        lines = [stats.linregress(x, y) for y in ys]
        ends = [stats.t.interval(0.95, 8, line.slope, line.stderr) for line in lines]
        misses = sum(not low <= 0.1 <= high for low, high in ends)
        low, high = ends[row - 1]
        section.shows("interval_coverage", "#.3g", low=low, high=high)
        expect(section.value("interval_coverage.tally")).to_contain_text(f": {misses} of 20")
