import pytest
from axe_playwright_python.sync_playwright import Axe

# Every slide and step at once, with self-checks answered, so that one pass sees all there is.
SHOW_ALL = """() => {
  for (const slide of document.querySelectorAll(".stage > .slide")) {
    slide.classList.add("current");
    slide.inert = false;
  }
  document.querySelectorAll(".pending").forEach((step) => step.classList.remove("pending"));
  document.querySelector(".option input")?.click();
  document.querySelectorAll("details").forEach((folded) => (folded.open = true));
}"""
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
UNSTACK = (
    "html, body, .stage { position: static; height: auto; overflow: visible; transform: none }"
)


@pytest.mark.parametrize(
    ("path", "width"),
    [
        ("site/index.html", 1280),
        ("site/specimen/index.html", 1280),
        ("site/specimen/reading.html", 360),
        ("presenter/specimen.html", 1280),
    ],
)
def test_axe_finds_nothing_in_either_theme(specimen, page, path, width):
    page.set_viewport_size({"width": width, "height": 720})
    page.emulate_media(reduced_motion="reduce")
    page.goto(specimen.url(path))
    page.evaluate(SHOW_ALL)
    page.add_style_tag(content=UNSTACK)
    # The dark theme changes nothing but colours.
    for theme, rules in ("light", {}), ("dark", {"runOnly": COLOUR_RULES}):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        results = Axe().run(page, options={"resultTypes": ["violations"], **rules})
        assert results.violations_count == 0, results.generate_report()
