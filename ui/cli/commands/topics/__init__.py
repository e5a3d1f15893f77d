"""``topics``: what clauses and documents are about."""

import click

from ui.cli.commands.topics import editing, labels, reading


@click.group(commands=[*reading.COMMANDS, *labels.COMMANDS, *editing.COMMANDS])
def topics() -> None:
    """Topics, and the labels on clauses and documents."""


COMMANDS = [topics]
