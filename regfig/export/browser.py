"""Find the user's Chrome, Edge or Chromium, and run it out of sight."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from regfig.diagnostics import AuthorError, Diagnostic

VARIABLE = "REGFIG_BROWSER"

_COMMANDS = (
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "microsoft-edge",
    "microsoft-edge-stable",
    "chrome",
    "msedge",
)
_MACOS_APPLICATIONS = ("Google Chrome", "Microsoft Edge", "Chromium")
_WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
    "Chromium/Application/chrome.exe",
)
_FLAGS = (
    "--headless",
    "--remote-debugging-port=0",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-extensions",
    "--disable-sync",
    "--no-first-run",
    "--no-default-browser-check",
    "--no-startup-window",
    # Even without a window it would load its address bar, which is a fifth of the start.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,MediaRouter,OptimizationHints",
    "--hide-scrollbars",
    "--mute-audio",
    # A new profile would otherwise ask for the keyring's password.
    "--password-store=basic",
    "--use-mock-keychain",
)
# The browser quits when its DevTools pipe, descriptor 3, closes. We send nothing down it, but hold
# the other end, so that the browser does not outlive this process even if that is killed.
_TETHER = ("/bin/sh", "-c", 'exec "$@" --remote-debugging-pipe 3<&0 4>/dev/null </dev/null', "sh")
# A first start from a slow disk, under a virus scanner, takes many seconds.
_START_SECONDS = 60
_STOP_SECONDS = 5
_POLL_SECONDS = 0.005


def find_browser() -> Path:
    """The program that `REGFIG_BROWSER` names, or else the first in one of the usual places."""
    if named := os.environ.get(VARIABLE):
        if found := shutil.which(str(Path(named).expanduser())):
            return Path(found)
        raise browser_fault(f"{VARIABLE} is '{named}', and there is no such program")
    for candidate in (*_COMMANDS, *map(str, _installed_places())):
        if found := shutil.which(candidate):
            return Path(found)
    raise browser_fault("no Chrome, Edge or Chromium was found")


def _installed_places() -> list[Path]:
    if sys.platform == "darwin":
        folders = (Path("/Applications"), Path.home() / "Applications")
        return [
            folder / f"{name}.app/Contents/MacOS/{name}"
            for name in _MACOS_APPLICATIONS
            for folder in folders
        ]
    variables = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
    roots = [os.environ[name] for name in variables if name in os.environ]
    return [Path(root, program) for program in _WINDOWS_PROGRAMS for root in roots]


def browser_fault(message: str) -> AuthorError:
    hint = f"install Chrome, Edge or Chromium, or set {VARIABLE} to the path of its program"
    return AuthorError(Diagnostic("regfig", 0, message, hint))


class Browser:
    """A browser that has been started, and may not be listening yet."""

    def __init__(self, program: Path, process: subprocess.Popen[bytes], log: Path) -> None:
        self._program, self._process, self._log = program, process, log

    def address(self) -> str:
        """Wait for the loopback address at which it takes DevTools commands."""
        deadline = time.monotonic() + _START_SECONDS
        while True:
            # On Windows the program that we start may hand over to another, and end with 0.
            failed = self._process.poll() or time.monotonic() > deadline
            said = self._log.read_text(encoding="utf-8", errors="replace")
            if listening := re.search(r"DevTools listening on (ws://\S+)\s", said):
                return listening[1]
            if failed or (self._process.poll() == 0 and sys.platform != "win32"):
                reason = said.strip().rpartition("\n")[2] or "it gave no reason"
                raise browser_fault(f"{self._program} did not start as a browser: {reason}")
            time.sleep(_POLL_SECONDS)


@contextmanager
def started_browser() -> Iterator[Browser]:
    """Start the browser on an empty profile. It loads while the caller does other work."""
    program = find_browser()
    with tempfile.TemporaryDirectory(prefix="regfig-", ignore_cleanup_errors=True) as folder:
        log = Path(folder, "log")
        command = [str(program), *_FLAGS, f"--user-data-dir={Path(folder, 'profile')}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")  # Chromium refuses to start as root with its sandbox.
        if sys.platform != "win32":
            command = [*_TETHER, *command]
        try:
            with log.open("wb") as output:
                process = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=output, stderr=output
                )
        except OSError as error:
            raise browser_fault(f"cannot run {program}: {error.strerror}") from error
        try:
            yield Browser(program, process, log)
        finally:
            process.terminate()
            try:
                process.communicate(timeout=_STOP_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                process.communicate()
