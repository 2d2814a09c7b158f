"""Only a remote repository is named in a file that will be committed, and never with a secret."""

import json

import pytest

from regfig.scaffold.requirement import requirement


def from_git(url, **more):
    return json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc123"}, **more})


@pytest.mark.parametrize(
    ("url", "named"),
    [
        ("https://example.org/a/regfig.git", "https://example.org/a/regfig.git"),
        ("https://me:s3cret@example.org:8443/regfig?token=t", "https://example.org:8443/regfig"),
        ("https://${TOKEN}@example.org/regfig", "https://example.org/regfig"),
        ("ssh://git@example.org/regfig", "ssh://git@example.org/regfig"),
        ("ssh://me@example.org/regfig", "ssh://example.org/regfig"),
    ],
)
def test_a_remote_repository_is_pinned(url, named):
    assert requirement(from_git(url)) == f"regfig @ git+{named}@abc123"


def test_a_subdirectory_is_kept():
    line = requirement(from_git("https://example.org/tools", subdirectory="regfig"))
    assert line == "regfig @ git+https://example.org/tools@abc123#subdirectory=regfig"


@pytest.mark.parametrize(
    "record",
    [
        None,
        from_git("file:///home/me/regfig"),
        from_git("file://server/share/regfig"),
        from_git("http://localhost:3000/regfig"),
        json.dumps({"url": "file:///home/me/regfig", "dir_info": {"editable": True}}),
        json.dumps({"url": "https://example.org/regfig.whl?signature=s", "archive_info": {}}),
    ],
)
def test_any_other_source_names_nothing(record):
    assert requirement(record) is None
