import pytest
from playwright.sync_api import expect

both_views = pytest.mark.parametrize("path", ["site/talk/index.html", "site/talk/reading.html"])


@both_views
def test_a_choice_gets_a_verdict_and_the_explanation(show, page, path):
    show("#single", path)
    explanation = page.locator("#single").get_by_text("Nobody was assigned a height.")
    expect(explanation).to_be_hidden()
    page.get_by_role("radio", name="Cause").check()
    expect(page.locator("#single .verdict")).to_have_text("Not quite.")
    expect(explanation).to_be_visible()
    page.get_by_role("radio", name="Association").check()
    expect(page.locator(".announcer")).to_have_text("Correct.")


def test_arrows_pass_options_without_answering(show, page):
    deck = show("#single")
    page.get_by_role("radio", name="Cause").focus()
    deck.press("ArrowDown")
    expect(page.locator("#single .verdict")).to_be_empty()
    assert deck.press("Space").place == ("single", 0)
    expect(page.locator("#single .verdict")).to_have_text("Correct.")


@both_views
def test_several_right_options_must_all_be_chosen(show, page, path):
    show("#several", path)
    for option, verdict in (("Independence", "Not quite."), ("One variance", "Correct.")):
        page.get_by_role("checkbox", name=option).check()
        expect(page.locator("#several .verdict")).to_be_empty()
        page.get_by_role("button", name="Check").click()
        expect(page.locator("#several .verdict")).to_have_text(verdict)
