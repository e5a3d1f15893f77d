"""Hand files to the background, and follow what becomes of them."""

from collections import Counter

import streamlit as st

from ingest.jobs.records import Job
from ingest.readers.notes import counted
from ui.app.desk import Desk
from ui.app.widgets.addresses import go
from ui.app.widgets.feedback import explained
from ui.app.widgets.files import as_uploads
from ui.app.widgets.markup import show
from ui.app.widgets.paging import paged

REPORTS_A_PAGE = 12


def show_uploader(desk: Desk) -> None:
    """Choose files or a folder, and load them."""
    with st.container(border=True, key="uploader"):
        show("parts.section", title="Add documents")
        what = st.segmented_control(
            "What to add",
            ["Files or a zip", "A folder"],
            default="Files or a zip",
            required=True,
            label_visibility="collapsed",
        )
        turn = st.session_state.setdefault("uploads made", 0)  # a new key empties the chooser
        files = st.file_uploader(
            "PDF, Word, HTML, Markdown, text, or tables of clauses",
            accept_multiple_files="directory" if what == "A folder" else True,
            key=f"files {what} {turn}",
        )
        replacing = st.checkbox(
            "Replace documents of the same file name",
            key=f"replacing {turn}",
            help="Otherwise both are kept. A new edition is always kept beside the old.",
        )
        label = f"Load {counted(len(files), 'file')}" if files else "Load"
        if st.button(label, type="primary", disabled=not files, width="stretch"):
            with explained():
                desk.uploads.submit(as_uploads(files), desk.visitor, replacing)
                st.session_state["uploads made"] += 1
                go(job=None, reports=None)
                st.rerun()


def show_jobs(desk: Desk) -> None:
    """The progress of the jobs under way, and the report of one that has ended."""
    jobs = desk.uploads.jobs()
    if under_way := [job.id for job in jobs if not job.is_over]:
        _progress(desk, under_way)
    if ended := [job for job in jobs if job.is_over]:
        job = next((job for job in ended if job.id == st.query_params.get("job")), ended[0])
        _report(job)
        show("library.earlier", jobs=[other for other in ended if other is not job])


@st.fragment(run_every=1)
def _progress(desk: Desk, under_way: list[str]) -> None:
    jobs = [job for job in desk.uploads.jobs() if not job.is_over]
    if [job.id for job in jobs] != under_way:
        st.rerun()
    show("library.under_way", jobs=jobs[::-1])


def _report(job: Job) -> None:
    show("library.summary", job=job, totals=Counter(file.status for file in job.files))
    worst_first = sorted(job.files, key=lambda file: (file.status != "failed", not file.doubts))
    with paged(worst_first, REPORTS_A_PAGE, "reports") as files:
        show("library.reports", files=files)
