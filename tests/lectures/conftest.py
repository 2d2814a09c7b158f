"""The bundled course, built once in a scratch copy."""

import os
import shutil

import pytest
from filelock import FileLock

from tests.conftest import REPOSITORY, ScratchLecture


class Course(ScratchLecture):
    def copy_sources(self):
        for folder in ("slides", "figures"):
            shutil.copytree(REPOSITORY / folder, self.root / folder, dirs_exist_ok=True)
        return self

    def value(self, deck, name):
        """What the reading version first shows for `figure.key`."""
        page = self.html(f"site/{deck}/reading.html")
        return page.css_first(f'[data-value="{name}"]').text()

    def number(self, deck, name):
        return float(self.value(deck, name).replace("−", "-").replace(",", "").rstrip("%"))


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    # Parallel test processes share one build, in the folder above their own.
    base = tmp_path_factory.getbasetemp()
    root = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "course"
    course = Course(root)
    with FileLock(f"{root}.lock"):
        if not root.exists():
            course.copy_sources()
        course.build("--strict")
    return course
