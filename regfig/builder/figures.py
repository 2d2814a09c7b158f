"""Brings figures up to date: from the cache if all that they read is unchanged, or else drawn."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import closing
from pathlib import Path

from msgspec import Struct, msgpack

from regfig.builder import cache
from regfig.builder.catalogue import Catalogue
from regfig.builder.jobs import Job, Reply
from regfig.builder.pool import Pool
from regfig.builder.toolchain import toolchain
from regfig.drawn import Drawing
from regfig.inputs import MISSING, Disk, Input, Inputs, digest, merged

_FOLDER = "figures"
_MOST_REASONS = 3
# How long a build may say nothing.
_SILENT_SECONDS = 4


class SupersededError(Exception):
    """A script was edited as it ran, perhaps to end an endless loop. The build must start again."""


class Figure(Struct, frozen=True):
    """A figure as it was last drawn. The cache holds one for each name, and no older ones."""

    toolchain: str
    script: str
    digest: str
    reply: Reply


class Figures:
    """The figures of one build."""

    def __init__(self, root: Path, catalogue: Catalogue, pool: Pool, force: bool) -> None:
        self.root = root
        self.catalogue = catalogue
        self.sources = catalogue.figures
        self.pool = pool
        self.force = force
        self.ready: dict[str, Figure] = {}
        self.failed: dict[str, Reply] = {}
        #: Why each figure that this build drew had to be drawn.
        self.redrawn: dict[str, str] = {}
        self._cached: dict[str, Figure | None] = {}
        self._drawings: dict[str, Drawing] = {}

    def stale(self, names: Iterable[str], disk: Disk) -> dict[str, str]:
        """Those of the figures that must be drawn, each with the reason."""
        reasons = {name: self._reason(name, disk) for name in names if name in self.sources}
        return {name: reason for name, reason in reasons.items() if reason}

    def workers_for(self, names: Collection[str]) -> int:
        return self.pool.worth_starting(len(names), sum(map(self._last_seconds, names)))

    def update(self, timeouts: Mapping[str, float], disk: Disk, log: Callable[[str], None]) -> None:
        """Make each named figure `ready` or `failed`."""
        stale = self.stale(timeouts, disk)
        if stale:
            self._draw(stale, timeouts, log)
            # A file saved meanwhile would leave some figures on the old data and some on the new.
            drawn = timeouts.keys() - self.failed.keys()
            self._draw(self.stale(sorted(drawn), Disk(self.root)), timeouts, log)
        self.ready = {
            name: figure
            for name in timeouts
            if name not in self.failed and (figure := self._cached[name])
        }

    def drawing(self, name: str) -> Drawing:
        if name not in self._drawings:
            self._drawings[name] = msgpack.decode(self.ready[name].reply.drawing, type=Drawing)
        return self._drawings[name]

    def inputs(self, disk: Disk) -> Inputs:
        """All that the figures read, or for one that failed, all that might mend it."""
        inputs = merged(figure.reply.inputs for figure in self.ready.values())
        for name, reply in self.failed.items():
            # A worker that dies takes its record with it.
            earlier = figure.reply.inputs if (figure := self._cached[name]) else {}
            guesses = () if reply.inputs else (("tree", "figures"), *earlier)
            inputs = merged([inputs, reply.inputs, {key: disk.answer(key) for key in guesses}])
        return inputs

    def forget_deleted(self) -> None:
        cache.keep_only(self.root, _FOLDER, map(_filename, self.sources))

    def _last_seconds(self, name: str) -> float:
        figure = self._cached[name]
        return figure.reply.seconds if figure else float("inf")

    def _reason(self, name: str, disk: Disk) -> str:
        if name not in self._cached:
            self._cached[name] = cache.load(self.root, _filename(name), Figure)
        figure = self._cached[name]
        if figure is None:
            return "new"
        if self.force and name not in self.redrawn:
            return "forced"
        if figure.toolchain != toolchain().figures:
            return "regfig or a library changed"
        if figure.script != self.sources[name].script:
            return f"moved from {figure.script}"
        inputs = figure.reply.inputs
        changes = {key[1]: _change(key, inputs[key], disk) for key in disk.changed(inputs)}
        reasons, more = list(changes.values()), len(changes) - _MOST_REASONS
        return ", ".join(reasons[:_MOST_REASONS]) + (f" and {more} more" if more > 0 else "")

    def _draw(
        self, reasons: dict[str, str], timeouts: Mapping[str, float], log: Callable[[str], None]
    ) -> None:
        # Longest first, so that no core is left to finish a long one alone.
        order = sorted(reasons, key=self._last_seconds, reverse=True)
        jobs = [
            Job(str(self.root), self.sources[n].script, n, self.sources[n].line, timeouts[n])
            for n in order
        ]
        width, total = max(map(len, order), default=0), len(order)
        spoke = time.monotonic()

        def meanwhile(running: dict[Job, float]) -> None:
            nonlocal spoke
            self._check_scripts({job.script for job in running})
            if time.monotonic() - spoke > _SILENT_SECONDS:
                spoke = time.monotonic()
                slow = (f"{job.name} ({seconds:.0f} s)" for job, seconds in running.items())
                log(f"still drawing {', '.join(slow)}")

        with closing(self.pool.run(jobs, self.workers_for(order), meanwhile)) as results:
            for count, (job, reply, printed) in enumerate(results, 1):
                name, place = job.name, f"[{count:{len(str(total))}}/{total}]"
                if reply.drawing:
                    figure = Figure(toolchain().figures, job.script, digest(reply.drawing), reply)
                    cache.store(self.root, _filename(name), figure)
                    self._cached[name], self.redrawn[name] = figure, reasons[name]
                    log(f"{place} drew {name:{width}} {reply.seconds:5.1f} s  {reasons[name]}")
                else:
                    self.failed[name] = reply
                    log(f"{place} could not draw {name}")
                for line in printed.rstrip().splitlines():
                    log(f"  {name} | {line}")
                spoke = time.monotonic()

    def _check_scripts(self, running: set[str]) -> None:
        code = {
            (kind, path): answer
            for (kind, path), answer in self.catalogue.inputs.items()
            if path in running or path.startswith("figures/_")
        }
        if not Disk(self.root).matches(code):
            raise SupersededError


def _filename(name: str) -> str:
    # Names that differ only in case must not share a file on macOS or Windows.
    return f"{_FOLDER}/{digest(name.encode(errors='replace'))}"


def _change(question: Input, old: str, disk: Disk) -> str:
    kind, name = question
    if kind == "variable":
        return f"the variable {name} changed"
    if old == MISSING:
        return f"{name} appeared"
    if disk.answer(question) == MISSING:
        return f"{name} is gone"
    return f"the files in {name} changed" if kind in ("listing", "tree") else f"{name} changed"
