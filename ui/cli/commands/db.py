"""``db``: the home's own Neo4j server, and backups."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from graphdb.errors import InputError
from ui.cli.commands.export import overwrite_option, print_transfer
from ui.cli.options import chosen_home, json_option, open_kb
from ui.cli.output import print_json, progress_bars, say

if TYPE_CHECKING:
    from graphdb.server.managed import ManagedServer, ServerStatus


@click.group()
def db() -> None:
    """Start, stop, inspect, back up and restore the database."""


@db.command()
@click.option("--port", type=click.IntRange(1, 65535), help="The Bolt port to use from now on.")
@json_option
def start(port: int | None, as_json: bool) -> None:
    """Start the server, downloading it first if need be."""
    from graphdb.settings import own_server

    if not own_server():
        _server().start(port)
    elif port:
        raise InputError("NEO4J_URI names your own server, whose port normgraph does not set.")
    open_kb()
    _print_status(_status(), as_json)


@db.command()
def stop() -> None:
    """Stop the home's server. One that NEO4J_URI names is left alone."""
    say("Stopped Neo4j." if _server().stop() else "This home's Neo4j was not running.")


@db.command()
@json_option
def status(as_json: bool) -> None:
    """Tell whether the server runs, and how other clients connect."""
    _print_status(_status(), as_json)


@db.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
@overwrite_option
@json_option
def backup_command(file: Path, overwrite: bool, as_json: bool) -> None:
    """Write the graph, the decisions, the original files and the models to one FILE."""
    from graphdb.admin.backup import backup

    kb = open_kb()
    with progress_bars() as progress:
        saved = backup(kb, file, overwrite=overwrite, progress=progress)
    print_transfer("Wrote", saved, as_json)


@db.command("restore")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Erase what the knowledge base holds now.")
@json_option
def restore_command(file: Path, replace: bool, as_json: bool) -> None:
    """Bring a backup into an empty knowledge base. Repeat a restore that was cut short."""
    from graphdb.admin.restore import restore
    from graphdb.store.base import KnowledgeBase

    with KnowledgeBase.open(chosen_home().path, prepared=False) as kb, progress_bars() as progress:
        restored = restore(kb, file, replace=replace, progress=progress)
    print_transfer("Restored", restored, as_json)


def _server() -> "ManagedServer":
    from graphdb.server.managed import ManagedServer

    return ManagedServer(chosen_home())


def _status() -> "ServerStatus":
    from graphdb.server.managed import ServerStatus
    from graphdb.settings import own_server

    address = own_server()
    if address is None:
        return _server().status()
    from graphdb.store.format import store_record
    from graphdb.store.graph import Graph

    with closing(Graph(address)) as graph:
        store_record(graph)  # says why, if the server cannot be used
    return ServerStatus(running=True, pid=None, uri=address.uri, username=address.username)


def _print_status(server: "ServerStatus", as_json: bool) -> None:
    if as_json:
        print_json(server)
    elif not server.running:
        say("Neo4j is not running. Any command that needs it starts it.")
    else:
        say(f"Neo4j runs at {server.uri}" + (f" (pid {server.pid})." if server.pid else "."))
        if server.password_file:
            say(f"Sign in as {server.username}, with the password in {server.password_file}")


COMMANDS = [db]
