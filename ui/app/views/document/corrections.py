"""Correct a document's headings and catalogue fields, and its place among editions."""

from functools import partial
from typing import get_args

import streamlit as st
from rapidfuzz import fuzz, process

from graphdb.records.catalogue import Relation
from graphdb.records.documents import Doc, HeadingCorrection, Item, Status
from graphdb.records.progress import Progress
from ingest.catalogue.editing import set_fields, state_link
from ingest.catalogue.fields import FIELDS
from ingest.facsimile import has_lines, original_lines
from ingest.reread import correct_heading
from ui.app.desk import Desk
from ui.app.widgets.choices import choose, doc_choices
from ui.app.widgets.markup import show
from ui.app.widgets.work import carry_out, patiently

LONGEST_CHOICE = 160  # a correction may name a line by its beginning


def correction_menu(desk: Desk, doc: Doc, item: Item | None) -> None:
    """A menu that opens each kind of correction."""
    choices = [*["Headings"] * has_lines(doc), "Catalogue fields", "Editions and amendments"]
    chosen = st.menu_button("Correct", choices, icon=":material/edit:")
    if chosen == "Headings":
        st.session_state.pop("lines", None)
        _headings(desk, doc, item)
    elif chosen == "Catalogue fields":
        _fields(desk, doc)
    elif chosen:
        _links(desk, doc)


@st.dialog("Correct the headings", width="medium")
def _headings(desk: Desk, doc: Doc, item: Item | None) -> None:
    show("document.doubts", doubts=doc.doubts)
    if "lines" not in st.session_state:
        found = patiently(desk, "Reading the file", lambda _: original_lines(desk.kb, doc))
        st.session_state["lines"] = {line[:LONGEST_CHOICE]: line[:LONGEST_CHOICE] for line in found}
    lines = st.session_state["lines"]
    nearest = item and process.extractOne(item.heading, list(lines), scorer=fuzz.ratio)
    line = choose(
        "A line of the file",
        lines,
        index=nearest[2] if nearest else None,
        placeholder="Type some of its words",
    )
    with st.container(horizontal=True):
        add = st.button("Make it a heading", disabled=not line)
        drop = st.button("It is no heading", disabled=not line)
    if line and (add or drop):
        correct = partial(correct_heading, desk.kb, doc.id, HeadingCorrection(line, add))
        # The clause that was open may be gone.
        carry_out(desk, "Splitting again", correct, "The heading is corrected.", id=doc.id)


@st.dialog("Correct the catalogue", width="medium")
def _fields(desk: Desk, doc: Doc) -> None:
    statuses = get_args(Status)
    with st.form("catalogue", border=False):
        given = {"title": st.text_input("Title", doc.title)}
        with st.container(horizontal=True):
            given["designation"] = st.text_input("Designation", doc.designation or "")
            given["edition"] = st.text_input("Edition", doc.edition or "")
        with st.container(horizontal=True):
            given["date"] = st.text_input("Date", doc.date or "", placeholder="2021-03-04 or 2021")
            given["status"] = st.selectbox("Status", statuses, statuses.index(doc.status))
        note = st.text_input("Why", placeholder="Optional. It is kept with the correction.")
        with st.container(horizontal=True):
            save = st.form_submit_button("Save", type="primary")
            reset = st.form_submit_button("Go by the document again")
    changed = {name: text for name, text in given.items() if text != (getattr(doc, name) or "")}
    if save and not changed:
        st.rerun()
    if save or reset:
        fields = changed if save else dict.fromkeys(FIELDS)
        carry_out(desk, "Saving", lambda _: set_fields(desk.kb, doc.id, fields, note))


@st.dialog("Editions and amendments", width="medium")
def _links(desk: Desk, doc: Doc) -> None:
    show("parts.hint", text=f"Your word outranks what {doc.label} says, and survives reloading.")
    relation: Relation = st.radio("This document", get_args(Relation), horizontal=True)
    others = {id_: name for id_, name in doc_choices(desk.kb).items() if id_ != doc.id}
    other = choose("The other document", others)
    with st.container(horizontal=True):
        holds = st.button("It does", type="primary", disabled=not other)
        retract = st.button("It does not", disabled=not other)

    def state(_: Progress) -> None:
        state_link(desk.kb, doc.id, relation, other or "", holds)

    if holds or retract:
        carry_out(desk, "Saving", state)
