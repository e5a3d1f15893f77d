"""The answer of a command that does one thing to one thing."""

from ui.cli.output import print_json, say


def print_outcome(done: str, subject: str, as_json: bool) -> None:
    """``Removed Alder.``, or ``{"removed": "Alder"}``."""
    if as_json:
        print_json({done: subject})
    else:
        say(f"{done.capitalize()} {subject}.")
