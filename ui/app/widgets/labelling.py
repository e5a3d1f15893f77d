"""Confirm or reject a topic with one click, and take that back."""

from collections.abc import Mapping

import streamlit as st

from graphdb.records.decisions import Decision
from graphdb.records.progress import Progress
from graphdb.store.label_texts import is_bert_due
from ingest.topics import labelling
from ingest.topics.update import is_behind, set_scoring, update_topics
from ui.app.desk import Desk
from ui.app.widgets.choices import choose
from ui.app.widgets.markup import show
from ui.app.widgets.work import carry_out


def decide(desk: Desk, target: str, verdicts: Mapping[str, bool]) -> None:
    """Record whether a clause or a document is about each topic, as one step to undo."""
    steps = _steps()

    def record(_: Progress) -> None:
        steps.append(labelling.decide(desk.kb, [(target, *each) for each in verdicts.items()]))

    carry_out(desk, "Learning", record, "Confirmed." if any(verdicts.values()) else "Rejected.")


def label_row(
    desk: Desk, target: str, topic: str, confirmed: bool, macro: str, /, **values: object
) -> None:
    """A label as a macro draws it, with the buttons that decide on it."""
    key = f"{target} {topic}"
    with st.container(horizontal=True, gap="xxsmall", key=f"label-{key}", wrap=False):
        show(macro, **values)
        yes = not confirmed and st.button("Confirm", key=f"yes {key}", size="small")
        no = st.button("Reject", key=f"no {key}", size="small")
    if yes or no:
        decide(desk, target, {topic: yes})


def topic_adder(desk: Desk, target: str, names: Mapping[str, str]) -> None:
    """A list from which any topic is confirmed at once."""
    turn = st.session_state.get("topics added", 0)  # a new key empties the list
    topic = choose(
        "Another topic",
        names,
        key=f"add {target} {turn}",
        placeholder="Another topic",
        label_visibility="collapsed",
    )
    if topic:
        st.session_state["topics added"] = turn + 1
        decide(desk, target, {topic: True})


def undo_button(desk: Desk) -> None:
    """Takes back this tab's decisions, the last one first."""
    steps = _steps()

    def take_back(_: Progress) -> None:
        labelling.undo(desk.kb, {decision.id for decision in steps.pop()})

    if st.button("Undo", icon=":material/undo:", disabled=not steps):
        carry_out(desk, "Undoing", take_back, "Undone.")


def update_button(desk: Desk) -> None:
    """In a large collection a decision updates only its vicinity, and the rest on request."""
    if is_behind(desk.kb) and st.button("Update all suggestions", icon=":material/refresh:"):
        carry_out(desk, "Updating", lambda progress: update_topics(desk.kb, progress), "Updated.")


def bert_offer(desk: Desk) -> None:
    """Where the labels call for the Chinese BERT, asks whether to use it."""
    if not is_bert_due(desk.kb.graph):
        return
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", border=True):
        show(
            "parts.hint",
            text="A Chinese BERT would tell these topics apart better. It is a download of 412 MB, "
            "and reads every clause once.",
        )
        yes, no = st.button("Use it", type="primary"), st.button("Do without")
    if yes or no:
        bert = "on" if yes else "off"
        carry_out(desk, "Updating", lambda report: set_scoring(desk.kb, progress=report, bert=bert))


def _steps() -> list[list[Decision]]:
    steps: list[list[Decision]] = st.session_state.setdefault("label steps", [])
    return steps
