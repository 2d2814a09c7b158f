import pytest
from pypdf import PdfReader

PUBLIC = ["site/talk/slides.pdf", "site/talk/reading.pdf", "site/talk/handout.pdf"]
NOTES = "presenter/talk-notes.pdf"


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def titles(outline):
    nested = (titles(entry) if isinstance(entry, list) else [entry.title] for entry in outline)
    return [title for group in nested for title in group]


def alt_texts(node):
    node = node.get_object()
    if isinstance(node, list):
        return [alt for child in node for alt in alt_texts(child)]
    if not isinstance(node, dict):
        return []
    if "/Alt" in node:
        return [node["/Alt"]]
    return alt_texts(node["/K"]) if "/K" in node else []


def test_slides_have_one_complete_page_each(exported):
    reader = PdfReader(exported.root / PUBLIC[0])
    assert [(page.mediabox.width, page.mediabox.height) for page in reader.pages] == [
        (960, 540)
    ] * 5
    pages = texts(exported.root / PUBLIC[0])
    assert "Second, the estimate" in pages[1]
    assert "Height <cm> & more" in pages[2]
    assert [len(page.images) for page in reader.pages] == [0, 0, 0, 0, 1]


@pytest.mark.parametrize("path", [*PUBLIC, NOTES])
def test_every_pdf_is_tagged_with_an_outline_and_alt_text(exported, path):
    reader = PdfReader(exported.root / path)
    assert reader.metadata.title == 'Errors and "estimates"'
    assert {"Points appear in turn", "A large photograph"} <= set(titles(reader.outline))
    alts = alt_texts(reader.root_object["/StructTreeRoot"])
    assert {"A line that rises to the right", "A plain red field"} <= set(alts)


@pytest.mark.parametrize("path", [*PUBLIC, NOTES])
def test_no_pdf_names_a_path_on_this_machine(exported, path):
    reader = PdfReader(exported.root / path)
    links = [link.get_object() for page in reader.pages for link in page.get("/Annots", [])]
    assert {link["/A"]["/URI"] for link in links if "/A" in link} == {
        "https://example.org/estimate"
    }
    assert any("/Dest" in link for link in links)
    assert exported.root.name.encode() not in (exported.root / path).read_bytes()


def test_only_the_instructors_handout_holds_what_is_private(exported):
    for private in ("Legendre", "Exam hints"):
        holders = [p for p in (*PUBLIC, NOTES) if private in " ".join(texts(exported.root / p))]
        assert holders == [NOTES]


def test_the_handout_has_three_slides_to_an_a4_page(exported):
    first, second = texts(exported.root / PUBLIC[2])
    assert "A rising line" in first
    assert "The clicker moves a figure" in second
    box = PdfReader(exported.root / PUBLIC[2]).pages[0].mediabox
    assert (box.width, box.height) == pytest.approx((595, 842), abs=1)


def test_the_course_page_links_the_pdfs(exported):
    links = {link.attributes["href"] for link in exported.html("site/index.html").css("a")}
    assert {path.removeprefix("site/") for path in PUBLIC} <= links


def test_a_page_a_step_on_letter_paper_until_the_deck_changes(make_talk):
    lecture = make_talk("--only=slides", "--only=reading", "--steps", "--paper=letter")
    slides, reading, handout = (lecture.root / path for path in PUBLIC)
    pages = texts(slides)
    assert len(pages) == 8
    assert [("First" in page, "Second" in page) for page in pages[1:4]] == [
        (False, False),
        (True, False),
        (True, True),
    ]
    for page, shown, other in ((pages[5], "early", "late"), (pages[6], "late", "early")):
        assert f"drawn {shown}" in page
        assert f"value {shown}" in page
        assert other not in page
    assert titles(PdfReader(slides).outline).count("Points appear in turn") == 1
    assert PdfReader(reading).pages[0].mediabox[2:] == [612, 792]
    assert not handout.exists()

    lecture.write({"slides/talk.md": "## Another talk\n"}).build()
    assert not slides.exists()


def test_the_reading_versions_contents_give_page_numbers(lecture, browser):
    titles = ["Alpha", "Schätzung", "Gamma"]
    text = "".join(f"## {title}\n\n" + "A line of text.\n\n" * 50 for title in titles)
    result = lecture.write({"slides/a.md": text}).run("export", "--only=reading")
    assert result.returncode == 0, result.stderr
    pages = texts(lecture.root / "site/a/reading.pdf")
    falls_on = [
        next(number for number, page in enumerate(pages, 1) if f"{title} Slide" in page)
        for title in titles
    ]
    assert len(set(falls_on)) == 3
    for title, number in zip(titles, falls_on, strict=True):
        assert f"{title} {number}" in pages[0]


def test_only_the_instructors_handout_ticks_the_right_option(lecture, browser):
    quiz = "## Quiz\n\n::: quiz\nWhich?\n\n- [ ] Cause\n- [x] Association\n- [ ] Neither\n:::\n"
    result = lecture.write({"slides/a.md": quiz}).run("export", "--only=notes", "--only=handout")
    assert result.returncode == 0, result.stderr
    (notes,) = texts(lecture.root / "presenter/a-notes.pdf")
    assert notes.index("Association") < notes.index("✓") < notes.index("Neither")
    assert "✓" not in texts(lecture.root / "site/a/handout.pdf")[0]
