"""Search: the first page."""

from dataclasses import astuple
from typing import get_args

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from graphdb.records.documents import Status
from graphdb.search.hybrid import Filters, search
from graphdb.store.overview import read_places, read_totals
from ui.app.desk import Desk
from ui.app.widgets.addresses import number_in_address
from ui.app.widgets.beginning import lacks_documents
from ui.app.widgets.choices import doc_choices, pick_many, pick_project, topic_choices
from ui.app.widgets.feedback import explained
from ui.app.widgets.markup import show
from ui.app.widgets.paging import first_page

HITS_A_PAGE = 10
MOST_PAGES = 20
STATUSES = {status: status.capitalize() for status in get_args(Status)}
TOPICS_OFFERED = 12


def page(desk: Desk) -> None:
    """A query, its filters and its hits."""
    if lacks_documents(desk):
        return
    with st.container(key="narrow"):
        above, topics = st.container(), topic_choices(desk.kb)
        filters = _filters(desk, topics)
        below = st.empty()
        with above:
            _search(desk, filters, topics, below)


@st.fragment  # so that typing does not draw the filters, with their thousands of documents, anew
def _search(desk: Desk, filters: Filters, topics: dict[str, str], below: DeltaGenerator) -> None:
    query = st.text_input(
        "Search",
        key="q",
        bind="query-params",
        type="search",
        live="400ms",
        placeholder="Search the standards",
        label_visibility="collapsed",
        on_change=first_page,
    )
    with below, explained():
        if query.strip():
            _show_hits(desk, query, filters)
        else:
            offered = dict(list(topics.items())[:TOPICS_OFFERED])
            show("search.welcome", totals=read_totals(desk.kb), topics=offered)


def _show_hits(desk: Desk, query: str, filters: Filters) -> None:
    number = number_in_address("page", 1, MOST_PAGES)
    end = number * HITS_A_PAGE
    hits = search(desk.kb, query, end + 1, filters)
    if not hits:
        show("search.nothing", query=query, filtered=any(astuple(filters)))
        return
    shown, has_more = hits[end - HITS_A_PAGE : end], len(hits) > end and number < MOST_PAGES
    successors = [id_ for hit in shown for id_ in hit.superseded_by]
    later = read_places(desk.kb, successors) if successors else {}
    show("search.hits", hits=shown, later=later, number=number, has_more=has_more)


def _filters(desk: Desk, topics: dict[str, str]) -> Filters:
    def among(label: str, parameter: str, names: dict[str, str], unset: str) -> list[str]:
        return pick_many(label, parameter, names, placeholder=unset, label_visibility="collapsed")

    with st.container(horizontal=True, gap="xsmall"):
        return Filters(
            among("Documents", "doc", doc_choices(desk.kb), "All documents"),
            among("Topics", "topic", topics, "All topics"),
            among("Status", "status", STATUSES, "Any status"),
            pick_project(desk.kb, label_visibility="collapsed", width=150),
        )
