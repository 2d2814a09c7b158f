"""Shark attacks against ice-cream sales: a convincing regression that shows no cause."""

from _provenance import source

from regfig import Toggle, claim, figure, layer, marks, ols, read_table

FILE = "data/ice_cream.csv"
data = read_table(FILE)
train, test = data[data["split"] == "train"], data[data["split"] == "test"]
fit = ols(train["sales"], train["attacks"])

AXES = {"xlabel": "Ice-cream sales (index)", "ylabel": "Shark attacks (index)"}
TEST_STYLE = {"color": "sample", "marker": "D", "hollow": True}


def draw_cases(ax, cases, name, **style):
    pairs = zip(cases["sales"], cases["attacks"], strict=True)
    labels = [f"{name}: sales {sales:.2f}, attacks {attacks:.2f}" for sales, attacks in pairs]
    marks.points(ax, cases["sales"], cases["attacks"], labels=labels, **style)


def draw_key(ax, height, text, color="data", **style):
    ax.scatter(0.04, height, transform=ax.transAxes, edgecolor=color, linewidth=1.3, **style)
    marks.label(ax, 0.04, height, text, gap=9, color=color, transform=ax.transAxes)


def draw_training_set(ax):
    draw_cases(ax, train, "Training", alpha=0.8)
    draw_key(ax, 0.95, f"{fit.n} training days", facecolor="data")


def draw_test_set(ax):
    draw_cases(ax, test, "Test", **TEST_STYLE)
    draw_key(ax, 0.87, f"{len(test['sales'])} test days", "sample", marker="D", facecolor="none")


@figure(size=(720, 500))
def ice_cream(fig):
    ax = fig.subplots()
    ax.set(**AXES)
    draw_training_set(ax)
    draw_test_set(ax)
    marks.fitted_line(ax, fit, width=3.2)

    test_rmse = fit.test_rmse(test["sales"], test["attacks"])
    mean_only = ols(train["sales"], train["attacks"], degree=0)
    baseline_rmse = mean_only.test_rmse(test["sales"], test["attacks"])
    claim(fit.slope.estimate > 0 and fit.slope.p < 0.001, "attacks clearly rise with sales")
    claim(test_rmse < 1.2 * fit.rse, "the line does about as well on new days")
    claim(test_rmse < baseline_rmse, "the line predicts better than the mean")
    return {
        "source": source(FILE),
        "fit": fit,
        "test_n": len(test["sales"]),
        "test_rmse": test_rmse,
        "baseline_rmse": baseline_rmse,
    }


@figure(
    size=(720, 490),
    controls={
        "line": Toggle(start=False, label="Fitted line"),
        "held_out": Toggle(start=False, label="Test days"),
    },
    stills=[{"line": True, "held_out": True}],
)
def ice_cream_days(fig):
    ax = fig.subplots()
    ax.set(**AXES)
    draw_training_set(ax)

    @layer(show="line")
    def fitted_line():
        marks.fitted_line(ax, fit, width=3.2)

    @layer(show="held_out")
    def test_set():
        draw_test_set(ax)
