"""The files that regfig ships for new lectures."""

from regfig.scaffold.requirement import installed_requirement
from regfig.theme import TEMPLATES

_STARTER = TEMPLATES / "starter"

#: Contents by POSIX path within the new lecture.
Files = dict[str, bytes]

# Shipped without their dots, which packaging tools would obey or leave out.
_PUBLISHING = {
    ".gitignore": "gitignore",
    ".github/workflows/publish.yml": "publish.yml",
    "requirements.txt": "requirements.txt",
}


def shipped(folder: str) -> Files:
    """The files in a folder of the starter, less the bytecode that an installer adds."""
    root = _STARTER / folder
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted(root.rglob("*"))
        if path.is_file() and path.suffix != ".pyc"
    }


def publishing_files() -> Files:
    """What every new lecture needs to be kept in git and published."""
    sources = shipped("publishing")
    files = {target: sources[source] for target, source in _PUBLISHING.items()}
    if requirement := installed_requirement():
        files["requirements.txt"] += f"\n{requirement}\n".encode()
    return files
