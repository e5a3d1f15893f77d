"""Graph: the neighbourhood of any node, and the map of the collection."""

import streamlit as st

from ui.app.desk import Desk
from ui.app.views.graph.neighbourhood import show_neighbourhood
from ui.app.views.graph.topic_map import show_map
from ui.app.widgets.beginning import lacks_documents
from ui.app.widgets.markup import show
from ui.app.widgets.paging import open_tab


def page(desk: Desk) -> None:
    """One of the two drawings."""
    if not st.query_params.get("id") and lacks_documents(desk):
        return
    show("parts.heading", title="Graph", lead="How documents, clauses and topics hang together.")
    tabs = {"Neighbourhood": show_neighbourhood, "Map by topic": show_map}
    tabs[open_tab(*tabs)](desk)
