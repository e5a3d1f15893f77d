"""Topics: the tree with what is about each topic, and the review queue."""

import streamlit as st

from ui.app.desk import Desk
from ui.app.views.topics.editing import discovery, import_tables, topic_form
from ui.app.views.topics.queue import show_queue
from ui.app.views.topics.tree import show_tree
from ui.app.widgets.choices import topic_choices
from ui.app.widgets.labelling import bert_offer, undo_button, update_button
from ui.app.widgets.markup import show
from ui.app.widgets.paging import open_tab


def page(desk: Desk) -> None:
    """One of the two tabs, under the ways to add topics."""
    names = topic_choices(desk.kb)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        show(
            "parts.heading", title="Topics", lead="Each of your decisions teaches the suggestions."
        )
        update_button(desk)
        undo_button(desk)
        if st.button("New topic", icon=":material/add:"):
            topic_form(desk, names, None)
        if st.button("Import", icon=":material/upload:"):
            import_tables(desk)
        if st.button("Discover", icon=":material/explore:"):
            discovery(desk)
    if not names:
        show(
            "parts.empty",
            symbol="sell",
            title="No topics yet",
            text="Name the equipment, modules and elements that you work on, import a table of "
            "them, or let normgraph discover some in your documents.",
        )
        return
    bert_offer(desk)
    tabs = {"All topics": show_tree, "Review queue": show_queue}
    tabs[open_tab(*tabs)](desk, names)
