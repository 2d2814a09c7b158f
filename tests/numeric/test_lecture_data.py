"""The bundled data files give the numbers that the lectures were planned around."""

import runpy
from pathlib import Path

import pandas as pd
import pytest
import statsmodels.formula.api as smf

FIGURES = Path(__file__).parents[2] / "figures"


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    (folder / "ice_cream.csv").write_text("mine")
    make = runpy.run_path(str(FIGURES / "_make_data.py"))["main"]
    make(folder)
    assert (folder / "ice_cream.csv").read_text() == "mine"
    (folder / "ice_cream.csv").unlink()
    make(folder)
    return folder


@pytest.mark.parametrize(
    ("file", "model", "expected"),
    [
        ("height_weight", "weight ~ height", "-30.000000 0.600000 0.060000 2.8206"),
        ("height_weight", "weight_noisy ~ height", "-30.000000 0.600000 0.300000 14.1032"),
        ("ninety_points", "y ~ x", "0.5 0.1075379991 0.0179471258 0.0496994"),
        ("ice_cream", "attacks ~ sales", "0.0703611652 0.7176136662 0.07651 0.1524972516"),
        ("body_fat", "bodyfat ~ bmi", "-26 1.800 0.11 5.6"),
    ],
)
def test_intercept_slope_se_and_rse(made, file, model, expected):
    for folder in (made, FIGURES / "data"):
        data = pd.read_csv(folder / f"{file}.csv")
        fit = smf.ols(model, data.query("split == 'train'") if "split" in data else data).fit()
        found = [*fit.params, fit.bse.iloc[1], fit.scale**0.5]
        for value, digits in zip(found, expected.split(), strict=True):
            assert f"{value:.{len(digits.partition('.')[2])}f}" == digits


def test_the_ice_cream_test_error():
    data = pd.read_csv(FIGURES / "data/ice_cream.csv")
    train, test = data.query("split == 'train'"), data.query("split == 'test'")
    errors = test.attacks - smf.ols("attacks ~ sales", train).fit().predict(test)
    assert (len(train), len(test), round((errors**2).mean() ** 0.5, 4)) == (80, 20, 0.1487)


def test_only_the_abdomen_predicts_body_fat_better_than_bmi():
    fits = pd.read_csv(FIGURES / "data/body_fat.csv").corr()["bodyfat"].drop("bodyfat") ** 2
    assert list(fits.nlargest(2).index) == ["abdomen", "bmi"]
    assert round(fits["bmi"], 2) == 0.54


def test_a_file_is_called_simulated_until_it_is_replaced(tmp_path):
    source = runpy.run_path(str(FIGURES / "_provenance.py"))["source"]
    for path in (FIGURES / "data").glob("*.csv"):
        copy, lines = tmp_path / path.name, path.read_bytes().splitlines()
        copy.write_bytes(b"\r\n".join(lines))
        assert source(copy) == "Simulated data"
        copy.write_bytes(b"\n".join(lines[:-1]))
        assert source(copy) == f"Data from {path.name}"
