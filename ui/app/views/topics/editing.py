"""Create, edit, merge, remove, import and discover topics."""

import streamlit as st

from graphdb.records.progress import Progress
from graphdb.records.topics import Topic
from ingest.readers.notes import counted, some
from ingest.topics.editing import (
    create_topic,
    discover_topics,
    edit_topic,
    merge_topics,
    remove_topic,
)
from ingest.topics.importing import import_topics
from ui.app.desk import Desk
from ui.app.widgets.choices import choose
from ui.app.widgets.feedback import Outcome
from ui.app.widgets.files import on_disk
from ui.app.widgets.markup import show
from ui.app.widgets.work import carry_out

DETAILS = {"Few and broad": 0.5, "Medium": 1.0, "Many and narrow": 2.0}


@st.dialog("Topic", width="medium")
def topic_form(desk: Desk, names: dict[str, str], topic: Topic | None) -> None:
    """Edit a topic or, given none, create one."""
    old = topic or Topic("", "")
    others = {id_: name for id_, name in names.items() if id_ != old.id}
    with st.form("topic", border=False):
        name = st.text_input("Name", old.name)
        hint = "The words that its clauses would use. They find clauses at once."
        description = st.text_area("Description", old.description, placeholder=hint)
        typed = st.text_area("Other names, one a line", "\n".join(old.aliases), height=68)
        parents = {"": "Nothing"} | others
        parent = choose("Part of", parents, index=list(parents).index(old.parent or ""))
        submitted = st.form_submit_button("Save", type="primary")
    aliases = list(filter(str.strip, typed.splitlines()))

    def save(progress: Progress) -> None:
        if topic is None:
            create_topic(desk.kb, name, description, aliases, parent or "", progress)
        else:
            edit_topic(
                desk.kb,
                topic.id,
                name=name,
                description=description,
                aliases=aliases,
                parent=parent or "",
                progress=progress,
            )

    if submitted:
        carry_out(desk, "Saving", save, topic=old.id or name, page=None)


@st.dialog("Merge topics")
def merging(desk: Desk, names: dict[str, str], topic: Topic) -> None:
    """Give a topic's labels to another."""
    text = (
        f"The other topic takes the labels and subtopics of {topic.name}, and its name as an alias."
    )
    show("parts.hint", text=text)
    heir = choose("Merge into", {id_: name for id_, name in names.items() if id_ != topic.id})
    if st.button("Merge", type="primary", disabled=not heir) and heir:
        carry_out(
            desk,
            "Merging",
            lambda p: merge_topics(desk.kb, topic.id, heir, p),
            "Merged.",
            topic=heir,
        )


@st.dialog("Remove the topic")
def removal(desk: Desk, names: dict[str, str], topic: Topic) -> None:
    """Ask before removing."""
    text = (
        f"The subtopics of {topic.name} move up. Its labels return if you create it again, but "
        "tasks that need it lose that need for good. Merging it into another topic keeps both."
    )
    show("parts.hint", text=text)
    if st.button("Remove", type="primary"):
        carry_out(
            desk, "Removing", lambda p: remove_topic(desk.kb, topic.id, p), "Removed.", topic=None
        )


@st.dialog("Import topics or labels", width="medium")
def import_tables(desk: Desk) -> None:
    """Tables as CSV, XLSX or JSON Lines."""
    files = st.file_uploader(
        "Tables of topics (name, description, parent, aliases) or of labels (target, topic)",
        accept_multiple_files=True,
    )

    def take_in(progress: Progress) -> Outcome:
        with on_disk(files) as paths:
            done = import_topics(desk.kb, paths, progress)
        created, labels = counted(len(done.created), "topic"), counted(done.labels, "label")
        gone = [f"These discovered topics gave way: {some(done.gave_way)}."] * bool(done.gave_way)
        return Outcome(
            f"Added {created} and {labels}; updated {len(done.updated)}.", [*gone, *done.notes]
        )

    if st.button("Import the tables", type="primary", disabled=not files):
        carry_out(desk, "Importing", take_in)


@st.dialog("Discover topics")
def discovery(desk: Desk) -> None:
    """Propose topics from the similarity graph."""
    show(
        "parts.hint",
        text="Groups of similar texts that have no topic get one. It replaces the discovered "
        "topics that nobody has edited or confirmed.",
    )
    detail = DETAILS[st.radio("How many", list(DETAILS), 1, horizontal=True)]

    def discover(progress: Progress) -> Outcome:
        found = discover_topics(desk.kb, detail, progress)
        return Outcome(f"Discovered {counted(len(found), 'topic')}.")

    if st.button("Discover topics", type="primary"):
        carry_out(desk, "Discovering", discover)
