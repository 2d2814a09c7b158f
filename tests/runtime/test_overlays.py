import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def test_the_overview_is_walked_by_arrows(show, page):
    deck = show("#points").press("o")
    expect(page.locator(".thumb > .slide")).to_have_count(9)
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map(({ id }) => id)")
    assert len(ids) == len(set(ids))
    assert deck.press("ArrowRight", "ArrowRight", "Enter").place == ("estimate", 0)
    expect(page.locator("dialog")).to_have_count(0)


def test_the_overview_of_a_long_deck_draws_only_what_is_in_sight(show, page, lecture):
    slides = "".join(f"## Slide {n} {{#s{n}}}\n\nText\n\n" for n in range(300))
    lecture.write({"slides/a.md": slides}).build()
    show("#s250", "site/a/index.html", lecture).press("o")
    expect(page.locator(".thumb h2", has_text="Slide 250")).to_be_in_viewport()
    assert page.locator(".thumb > .slide").count() < 40


def test_a_number_and_enter_goes_to_that_slide(show):
    assert show().press("5", "Enter").place == ("code", 0)


@pytest.mark.parametrize(
    ("query", "place"), [("SCHATZ", ("estimate", 0)), ("fan hetero", ("estimate", 1))]
)
def test_search_ignores_case_accents_and_order(show, page, query, place):
    deck = show().press("/")
    page.keyboard.type(query)
    assert deck.press("Enter").place == place


def test_search_never_shows_the_audience_notes(show, page):
    show(path="presenter/talk.html").press("g")
    page.keyboard.type("Legendre")
    expect(page.get_by_role("dialog")).to_contain_text("No slide matches.")


def test_help_lists_the_keys_and_holds_the_deck_still(show, page):
    deck = show().press("?", "ArrowRight")
    expect(page.locator(".help dl > div", has_text="Laser pointer").locator("kbd")).to_have_text(
        "L"
    )
    assert deck.press("Escape").place == ("title-slide", 0)


def test_letter_keys_can_be_turned_off(show, page):
    deck = show().press("?")
    page.get_by_role("checkbox", name="Use letter keys").uncheck()
    page.reload()
    assert deck.press("b", "o", "Space").place == ("points", 0)


def test_a_blank_screen_comes_back_to_the_same_step(show, page):
    deck = show("#points/1").press(".")
    expect(page.locator(".blank")).to_have_css("background-color", "rgb(0, 0, 0)")
    assert deck.press("PageDown").place == ("points", 1)
    expect(page.locator(".blank")).to_be_hidden()


def test_full_screen(show, page):
    show().press("f")
    page.wait_for_function("document.fullscreenElement")
    assert page.evaluate("document.fullscreenElement.tagName") == "HTML"


def test_a_clickers_start_button_goes_full_screen_instead_of_reloading(show, page):
    deck = show("#tails")
    # A headless browser never reloads at F5, so ask whether it would have been let.
    page.evaluate("addEventListener('keydown', (key) => (window.taken = key.defaultPrevented))")
    for key, state in (("F5", "document.fullscreenElement"), ("Shift+F5", "!document.fullscreen")):
        deck.press(key)
        page.wait_for_function(state)
        assert page.evaluate("taken")
    assert deck.place == ("tails", 0)


def test_the_theme_is_kept_from_page_to_page(show, page):
    root = page.locator("html")
    show().press("t")
    for path in ("site/talk/reading.html", "site/index.html"):
        show(path=path)
        expect(root).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Light or dark").click()
    expect(root).to_have_attribute("data-theme", "light")


def test_the_toolbar_links_the_nearest_section_of_the_reading_version(show, page):
    deck = show("#tails")
    link = page.locator(".toolbar [data-command=reading]")
    expect(link).to_have_attribute("href", "reading.html#tails")
    deck.press("End")
    expect(link).to_have_attribute("href", "reading.html#several")


@pytest.mark.parametrize("theme", [[], ["t"]], ids=["light", "dark"])
def test_axe_finds_nothing_in_any_overlay(show, page, theme):
    page.emulate_media(reduced_motion="reduce")
    deck = show("#single", "presenter/talk.html").press(*theme, "p")
    page.locator(".toolbar button").first.focus()
    violations = Axe().run(page).response["violations"]
    for key in ("o", "g", "?"):
        deck.press(key)
        violations += Axe().run(page).response["violations"]
        deck.press("Escape")
    violations += Axe().run(deck.open_presenter_window().page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
