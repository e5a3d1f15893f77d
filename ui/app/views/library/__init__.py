"""Library: add documents, follow their loading, and list or remove them."""

import streamlit as st

from graphdb.records.documents import Doc
from graphdb.records.progress import Progress
from graphdb.store.documents import list_docs
from ingest.catalogue.importing import import_catalogue
from ingest.readers.notes import counted
from ingest.remove import remove
from ui.app.desk import Desk
from ui.app.views.library.uploading import show_jobs, show_uploader
from ui.app.widgets.choices import choose_many, doc_choices, has_words
from ui.app.widgets.feedback import Outcome
from ui.app.widgets.files import download_sheet, on_disk
from ui.app.widgets.markup import show
from ui.app.widgets.paging import first_page, paged
from ui.app.widgets.work import carry_out
from ui.reports.spreadsheet import Sheet


def page(desk: Desk) -> None:
    """The documents, and beside them the uploads."""
    docs = list_docs(desk.kb)
    held = f"{counted(len(docs), 'document')}, {counted(sum(d.clauses for d in docs), 'clause')}."
    show("parts.heading", title="Library", lead=held if docs else "The standards that you hold.")
    shelf, intake = st.columns([13, 7], gap="large")
    with intake:
        show_uploader(desk)
        show_jobs(desk)
    with shelf:
        if docs:
            _shelf(desk, docs)
        else:
            show(
                "parts.empty",
                symbol="library_add",
                title="No documents yet",
                text="Add files, a folder or a zip on the right. You can search as soon as they "
                "are read, and may close this tab meanwhile.",
            )


def _shelf(desk: Desk, docs: list[Doc]) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        wanted = st.text_input(
            "Filter",
            key="filter",
            bind="query-params",
            type="search",
            live=True,
            placeholder="Filter by designation, title, file or status",
            label_visibility="collapsed",
            on_change=first_page,
        )
        if st.button("Catalogue", icon=":material/table:"):
            _catalogue(desk, docs)
        if st.button("Remove", icon=":material/delete:"):
            _removal(desk)
    words = wanted.casefold().split()
    fitting = [d for d in docs if has_words(f"{d.label} {d.title} {d.id} {d.status}", words)]
    with paged(fitting) as shown:
        show("library.shelf", docs=shown)


@st.dialog("Remove documents", width="medium")
def _removal(desk: Desk) -> None:
    ids = choose_many("Documents", doc_choices(desk.kb))
    show(
        "parts.hint", text="Labels, corrections and sign-offs return if you load a document again."
    )
    forget = st.checkbox("Erase those too")

    def take_out(progress: Progress) -> Outcome:
        removed = remove(desk.kb, ids, forget=forget, progress=progress)
        return Outcome(f"Removed {counted(len(removed), 'document')}.")

    if st.button("Remove from the library", type="primary", disabled=not ids):
        carry_out(desk, "Removing", take_out)


@st.dialog("Catalogue", width="medium")
def _catalogue(desk: Desk, docs: list[Doc]) -> None:
    show(
        "parts.hint",
        text="Correct many documents at once: download the catalogue, edit it, and import it. "
        "You may add the columns supersedes and amends.",
    )
    with st.container(horizontal=True):
        headers = ("doc", "title", "designation", "edition", "date", "status")
        rows = [(d.id, d.title, d.designation, d.edition, d.date, d.status) for d in docs]
        download_sheet("catalogue", lambda: Sheet("Catalogue", headers, rows))
    table = st.file_uploader("A catalogue table")

    def take_in(_: Progress) -> Outcome:
        with on_disk([table] if table else []) as (path,):
            report = import_catalogue(desk.kb, path)
        return Outcome(f"Catalogued {counted(len(report.docs), 'document')}.", report.notes)

    if st.button("Import", type="primary", disabled=not table):
        carry_out(desk, "Importing", take_in)
