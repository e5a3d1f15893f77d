"""Beside the text: what is related to a clause or a document, cites it, and came before it."""

from collections.abc import Sequence
from dataclasses import asdict

import streamlit as st

from graphdb.records.catalogue import Cited
from graphdb.records.documents import Doc, Item, printed_name
from graphdb.search.similar import similar
from graphdb.store.catalogue import read_lineage
from graphdb.store.items import topics_of_item
from graphdb.store.overview import read_places, topics_of_doc
from graphdb.store.references import citations_from, citations_to
from ingest.facsimile import file_name
from ui.app.desk import Desk
from ui.app.widgets import labelling
from ui.app.widgets.choices import topic_choices
from ui.app.widgets.markup import show
from ui.app.widgets.paging import open_tab, paged
from ui.app.widgets.work import patiently

RELATED = 6
MOST_TOPICS = 12
CITATIONS_A_PAGE = 15


def show_context(desk: Desk, doc: Doc, item: Item | None) -> None:
    """The tab that is open, on the clause or, if none is chosen, on the document."""
    tabs = {"Related": _related, "Citations": _citations, "Topics": _topics, "Editions": _editions}
    tabs[open_tab(*tabs, parameter="beside")](desk, doc, item)


def _related(desk: Desk, doc: Doc, item: Item | None) -> None:
    others = bool(item) and st.toggle("Only other documents", key="others", bind="query-params")
    id_ = (item or doc).id
    hits = patiently(
        desk, "Comparing", lambda _: similar(desk.kb, id_, RELATED, other_docs=others, why=True)
    )
    show("context.related", hits=hits, label="Item" if item else "Doc", id=id_)


def _citations(desk: Desk, doc: Doc, item: Item | None) -> None:
    id_ = (item or doc).id
    cites = list({_work(cited): cited for cited in citations_from(desk.kb, id_)}.items())
    sources = list(dict.fromkeys(cited.source for cited in citations_to(desk.kb, id_)))
    show("parts.section", title="Cites", count=len(cites))
    with paged(cites, CITATIONS_A_PAGE, "cites") as shown:
        places = read_places(desk.kb, (cited.item or cited.doc for _, cited in shown))
        show("context.cites", cites=shown, places=places)
    show("parts.section", title="Cited by", count=len(sources))
    _places(desk, sources, "cited")


def _work(cited: Cited) -> str:
    designation, edition, clause = (
        getattr(cited.citation, f) for f in ("designation", "edition", "clause")
    )
    return ", ".join(filter(None, (designation and printed_name(designation, edition), clause)))


def _places(desk: Desk, ids: Sequence[str], parameter: str) -> None:
    with paged(ids, CITATIONS_A_PAGE, parameter) as shown:
        places = read_places(desk.kb, shown)
        show("context.places", places=[places[id_] for id_ in shown if id_ in places])


def _topics(desk: Desk, doc: Doc, item: Item | None) -> None:
    topics = topics_of_item(desk.kb, item.id) if item else topics_of_doc(desk.kb, doc.id)
    id_ = (item or doc).id
    for topic in topics[:MOST_TOPICS]:
        labelling.label_row(desk, id_, topic.id, topic.confirmed, "topics.held", topic=topic)
    if not topics:
        show("parts.hint", text="It has no topic yet.")
    with st.container(horizontal=True, gap="xsmall"):
        labelling.topic_adder(desk, id_, topic_choices(desk.kb))
        labelling.undo_button(desk)


def _editions(desk: Desk, doc: Doc, item: Item | None) -> None:
    lineage = read_lineage(desk.kb, doc.id)
    places = read_places(desk.kb, (id_ for ids in asdict(lineage).values() for id_ in ids))
    show("context.editions", doc=doc, lineage=lineage, places=places, file=file_name(doc))
