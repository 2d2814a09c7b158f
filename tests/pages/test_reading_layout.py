READING = "site/specimen/reading.html"

SMALLEST_LABEL = """() => Math.min(...[...document.querySelectorAll(".canvas text")]
  .filter((text) => !text.children.length)
  .filter((text) => text.checkVisibility())
  .map((text) => [parseFloat(getComputedStyle(text).fontSize), text.getScreenCTM()])
  .map(([size, { a, b }]) => size * Math.hypot(a, b)))"""
CUT_OFF = "all => all.filter((one) => one.scrollWidth > one.clientWidth).length"


def test_a_section_links_to_its_slide_and_back(specimen, page):
    page.goto(specimen.url(READING))
    page.click("#cards .to-slide")
    assert page.locator(".slide:visible").get_attribute("id") == "cards"
    page.click("#cards .to-reading")
    page.wait_for_url("**/reading.html#cards")
    assert page.locator("section:target h3").inner_text() == "Three questions lie ahead"


def test_contents_list_every_section(specimen):
    page = specimen.html(READING)
    sections = [f"#{section.id}" for section in page.css("section[id]")]
    assert [link.attributes["href"] for link in page.css(".contents a")] == sections


def test_figures_are_wider_than_the_text(specimen, page):
    page.goto(specimen.url(READING))
    text, figure = (page.locator(f"#full {part}").bounding_box() for part in (".body", ".canvas"))
    assert text["width"] < 700 < figure["width"]
    assert figure["x"] + figure["width"] <= 1280


def test_a_phone_shows_figures_whole_and_enlarges_those_with_small_labels(specimen, page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(specimen.url(READING))
    assert not page.is_visible(".contents a")
    assert page.eval_on_selector_all(".canvas", CUT_OFF) == 0
    page.eval_on_selector_all(".enlarge", "all => all.forEach((label) => label.click())")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate(SMALLEST_LABEL) >= 11


def test_a_wide_formula_shrinks_to_fit_a_phone(lecture, page):
    formula = " + ".join(f"x_{number}" for number in range(10))
    lecture.write({"slides/a.md": f"## One\n\n$$y = {formula}$$\n"}).build()
    page.goto(lecture.url("site/a/reading.html"))
    page.evaluate("document.fonts.ready")
    page.set_viewport_size({"width": 360, "height": 640})
    page.wait_for_selector(".equation[style]")
    assert page.eval_on_selector_all(".equation", CUT_OFF) == 0


def test_a_figure_with_steps_opens_at_its_last(specimen):
    chosen = specimen.html(READING).css("[name=show][checked]")
    assert {radio.attributes["value"] for radio in chosen} == {"Line"}


def test_paper_has_stills_and_keeps_answers_for_the_key(specimen, page):
    page.goto(specimen.url(READING))
    page.click("#quiz .option input")
    assert not page.is_visible(".answer-key")
    page.emulate_media(media="print")
    assert page.locator(".controls:visible").count() == 0
    assert page.locator("#animation .still:visible").count() == 2
    reason = "A p-value speaks of chance alone"
    assert reason not in page.inner_text("#quiz")
    assert reason in page.inner_text(".answer-key")


def test_columns_share_the_width_of_a_sheet(specimen, page):
    text_width = 640  # A4, less its margins.
    page.set_viewport_size({"width": text_width, "height": 900})
    page.goto(specimen.url(READING))
    page.emulate_media(media="print")
    assert page.evaluate("document.documentElement.scrollWidth") == text_width
    widths = [column.bounding_box()["width"] for column in page.locator(".column").all()]
    assert len(widths) == 2
    assert min(widths) > 280
