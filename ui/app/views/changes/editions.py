"""Choose the two editions that the redline and the impact list are about."""

import streamlit as st

from graphdb.records.changes import Comparison
from graphdb.records.progress import Progress
from graphdb.review.diff import diff
from graphdb.store.overview import edition_pairs
from ingest.topics.update import update_topics
from ui.app.desk import Desk
from ui.app.widgets.choices import doc_choices, pick
from ui.app.widgets.markup import show
from ui.app.widgets.work import patiently


def chosen_comparison(desk: Desk) -> Comparison | None:
    """The pair in the address. Until the user chooses, a document meets its predecessor."""
    docs, pairs = doc_choices(desk.kb), edition_pairs(desk.kb)
    left, right = st.columns(2, gap="xsmall")
    with right:
        new = pick("New edition", "new", docs, pairs[0][1] if pairs else None)
    with left:
        old = pick("Old edition", "old", docs, next((o for o, n in pairs if n == new), None))
    if not old or not new or old == new:
        show(
            "parts.empty",
            symbol="difference",
            title="Choose two editions",
            text="Any two documents can be compared, whatever their file formats.",
        )
        return None

    def compare(progress: Progress) -> Comparison:
        comparison = diff(desk.kb, old, new)
        if comparison.newly_aligned:  # labels are offered along the new REVISES edges
            update_topics(desk.kb, progress)
        return comparison

    return patiently(desk, "Comparing", compare)
