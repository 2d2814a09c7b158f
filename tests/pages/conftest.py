from pathlib import Path

import pytest

SPECIMEN = Path(__file__).parent / "specimen"


@pytest.fixture(scope="session")
def specimen(make_lecture):
    """A built lecture that has one of everything."""
    sources = [path for path in SPECIMEN.glob("*/*") if path.is_file()]
    lecture = make_lecture({path.relative_to(SPECIMEN): path.read_bytes() for path in sources})
    lecture.build()
    return lecture
