"""What is in `site/` is safe to publish, and needs nothing else."""

import re

import pytest


def test_nothing_private_is_in_the_site(specimen):
    files = [path for path in (specimen.root / "site").rglob("*") if path.is_file()]
    assert len(files) >= 3
    for path in files:
        assert b"SECRET-" not in path.read_bytes()
        assert specimen.root.name.encode() + b"/" not in path.read_bytes()
    presenter = (specimen.root / "presenter/specimen.html").read_bytes()
    assert set(re.findall(rb"SECRET-(NOTE|SLIDE|BODY)", presenter)) == {b"NOTE", b"SLIDE", b"BODY"}


@pytest.mark.parametrize("name", ["index.html", "specimen/index.html", "specimen/reading.html"])
def test_a_page_is_one_file(specimen, page, name):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(specimen.url(f"site/{name}"))
    assert [url for url in asked if not url.startswith("data:")] == [specimen.url(f"site/{name}")]
    assert page.evaluate("document.fonts.load('1em \"Regfig Sans\"').then((all) => all.length)")


def test_fonts_are_small(specimen):
    page = (specimen.root / "site/specimen/index.html").read_bytes()
    assert 0 < sum(map(len, re.findall(rb"data:font/[^\"]+", page))) < 450_000


def test_the_presenter_copy_goes_by_the_students_slide_numbers(lecture, page):
    private = "## Key {.instructor}\n\n## Marks {.instructor}\n\n"
    lecture.write({"slides/a.md": f"## One\n\nSee @sec-two.\n\n{private}## Two\n"})
    lecture.build()
    for path, numbers in [("site/a/index.html", "2 3"), ("presenter/a.html", "2 2a 2b 3")]:
        tree = lecture.html(path)
        assert [node.text() for node in tree.css(".slide-number")] == numbers.split()
        assert tree.css_first("a.reference").text().split() == ["Slide", "3"]
    page.goto(lecture.url("presenter/a.html"))
    page.keyboard.press("3")
    page.keyboard.press("Enter")
    page.wait_for_selector("#two.current")
