"""Labels on points, and zoom."""

import pytest
from playwright.sync_api import expect


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("width", [1280, 640])
def test_a_label_shows_as_text_over_the_point_under_the_pointer(page, slide, width):
    page.set_viewport_size({"width": width, "height": width * 9 // 16})
    fan = slide("fan")
    tip = fan.locator(".tip")
    expect(tip).to_be_attached()
    x, y = middle(fan.locator("[data-tip]").nth(1))
    page.mouse.move(x + 3, y)
    expect(tip).to_have_text("<b>case 2</b>")
    assert middle(tip)[0] == pytest.approx(x, abs=2)
    assert 0 < y - middle(tip)[1] < 50


def test_the_keyboard_visits_points_and_leaves_the_deck_alone(page, slide):
    fan = slide("fan")
    expect(fan.locator(".tip")).to_be_attached()
    page.keyboard.press("Tab")
    expect(fan.locator(".tip")).to_have_text("<b>case 1</b>")
    page.keyboard.press("ArrowRight")
    expect(fan.locator(".tip")).to_have_text("<b>case 2</b>")
    assert page.evaluate("regfig.deck.position().id") == "fan"


def test_zoom_pan_and_reset(page, slide):
    fan = slide("fan")
    dots = fan.locator("svg:visible [data-tip]")

    def spacing():
        return middle(dots.nth(1))[0] - middle(dots.nth(0))[0]

    before, start = spacing(), middle(dots.nth(2))
    fan.get_by_role("button", name="Zoom in").click()
    assert spacing() == pytest.approx(1.5 * before, rel=0.01)
    x, y = middle(dots.nth(2))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 30, y + 20)
    page.mouse.up()
    assert middle(dots.nth(2)) == pytest.approx((x + 30, y + 20), abs=1)
    fan.get_by_role("button", name="Reset", exact=True).click()
    assert middle(dots.nth(2)) == pytest.approx(start, abs=1)
