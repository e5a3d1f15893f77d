"""Tell the user what happened: a sentence for an error, a passing note for a success."""

import re
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import streamlit as st

from graphdb.errors import InputError, NormgraphError, NotFoundError
from ui.app.widgets.markup import show

UNEXPECTED = "Something went wrong. The terminal that runs normgraph has the details."
_ADVICE_FOR_A_TERMINAL = re.compile(r"(?<=[.?]) [^.`]*`normgraph [^`]*`.*")
# What a message calls a command or an option, and the control that does the same here.
_CONTROLS = {
    "`normgraph designers import`": "Import people",
    "--compose": "New teams from everybody",
    "--team": "The team that the files describe",
    "--me": "Who exported the WeChat chat",
}
_HAS_A_CONTROL = re.compile(rf"(?<= )(?:{'|'.join(_CONTROLS)})(?![\w-])")


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a change did, and what the user should know besides."""

    text: str
    notes: Sequence[str] = ()


def for_a_visitor(message: str) -> str:
    """A message that names the app's controls, and gives no advice that needs a terminal."""
    renamed = _HAS_A_CONTROL.sub(lambda found: f"“{_CONTROLS[found[0]]}”", message)
    return _ADVICE_FOR_A_TERMINAL.sub("", renamed)


def explain(error: Exception) -> bool:
    """Show an error as a sentence. True tells Streamlit to show no traceback."""
    if isinstance(error, InputError | NotFoundError):
        show("parts.notice", tone="bad", text=for_a_visitor(str(error)))
    elif isinstance(error, NormgraphError):
        show("parts.notice", tone="bad", text=str(error))
    else:
        show("parts.failure", text=UNEXPECTED)
        show_drawn()
    return True


@contextmanager
def explained() -> Iterator[None]:
    """End the block with a sentence if the user can put its error right."""
    try:
        yield
    except NormgraphError as error:
        explain(error)


def show_drawn() -> None:
    """Tell the browser that the page it was waiting for is complete."""
    show("parts.drawn", serial=secrets.token_hex(4))


def confirm(outcome: Outcome) -> None:
    """Say this once, when the page is next drawn."""
    st.session_state["outcome"] = outcome


def show_confirmation() -> None:
    """Draw what :func:`confirm` was last given. With notes to read, it stays until a click."""
    if outcome := st.session_state.pop("outcome", None):
        notes = [for_a_visitor(note) for note in outcome.notes]
        show("parts.toast", text=outcome.text, notes=notes, serial=secrets.token_hex(4))
