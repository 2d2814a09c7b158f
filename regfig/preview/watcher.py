"""Waits until something that a build read has changed.

It polls, because the inputs are known and few, and include missing files and files outside the
lecture. Change notices from the system need a folder that exists, and miss network drives.
"""

import time
from pathlib import Path

from regfig.inputs import Disk, Inputs, signature

_POLL_SECONDS = 0.005
# An editor empties a file, or moves it away, just before it writes the new text.
_SETTLE_SECONDS = 0.003
# However many inputs there are, watching takes at most this share of a core.
_MOST_LOAD = 0.04


def wait_for_change(root: Path, inputs: Inputs, *, at_most: float | None = None) -> bool:
    """Return once `inputs` are out of date, saying whether they were so from the start."""

    def signatures() -> list[object]:
        return [signature(root, question) for question in inputs]

    # Signatures first: an edit then shows either in the content now, or in a signature later.
    seen = signatures()
    if not Disk(root).matches(inputs):
        return True
    deadline = time.monotonic() + (at_most or float("inf"))
    while time.monotonic() < deadline:
        started = time.thread_time()
        now = signatures()
        pause = max(_POLL_SECONDS, (time.thread_time() - started) / _MOST_LOAD)
        if now != seen:
            while now != seen:
                time.sleep(_SETTLE_SECONDS)
                seen, now = now, signatures()
            if not Disk(root).matches(inputs):
                break
        time.sleep(pause)
    return False
