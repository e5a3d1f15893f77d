"""``doctor``: check the installation, the server and the graph."""

import click

from graphdb.errors import NormgraphError
from ui.cli.options import chosen_home, json_option
from ui.cli.output import print_json, say

COLOURS = {"ok": None, "warning": "yellow", "problem": "red"}


@click.command("doctor")
@click.option("--strict", is_flag=True, help="Exit with 1 if there is a problem.")
@json_option
def doctor_command(strict: bool, as_json: bool) -> None:
    """Check the installation, the server and the graph, and say how to mend what is wrong."""
    from graphdb.admin.doctor import doctor

    diagnosis = doctor(chosen_home().path)
    if as_json:
        print_json(diagnosis)
    else:
        width = max((len(check.name) for check in diagnosis.checks), default=0)
        for check in diagnosis.checks:
            say(
                f"{check.status:<8} {check.name:<{width}}  {check.detail}", fg=COLOURS[check.status]
            )
    if diagnosis.obstacle:
        raise NormgraphError(diagnosis.obstacle)
    if strict and not diagnosis.ok:
        raise SystemExit(1)


COMMANDS = [doctor_command]
