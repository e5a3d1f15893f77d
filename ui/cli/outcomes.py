"""The answer of a command that does one thing to one thing."""

from ui.cli.output import print_json, say


def print_result(result: object, message: str, as_json: bool) -> None:
    """The result as JSON, or else the line that tells of it."""
    if as_json:
        print_json(result)
    else:
        say(message)


def print_outcome(done: str, subject: str, as_json: bool) -> None:
    """``Removed Alder.``, or ``{"removed": "Alder"}``."""
    print_result({done: subject}, f"{done.capitalize()} {subject}.", as_json)
