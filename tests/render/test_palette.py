import pytest

from regfig.render.palette import contrast, faint, faults, palette
from regfig.theme import ROLES


@pytest.mark.parametrize(
    ("one", "other", "ratio"),
    [("#000", "#ffffff", 21), ("#767676", "#fff", 4.54), ("#0000ff", "#fff", 8.59)],
)
def test_contrast_matches_published_ratios(one, other, ratio):
    assert contrast(one, other) == contrast(other, one) == pytest.approx(ratio, abs=0.005)


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("surface", ["paper", "wash"])
def test_shipped_colours_can_be_seen_and_read(dark, surface):
    colours = palette({}, dark=dark)
    least = dict.fromkeys(ROLES, 3) | {f"{role}-text": 4.5 for role in ROLES}
    least |= {"ink": 7, "accent": 4.5}
    ratios = {name: contrast(colours[name], colours[surface]) for name in least}
    assert {name: ratio for name, ratio in ratios.items() if ratio < least[name]} == {}


def test_a_role_colours_its_text_unless_that_is_chosen():
    assert palette({"fit": "navy"}, dark=False)["fit-text"] == "navy"
    assert palette({"fit-text": "black", "fit": "navy"}, dark=False)["fit-text"] == "black"


@pytest.mark.parametrize("value", ["", "red;}", "url(x)", "</style>", "#12345", "rgb(0 0 0"])
def test_what_is_no_colour_is_refused_and_never_written(value):
    assert [name for name, *_ in faults({"fit": value})] == ["fit"]
    assert palette({"fit": value}, dark=False) == palette({}, dark=False)


def test_faint_text_is_noticed():
    assert [name for name, *_ in faint({"fit": "#ffcc00"}, dark=False)] == ["fit"]
    assert list(faint({"fit": "#ffcc00"}, dark=True)) == []
    assert list(faint({"fit": "#ffcc00", "fit-text": "#665200"}, dark=False)) == []
