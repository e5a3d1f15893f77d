"""Document: the outline, the text or the original page, and what is tied to a clause."""

import streamlit as st

from graphdb.records.documents import Doc, Item
from graphdb.store.catalogue import read_lineage
from graphdb.store.documents import find_doc
from graphdb.store.items import find_doc_or_item
from graphdb.store.originals import original_of
from graphdb.store.overview import read_outline, read_places
from ingest.facsimile import file_name
from ui.app.desk import Desk
from ui.app.views.document.context import show_context
from ui.app.views.document.corrections import correction_menu
from ui.app.views.document.outline import unfolded
from ui.app.views.document.reading import show_reading
from ui.app.widgets.addresses import go
from ui.app.widgets.beginning import lacks_documents
from ui.app.widgets.choices import doc_choices, pick
from ui.app.widgets.files import download
from ui.app.widgets.markup import show


def page(desk: Desk) -> None:
    """The document or clause that the address names, or else the one last read."""
    last_read = st.session_state.get("last read")  # it may have been removed since
    name = st.query_params.get("id") or next(iter(read_places(desk.kb, [last_read])), None)
    if not name:
        if not lacks_documents(desk):
            _choose(desk)
        return
    subject = find_doc_or_item(desk.kb, name)
    st.session_state["last read"] = subject.id
    go(id=subject.id)
    item = subject if isinstance(subject, Item) else None
    doc = subject if isinstance(subject, Doc) else find_doc(desk.kb, subject.doc)
    _header(desk, doc, item)
    outline = read_outline(desk.kb, doc.id)
    left, middle, right = st.columns([21, 49, 30], gap="medium")
    with left:
        show(
            "document.outline",
            doc=doc,
            lines=unfolded(outline, item.id if item else None),
            item=item,
        )
    with middle:
        show_reading(desk, doc, outline, item)
    with right:
        show_context(desk, doc, item)


def _choose(desk: Desk) -> None:
    with st.container(key="narrow"):
        show("parts.heading", title="Document", lead="Read a standard clause by clause.")
        pick("Document", "id", doc_choices(desk.kb), placeholder="Type a designation or a title")


def _header(desk: Desk, doc: Doc, item: Item | None) -> None:
    lineage = read_lineage(desk.kb, doc.id)
    later = read_places(desk.kb, (*lineage.superseded_by, *lineage.amended_by))
    with st.container(horizontal=True, vertical_alignment="center", key="document-header"):
        show("document.header", doc=doc, lineage=lineage, places=later)
        download("Original", file_name(doc), lambda: original_of(desk.kb.home, doc).read_bytes())
        correction_menu(desk, doc, item)
