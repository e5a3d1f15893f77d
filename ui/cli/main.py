"""Gather the commands, and turn every error into one line and an exit status."""

import importlib
import logging
import pkgutil
from typing import Any

import click

from graphdb.errors import NormgraphError
from graphdb.garbage import collect_rarely
from graphdb.imports import hidden
from ui.cli import commands
from ui.cli.options import home_option
from ui.cli.output import NoticeHandler, printable


class _Normgraph(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except NormgraphError as error:
            raise click.ClickException(printable(" ".join(str(error).split()))) from error
        except BrokenPipeError:
            raise  # click ends quietly when the reader of a pipe has had enough
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(printable(f"{where}{error.strerror or error}.")) from error


@click.group(cls=_Normgraph, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="normgraph")
@home_option
@click.pass_context
def normgraph(context: click.Context) -> None:
    """A knowledge graph of engineering standards, task graphs and designer networks."""
    if context.invoked_subcommand != "outline":
        # The driver imports these if it can, which takes longer than most commands' own work.
        with hidden("pandas", "pyarrow"):
            importlib.import_module("neo4j")
    for package in ("graphdb", "ingest", "matching"):
        logger = logging.getLogger(package)
        logger.setLevel(logging.INFO)
        logger.handlers = [NoticeHandler()]
        logger.propagate = False
    logging.getLogger("neo4j").addHandler(logging.NullHandler())  # its failures reach us as errors


def _accept_home(command: click.Command) -> None:
    """Let ``--home`` stand after a command's name as well as before it."""
    home_option(command)
    for subcommand in getattr(command, "commands", {}).values():
        _accept_home(subcommand)


for _module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
    for _command in importlib.import_module(_module.name).COMMANDS:
        _accept_home(_command)
        normgraph.add_command(_command)


def main() -> None:
    """The console script."""
    collect_rarely()
    normgraph(prog_name="normgraph")
