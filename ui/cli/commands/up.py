"""``up``: load, then serve the app."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ui.cli.commands.load import print_load_report
from ui.cli.options import chosen_home, open_kb
from ui.cli.output import notice, progress_bars, say

if TYPE_CHECKING:
    from graphdb.settings import Home
    from graphdb.store.base import KnowledgeBase


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(readable=False, path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), default=8501, show_default=True)
@click.option(
    "--host",
    metavar="ADDRESS",
    default="127.0.0.1",
    show_default=True,
    help="Where to listen. Any address beyond this machine needs a sign-in.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the app in a browser.")
def up(paths: tuple[Path, ...], port: int, host: str, no_browser: bool) -> None:
    """Load PATHS, if any, then serve the app until Ctrl-C."""
    from ui.app.serving.access import access_for
    from ui.app.serving.listening import address_of, listen

    home = chosen_home()
    access = access_for(home, host)
    with listen(host, port) as listener, _signals_interrupt(), _leaving_no_server(home):
        kb = open_kb()
        if paths:
            _load(kb, paths)

        def announce() -> None:
            say(f"normgraph runs at {address_of(listener)}", bold=True)
            notice("Press Ctrl-C to stop it.")
            if not no_browser:
                click.launch(address_of(listener))

        from ui.app.serving.server import serve

        with suppress(KeyboardInterrupt):
            serve(kb, listener, access, announce)


def _load(kb: "KnowledgeBase", paths: tuple[Path, ...]) -> None:
    from ingest.load import load

    with progress_bars() as progress:
        report = load(kb, paths, progress)
    print_load_report(report)
    if report.failed and len(report.failed) == len(report.files):
        raise SystemExit(1)


@contextmanager
def _signals_interrupt() -> Iterator[None]:
    """A service manager's stop, or a closed terminal, ends the command as Ctrl-C does."""
    fatal = [
        number
        for number in signal.Signals
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL
    ]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def _leaving_no_server(home: "Home") -> Iterator[None]:
    """Afterwards, stop the home's Neo4j unless it ran before."""
    from graphdb.server.managed import ManagedServer
    from graphdb.settings import own_server

    if own_server() or ManagedServer(home).status().running:
        yield
        return
    server = ManagedServer(home, until="this command ends")
    try:
        server.start()
        yield
    finally:
        if server.stop():
            notice("Stopped Neo4j.")


COMMANDS = [up]
