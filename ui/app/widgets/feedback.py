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


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a change did, and what the user should know besides."""

    text: str
    notes: Sequence[str] = ()


def explain(error: Exception) -> bool:
    """Show an error as a sentence. True tells Streamlit to show no traceback."""
    text = str(error) if isinstance(error, NormgraphError) else UNEXPECTED
    if isinstance(error, InputError | NotFoundError):
        text = _ADVICE_FOR_A_TERMINAL.sub("", text)
    show("parts.notice", tone="bad", text=text)
    return True


@contextmanager
def explained() -> Iterator[None]:
    """End the block with a sentence if the user can put its error right."""
    try:
        yield
    except NormgraphError as error:
        explain(error)


def confirm(outcome: Outcome) -> None:
    """Say this once, when the page is next drawn."""
    st.session_state["outcome"] = outcome


def show_confirmation() -> None:
    """Draw what :func:`confirm` was last given. With notes to read, it stays until a click."""
    if outcome := st.session_state.pop("outcome", None):
        show("parts.toast", text=outcome.text, notes=outcome.notes, serial=secrets.token_hex(4))
