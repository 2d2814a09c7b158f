"""The second lecture, from multiple regression to its end."""

import csv
import runpy

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import stats

from tests.conftest import REPOSITORY

DECK = "02-uncertainty"


@pytest.fixture(scope="module")
def world():
    return runpy.run_path(str(REPOSITORY / "figures" / "confounding.py"))


@pytest.fixture
def open_slide(course, page):
    def at(name):
        page.goto(f"{course.url(f'site/{DECK}/index.html')}#{name}")
        return page.locator(f"section#{name}")

    return at


def adjusted_test(days):
    """The slope for sales and its p-value, by partial correlation instead of by regfig."""
    sales, attacks = (
        days[name] - np.polyval(np.polyfit(days["temperature"], days[name], 1), days["temperature"])
        for name in ("sales", "attacks")
    )
    r, df = np.corrcoef(sales, attacks)[0, 1], len(sales) - 3
    return sales @ attacks / (sales @ sales), 2 * stats.t.sf(abs(r) * np.sqrt(df / (1 - r**2)), df)


def choose(slide, label, *, until):
    slide.get_by_role("radio", name=label, exact=True).check()
    slide.get_by_text(until).first.wait_for()


def cells(slide):
    shown = slide.locator("tbody :is(th, td):visible").all_inner_texts()
    return [text.replace("−", "-") for text in shown]


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("fit.n", 80),
        ("test_n", 20),
        ("fit.intercept.estimate", 0.0704),
        ("fit.slope.estimate", 0.718),
        ("fit.slope.t", 9.38),
        ("fit.r_squared", 0.53),
        ("fit.rse", 0.152),
        ("test_rmse", 0.149),
    ],
)
def test_the_ice_cream_fit_has_its_reference_figures(course, key, expected):
    assert course.number(DECK, f"ice_cream.{key}") == expected


def test_the_ice_cream_slide_gives_its_p_value_and_source(course):
    assert course.value(DECK, "ice_cream.fit.slope.p").startswith("1.99")
    assert course.value(DECK, "ice_cream.fit.slope.p").endswith(("−14", "⁻¹⁴"))
    assert course.value(DECK, "ice_cream.source") == "Simulated data"


def test_the_baseline_predicts_the_training_mean(course):
    with (REPOSITORY / "figures" / "data" / "ice_cream.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    train, test = (
        np.array([float(row["attacks"]) for row in rows if row["split"] == split])
        for split in ("train", "test")
    )
    expected = np.sqrt(np.mean((test - train.mean()) ** 2))
    assert course.number(DECK, "ice_cream.baseline_rmse") == pytest.approx(expected, abs=5e-4)


def test_one_more_unit_of_fertiliser_takes_five_to_seven(course):
    shown = [course.number(DECK, f"held_fixed.{key}") for key in ("rain", "before", "after")]
    assert shown == [4, 5, 7]


def test_adjustment_removes_the_bias_and_leaves_false_positives_at_alpha(world):
    samples = [world["simulate"](seed) for seed in range(1000)]
    slopes, p = np.array([adjusted_test(days) for days in samples]).T
    assert min(np.polyfit(days["sales"], days["attacks"], 1)[0] for days in samples) > 0.4
    assert abs(slopes.mean()) < 0.015
    assert 0.03 < np.mean(p < 0.05) < 0.07


def test_the_confounding_slide_follows_its_controls(open_slide, world):
    slide = open_slide("confounding")
    days = world["SAMPLES"]["A"]
    alone = stats.linregress(days["sales"], days["attacks"])
    assert cells(slide) == ["Sales", f"{alone.slope:.3f}", "< 0.001"]
    assert slide.locator('[data-value="confounding.df"]').inner_text() == "78"
    expect(slide.get_by_role("radio", name="Temperature", exact=True)).to_be_disabled()

    for label, sample, verdict in [
        ("With temperature", "A", "no clear link"),
        ("B", "B", "a false positive"),
        ("C", "C", "no clear link"),
    ]:
        choose(slide, label, until=verdict)
        slope, p = adjusted_test(world["SAMPLES"][sample])
        assert cells(slide)[:3] == ["Sales", f"{slope:.3f}", f"{p:.3f}"]
        assert (p < 0.05) == (sample == "B")
        assert slide.locator('[data-value="confounding.df"]').inner_text() == "77"


def test_one_rse_is_too_wide_and_then_too_narrow_for_the_fan(course):
    third, narrow, wide = (
        course.number(DECK, f"residual_fan.{key}") for key in ("third", "narrow_out", "wide_out")
    )
    assert narrow / third < 2 * stats.norm.sf(2) < wide / third / 2


@pytest.mark.parametrize("sample", "ABC")
def test_each_pattern_shows_its_own_fault_and_healthy_data_show_none(sample):
    script = runpy.run_path(str(REPOSITORY / "figures" / "diagnosis.py"))
    x = script["X"]
    signs = {
        "Curved": lambda r: stats.pearsonr(r, (x - x.mean()) ** 2).statistic > 0.6,
        "Fan": lambda r: r[-20:].std() > 2.5 * r[:20].std(),
        "Runs": lambda r: stats.pearsonr(r[1:], r[:-1]).statistic > 0.6,
        "Outlier": lambda r: abs(r).max() > 4 * r.std(),
    }
    for pattern, shows in signs.items():
        strong, absent = (script["fit_to"](pattern, s, script["SEEDS"][sample]) for s in (1, 0))
        assert shows(strong.residuals), pattern
        assert not shows(absent.residuals), pattern


def test_the_diagnosis_points_only_at_a_pattern_that_shows(open_slide):
    slide = open_slide("diagnose")
    choose(slide, "Outlier", until="one residual far from the rest")
    for strength, words in [("0.2", "how faint the pattern is"), ("0", "an even band")]:
        slide.locator("input[name=strength]").fill(strength)
        expect(slide.locator('[data-value="diagnosis.sign"]')).to_contain_text(words)


def test_the_glossary_ends_the_reading_version_and_is_not_a_slide(course):
    glossary = course.html(f"site/{DECK}/reading.html").css_first("#notation dl.glossary")
    assert {"design matrix", "polynomial degree"} <= {dd.text() for dd in glossary.css("dd")}
    assert course.html(f"site/{DECK}/index.html").css_first("section#notation") is None


def test_figures_side_by_side_are_printed_level(course, page):
    page.emulate_media(media="print")
    page.goto(course.url(f"site/{DECK}/reading.html"))
    left, right = (one.bounding_box() for one in page.locator("#linear-independent figure").all())
    assert left["x"] < right["x"]
    assert left["y"] == pytest.approx(right["y"], abs=1)
