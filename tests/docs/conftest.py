"""The manual's pages. A test that takes `manual_page` runs for each."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def pytest_generate_tests(metafunc):
    if "manual_page" in metafunc.fixturenames:
        metafunc.parametrize("manual_page", PAGES, ids=[page.name for page in PAGES])
