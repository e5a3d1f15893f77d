"""Long work shows its progress, and is not cut short when the user moves on."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

import streamlit as st

from graphdb.records.decisions import deciding_as
from graphdb.records.progress import Progress
from graphdb.store.overview import documents_state
from ui.app.desk import Desk
from ui.app.widgets.addresses import Value, go
from ui.app.widgets.feedback import Outcome, confirm, explained
from ui.app.widgets.markup import show

Result = TypeVar("Result")
GLANCE_SECONDS = 0.4  # work that is done sooner shows no bar


def patiently(desk: Desk, doing: str, work: Callable[[Progress], Result]) -> Result:
    """The result of some work. It has a thread of its own, since a click ends the page's."""
    outcome: Future[Result] = Future()
    reached = (doing, 0, 0)

    def progress(stage: str, done: int, total: int) -> None:
        nonlocal reached
        reached = (f"{doing}: {stage[:1].lower()}{stage[1:]}", done, total)

    def run() -> None:
        try:
            with deciding_as(desk.visitor):
                outcome.set_result(work(progress))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    with st.empty():
        while wait([outcome], GLANCE_SECONDS).not_done:
            show("parts.progress", stage=reached[0], done=reached[1], total=reached[2])
        st.empty()
    return outcome.result()


def recalled(desk: Desk, doing: str, about: object, work: Callable[[Progress], Result]) -> Result:
    """As :func:`patiently`, but done once while the user pages through it."""
    subject = doing, about, documents_state(desk.kb)
    if st.session_state.get("result", [None])[0] != subject:
        st.session_state["result"] = (subject, patiently(desk, doing, work))
    result: Result = st.session_state["result"][1]
    return result


def forget_results() -> None:
    """Make :func:`recalled` do its work again."""
    st.session_state.pop("result", None)


def carry_out(
    desk: Desk,
    doing: str,
    change: Callable[[Progress], object],
    done: str = "Saved.",
    **then: Value,
) -> None:
    """Make a change and draw the page afresh, or say here why it was refused.

    The change may answer with an :class:`Outcome` in place of ``done``. ``then`` is for
    :func:`go`.
    """
    with explained():
        answer = patiently(desk, doing, change)
        confirm(answer if isinstance(answer, Outcome) else Outcome(done))
        forget_results()
        go(**then)
        st.rerun()
