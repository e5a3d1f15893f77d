"""The topics as a tree, and beside it one of them with its clauses and documents."""

from collections import Counter
from collections.abc import Sequence

import streamlit as st

from graphdb.records.labels import Label
from graphdb.store.overview import Place, read_places
from graphdb.store.topics import TopicNames
from ingest.topics.reports import describe_topic, topic_tree
from ui.app.desk import Desk
from ui.app.views.topics.editing import merging, removal, topic_form
from ui.app.widgets.choices import switch
from ui.app.widgets.labelling import label_row
from ui.app.widgets.markup import show
from ui.app.widgets.paging import paged
from ui.app.widgets.work import recalled

STRONGEST = 30  # of the confirmed, and of the suggested; search and the checklist have them all
LABELS_A_PAGE = 10


def show_tree(desk: Desk, names: dict[str, str]) -> None:
    """The topic in the address, or else the first."""
    tree = topic_tree(desk.kb)
    wanted = TopicNames(row.topic for row in tree).get(st.query_params.get("topic", ""))
    id_ = (wanted or tree[0].topic).id
    left, right = st.columns([27, 73], gap="large")
    with left:
        show("topics.tree", rows=tree, current=id_)
    with right:
        report = recalled(desk, "Reading", id_, lambda _: describe_topic(desk.kb, id_, STRONGEST))
        actions = {"Edit or rename": topic_form, "Merge into another": merging, "Remove": removal}
        with st.container(horizontal=True):
            show("topics.about", report=report, names=names)
            action = st.menu_button("Change", list(actions), icon=":material/edit:")
        if action:
            actions[action](desk, names, report.topic)
        level = switch("Level", "level", {"clauses": "Clauses", "documents": "Documents"})
        labels = report.clauses if level == "clauses" else report.docs
        with paged(labels, LABELS_A_PAGE) as shown:
            places = places_of(desk, shown)
            for label in (label for label in shown if label.target in places):
                subtopic = None if label.topic == id_ else names.get(label.topic)
                values = {"label": label, "places": places, "subtopic": subtopic}
                label_row(
                    desk, label.target, label.topic, label.confirmed, "topics.label", **values
                )
        if not labels:
            show("parts.hint", text="None yet. A fuller description, or a few labels, finds some.")
        elif max(Counter(label.confirmed for label in labels).values()) >= STRONGEST:
            text = f"At most {STRONGEST} confirmed and {STRONGEST} suggested ones are listed here."
            show("parts.hint", text=text)


def places_of(desk: Desk, labels: Sequence[Label]) -> dict[str, Place]:
    """The labelled clauses or documents, and those that their evidence names."""
    ids: list[str | None] = [label.target for label in labels]
    for evidence in filter(None, (label.evidence for label in labels)):
        ids += [evidence.revises, evidence.example, *(e.neighbour for e in evidence.neighbours)]
    return read_places(desk.kb, ids)
