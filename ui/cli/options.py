"""The options that commands share, and the knowledge base that they name."""

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from graphdb.settings import Home
    from graphdb.store.base import KnowledgeBase


def _remember_home(context: click.Context, _: click.Parameter, folder: str | None) -> None:
    if folder:
        context.meta["home"] = folder


home_option = click.option(
    "--home",
    metavar="DIR",
    expose_value=False,
    callback=_remember_home,
    help="The knowledge base's folder.  [default: NORMGRAPH_HOME, or your data folder]",
)

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def chosen_home() -> "Home":
    """The home that the running command is about."""
    from graphdb.settings import Home

    return Home.at(click.get_current_context().meta.get("home"))


def open_kb() -> "KnowledgeBase":
    """The running command's knowledge base, which is closed when the command ends."""
    from graphdb.store.base import KnowledgeBase

    return click.get_current_context().with_resource(KnowledgeBase.open(chosen_home().path))
