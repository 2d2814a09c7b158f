"""Whether a data file is still the simulated one, so that no slide calls real data simulated."""

from hashlib import sha256
from pathlib import Path

# The fingerprints of the files that _make_data.py writes.
SIMULATED = {
    "3951e8c343982663",  # body_fat.csv
    "af78d1d3c4ba5e74",  # height_weight.csv
    "131c240907b4ba8f",  # ice_cream.csv
    "fd57cd064ec7c108",  # ninety_points.csv
}


def fingerprint(path):
    """A digest that ignores line ends, which git and editors change."""
    content = Path(path).read_bytes().removeprefix(b"\xef\xbb\xbf")
    return sha256(b"\n".join(content.split())).hexdigest()[:16]


def is_simulated(path):
    return fingerprint(path) in SIMULATED


def source(path):
    """A phrase for a caption: "Simulated data", or "Data from body_fat.csv" once it is replaced."""
    return "Simulated data" if is_simulated(path) else f"Data from {Path(path).name}"
