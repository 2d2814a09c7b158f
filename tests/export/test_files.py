from io import BytesIO
from xml.etree import ElementTree

from PIL import Image
from pptx import Presentation
from pypdf import PdfReader

from regfig.theme import FIGURE_SIZES, ROLES

WIDTH, HEIGHT = FIGURE_SIZES["half"]


def test_powerpoint_has_pictures_alt_text_and_notes(exported):
    slides = list(Presentation(exported.root / "presenter/talk.pptx").slides)
    assert [slide.shapes.title.text for slide in slides[1:3]] == [
        "Points appear in turn",
        "A rising line",
    ]
    assert len(slides) == 6
    assert slides[1].notes_slide.notes_text_frame.text == "Whisper about Legendre here."
    assert "A line that rises to the right" in slides[2].shapes[1].element.xml
    last = Image.open(BytesIO(slides[-1].shapes[1].image.blob)).convert("RGB")
    assert last.size == (2560, 1440)
    assert last.getpixel((1280, 720)) == (255, 0, 0)


def test_an_svg_stands_alone(exported):
    text = (exported.root / "site/talk/figures/rising.svg").read_text(encoding="utf-8")
    svg = ElementTree.fromstring(text)
    assert svg.tag == "{http://www.w3.org/2000/svg}svg"
    assert "Height <cm> & more" in svg.itertext()
    assert "var(" not in text
    assert "@font-face" in text
    red, green, blue = bytes.fromhex(ROLES["fit"].light[1:])
    assert f"rgb({red}, {green}, {blue})" in text


def test_a_figure_as_png_and_pdf(exported):
    picture = Image.open(exported.root / "site/talk/figures/rising.png").convert("RGB")
    assert picture.size == (3 * WIDTH, 3 * HEIGHT)
    colours = {colour for _, colour in picture.getcolors(1 << 16)}
    assert tuple(bytes.fromhex(ROLES["fit"].light[1:])) in colours
    [page] = PdfReader(exported.root / "site/talk/figures/rising.pdf").pages
    assert "Height" in page.extract_text()


def test_private_figures_stay_out_of_the_site(exported):
    names = {
        folder: sorted(path.stem for path in (exported.root / folder).rglob("*.svg"))
        for folder in ("site", "presenter")
    }
    assert names == {"site": ["rising", "staged", "staged-still-1"], "presenter": ["secret"]}
