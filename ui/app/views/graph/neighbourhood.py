"""A node with its neighbours. A click on one makes it the centre."""

import streamlit as st

from graphdb.records.neighbourhoods import THE_SIX, Neighbourhood
from graphdb.search.neighbourhood import TYPES, neighbourhood
from graphdb.search.schema import describe_schema
from graphdb.store.overview import read_places
from ui.app.desk import Desk
from ui.app.widgets.addresses import go
from ui.app.widgets.choices import choose, doc_choices, topic_choices
from ui.app.widgets.markup import show
from ui.app.widgets.network import KINDS, draw_graph, id_of, label_of, name_of

SIZES = (3, 6, 10, 15)
BOOKKEEPING = ("REFERS_TO", "RESOLVES_TO")  # CITES says the same in one step


def show_neighbourhood(desk: Desk) -> None:
    """The switches, the drawing, and beside it the same as a list."""
    docs = doc_choices(desk.kb)
    label = st.query_params.get("label", "Doc")
    id_ = st.query_params.get("id") or next(iter(docs))
    drawing, beside = st.columns([7, 3], gap="medium")
    with beside:
        _jump(docs, topic_choices(desk.kb))
        each = st.select_slider(
            "Neighbours of each type", SIZES, 6, key="each", bind="query-params"
        )
    off = set(st.query_params.get_all("off")) - {""}
    hidden = off if label == "Reference" else off | set(BOOKKEEPING)
    found = neighbourhood(desk.kb, label, id_, [t for t in TYPES if t not in hidden], each)
    with drawing:
        _switches(found, off)
        nodes = found.nodes
        clicked = draw_graph(
            nodes, found.relationships, True, str(hash(tuple(n.key for n in nodes)))
        )
        show("graph.legend", kinds=[KINDS[k] for k in KINDS if k in map(label_of, nodes)])
        show("graph.statement", statement=found.statement)
    if clicked and clicked != nodes[0] and label_of(clicked) in KINDS:
        go(label=label_of(clicked), id=id_of(clicked))
        st.rerun()
    with beside:
        _as_list(desk, found)


def _jump(docs: dict[str, str], topics: dict[str, str]) -> None:
    names = {f"Doc {id_}": name for id_, name in docs.items()}
    names |= {f"Topic {id_}": f"Topic: {name}" for id_, name in topics.items()}

    def centre() -> None:
        label, _, id_ = (st.session_state["jump"] or "").partition(" ")
        go(label=label, id=id_)
        st.session_state["jump"] = None

    choose("Centre on", names, key="jump", on_change=centre, placeholder="A document or a topic")


def _switches(found: Neighbourhood, off: set[str]) -> None:
    types = [t for t in TYPES if t in THE_SIX or (t in found.degrees and t not in BOOKKEEPING)]
    st.session_state["types"] = [type_ for type_ in types if type_ not in off]
    st.pills(
        "Relationship types",
        types,
        selection_mode="multi",
        key="types",
        label_visibility="collapsed",
        on_change=lambda: go(off=sorted((off | set(types)) - set(st.session_state["types"]))),
    )


def _as_list(desk: Desk, found: Neighbourhood) -> None:
    centre, by_key = found.nodes[0], {node.key: node for node in found.nodes}
    places = read_places(desk.kb, (id_of(n) for n in found.nodes if label_of(n) == "Item"))

    def entry(key: str) -> tuple[str, str, str]:
        node = by_key[key]
        place = places.get(id_of(node)) if label_of(node) == "Item" else None
        name = f"{place.citation} {place.title}" if place else name_of(node)
        return label_of(node), id_of(node), name

    groups: dict[str, dict[tuple[str, str, str], float | None]] = {}
    for edge in sorted(found.relationships, key=lambda e: -e.properties.get("weight", 1)):
        if centre.key in (edge.start, edge.end):
            other = entry(edge.end if edge.start == centre.key else edge.start)
            groups.setdefault(edge.type, {})[other] = edge.properties.get("weight")
    show(
        "graph.neighbours",
        centre=entry(centre.key),
        kind=KINDS[label_of(centre)][0],
        title=centre.properties.get("title" if "Doc" in centre.labels else "description"),
        groups=groups,
        degrees=found.degrees,
        meanings={element.name: element.meaning for element in describe_schema().relationships},
    )
