"""A running app and a browser to use it with. The app's tests share them."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.program import NORMGRAPH

# Chromium's own calls home would hide the ones that the tests look for.
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@dataclass(frozen=True)
class App:
    """A process of ``normgraph up``, and where it answers."""

    process: subprocess.Popen[str]
    url: str


@contextmanager
def running_app(home: Path, *arguments: str, **options: Any) -> Iterator[App]:
    """``normgraph up`` on any free port, unless the arguments name one."""
    command = [NORMGRAPH, "--home", str(home), "up", "--no-browser", "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            addresses = (re.search(r"runs at (\S+)", line) for line in process.stdout or ())
            address = next(filter(None, addresses), None)
            if address is None:
                raise RuntimeError("The app did not start.")
            yield App(process, address[1])
        finally:
            process.terminate()


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on the PATH, or else the one from ``playwright install chromium``."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)
