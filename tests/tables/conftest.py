import pytest

from regfig import read_table


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Reads text or bytes as a data file."""
    path = tmp_path_factory.mktemp("tables") / "data.csv"

    def read(content, **options):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, **options)

    return read
