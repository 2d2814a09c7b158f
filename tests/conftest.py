"""Fixtures that every area shares: scratch lectures, a browser, and the public reference data."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import settings
from selectolax.lexbor import LexborHTMLParser

from regfig.diagnostics import AuthorError
from regfig.export.browser import find_browser

REPOSITORY = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class ScratchLecture:
    """A lecture folder that a test writes, builds with the real command, and reads."""

    def __init__(self, root):
        self.root = root

    def write(self, files):
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
        return self

    def run(self, *arguments):
        command = [sys.executable, "-m", "regfig", *arguments]
        environment = {**os.environ, "PYTHONUTF8": "1"}
        return subprocess.run(
            command, cwd=self.root, env=environment, capture_output=True, encoding="utf-8"
        )

    def build(self, *options):
        result = self.run("build", *options)
        assert result.returncode == 0, result.stderr
        return result

    def url(self, name):
        return (self.root / name).as_uri()

    def html(self, name):
        return LexborHTMLParser((self.root / name).read_text(encoding="utf-8"))


@pytest.fixture(scope="session")
def make_lecture(tmp_path_factory):
    return lambda files: ScratchLecture(tmp_path_factory.mktemp("lecture")).write(files)


@pytest.fixture
def lecture(make_lecture):
    return make_lecture({})


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    try:
        executable = find_browser()
    except AuthorError as error:
        # CI sets the variable, so that a missing browser cannot pass for a green run.
        stop = pytest.fail if os.environ.get("REGFIG_REQUIRE_BROWSER") else pytest.skip
        stop(str(error))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture
def page(browser):
    """A 1280 by 720 window. A script error in it fails the test."""
    errors = []
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.on("weberror", lambda event: errors.append(event.error))
        yield context.new_page()
    assert errors == []


@pytest.fixture(scope="session")
def reference_data():
    folder = REPOSITORY.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public reference data are not beside the checkout")
    return folder
