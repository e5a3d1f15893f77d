"""The clauses whose topic it would help most to know."""

import streamlit as st

from graphdb.store.overview import Place
from ingest.topics.queue import Question, review_queue
from ui.app.desk import Desk
from ui.app.views.topics.tree import places_of
from ui.app.widgets.choices import pick
from ui.app.widgets.labelling import decide, label_row, topic_adder
from ui.app.widgets.markup import show
from ui.app.widgets.work import recalled

QUESTIONS = 4  # each answer changes which ones are worth asking


def show_queue(desk: Desk, names: dict[str, str]) -> None:
    """A few questions, each with its likeliest topics and the evidence for them."""
    with st.container(horizontal=True, vertical_alignment="center"):
        show("parts.hint", text="What is each clause about? These answers would teach the most.")
        topic = pick(
            "Topic", "only", names, placeholder="Any topic", label_visibility="collapsed", width=260
        )
    questions = recalled(desk, "Choosing", topic, lambda _: review_queue(desk.kb, QUESTIONS, topic))
    places = places_of(desk, [label for question in questions for label in question.choices])
    for question in (question for question in questions if question.item.id in places):
        _question(desk, question, names, places)
    if not questions:
        text = "No clause is left whose topic is in doubt."
        show("parts.empty", symbol="task_alt", title="Nothing to ask", text=text)


def _question(
    desk: Desk, question: Question, names: dict[str, str], places: dict[str, Place]
) -> None:
    id_ = question.item.id
    left, right = st.container(border=True, key=f"question-{id_}").columns(2, gap="medium")
    with left:
        show("topics.question", item=question.item, places=places)
    with right:
        for label in question.choices:
            name = names.get(label.topic, label.topic)
            label_row(
                desk,
                id_,
                label.topic,
                False,
                "topics.choice",
                label=label,
                name=name,
                places=places,
            )
        with st.container(horizontal=True, gap="xsmall"):
            topic_adder(desk, id_, names)
            none = st.button("None of these", key=f"none {id_}")
        if none:
            decide(desk, id_, {label.topic: False for label in question.choices})
