"""The middle of the page: a clause and those after it, or the page that it is printed on."""

from collections.abc import Sequence
from itertools import accumulate

import streamlit as st

from graphdb.records.documents import Doc, Item
from graphdb.search.hits import citation
from graphdb.store.items import read_items
from graphdb.store.overview import OutlineEntry
from ingest.facsimile import is_pdf, page_count, page_picture
from ui.app.desk import Desk
from ui.app.views.document.outline import ancestors
from ui.app.widgets.addresses import number_in_address
from ui.app.widgets.markup import show
from ui.app.widgets.paging import open_tab

# A few screens of reading, after which a link leads on.
MOST_CHARACTERS = 9000
MOST_CLAUSES = 30


def show_reading(desk: Desk, doc: Doc, outline: Sequence[OutlineEntry], item: Item | None) -> None:
    """The text from this clause on. A PDF also has its pages."""
    if open_tab("Text", *["Original page"] * is_pdf(doc)) == "Text":
        _text(desk, doc, outline, item)
        return
    last = page_count(desk.kb, doc)
    number = number_in_address("page", (item and item.page) or 1, last)
    show("document.page_turner", number=number, last=last)
    with st.container(key="facsimile"):
        st.image(page_picture(desk.kb, doc, number), width="stretch", alt=f"Page {number}")


def _text(desk: Desk, doc: Doc, outline: Sequence[OutlineEntry], item: Item | None) -> None:
    start = next((place for place, e in enumerate(outline) if item and e.id == item.id), 0)
    following = outline[start : start + MOST_CLAUSES]
    lengths = accumulate(entry.length for entry in following)
    end = start + max(1, sum(length <= MOST_CHARACTERS for length in lengths))
    items = read_items(desk.kb, (entry.id for entry in outline[start:end]))
    show(
        "document.text",
        clauses=[items[entry.id] for entry in outline[start:end] if entry.id in items],
        current=item,
        citation=item and citation(doc, item),
        above=ancestors(outline, item.id if item else None),
        before=outline[start - 1] if start else None,
        after=outline[end] if end < len(outline) else None,
    )
