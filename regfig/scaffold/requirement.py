"""The line by which another machine can install this same regfig."""

import json
import re
from importlib import metadata
from urllib.parse import urlsplit

_THIS_MACHINE = re.compile(r"(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1")


def installed_requirement() -> str | None:
    try:
        return requirement(metadata.distribution("regfig").read_text("direct_url.json"))
    except metadata.PackageNotFoundError:
        return None


def requirement(direct_url: str | None) -> str | None:
    """From an installer's `direct_url.json`, if that names a remote repository."""
    origin = json.loads(direct_url or "{}")
    address, vcs = urlsplit(origin.get("url", "")), origin.get("vcs_info")
    if not vcs or address.scheme == "file" or _THIS_MACHINE.fullmatch(address.hostname or "::1"):
        return None
    # The line is committed, so no name, password or token may stay. `git@` is all users' login.
    login = "git@" if address.scheme == "ssh" and address.username == "git" else ""
    url = f"{address.scheme}://{login}{address.netloc.rpartition('@')[2]}{address.path}"
    folder = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
    return f"regfig @ {vcs['vcs']}+{url}@{vcs['commit_id']}{folder}"
