"""Cypher: the library as forms, an editor, and the schema."""

import json
import re
from collections.abc import Callable, Sequence

import streamlit as st

from graphdb.records.queries import NamedQuery, QueryResult
from graphdb.search.library import library
from graphdb.search.querying import DOCUMENT_PARAMETERS, run_cypher, run_named, typed_parameters
from graphdb.search.schema import describe_schema
from graphdb.store.guard import skeleton
from graphdb.store.overview import read_places
from ui.app.desk import Desk
from ui.app.widgets.addresses import go
from ui.app.widgets.choices import MOST_OPTIONS, choose, doc_choices, switch
from ui.app.widgets.files import download, download_sheet
from ui.app.widgets.markup import show
from ui.app.widgets.network import KINDS, MOST_DRAWN, draw_graph, id_of, label_of, name_of
from ui.app.widgets.paging import open_tab, paged
from ui.app.widgets.work import forget_results, recalled
from ui.reports.spreadsheet import Sheet

FIRST_QUERY = (
    "MATCH (a:Doc)-[s:SIMILAR_DOC]->(b:Doc)\nRETURN a, s, b\nORDER BY s.weight DESC LIMIT 20"
)
LONGEST_ID = 1000


def page(desk: Desk) -> None:
    """One of the three tabs."""
    show("parts.heading", title="Cypher", lead="Ask the graph anything. Queries cannot change it.")
    tab = open_tab("Library", "Editor", "Schema")
    if tab == "Library":
        _library(desk)
    elif tab == "Editor":
        _editor(desk)
    else:
        show("cypher.schema", schema=describe_schema())


def _library(desk: Desk) -> None:
    queries = {query.name: query for query in library()}
    query = queries.get(st.query_params.get("name", "")) or queries["most-cited"]
    names, form = st.columns([21, 79], gap="medium")
    with names:
        show("cypher.library", queries=queries.values(), current=query)
    with form:
        show("cypher.about", query=query)
        given = _form(desk, query)
        if all(given[p.name] or p.default is not None for p in query.parameters):
            _results(desk, query.name, given, lambda: run_named(desk.kb, query.name, given))


def _form(desk: Desk, query: NamedQuery) -> dict[str, str]:
    given = {p.name: st.query_params.get(f"p.{p.name}", "") for p in query.parameters}
    typed = {}
    form = st.form(f"{query.name} {given}", border=False)
    with form, st.container(horizontal=True, vertical_alignment="bottom"):
        for p in query.parameters:
            label = p.description.rstrip(".")
            docs = doc_choices(desk.kb) if p.name in DOCUMENT_PARAMETERS else {}
            if 0 < len(docs) <= MOST_OPTIONS:  # a list in a form cannot be narrowed
                index = list(docs).index(given[p.name]) if given[p.name] in docs else None
                typed[p.name] = choose(label, docs, index=index, width=420) or ""
            else:
                hint = f"such as {p.example}" if p.default is None else str(p.default)
                typed[p.name] = st.text_input(label, given[p.name], placeholder=hint, width=340)
        if st.form_submit_button("Run", type="primary", icon=":material/play_arrow:"):
            _ask_anew(typed)
    return given


def _editor(desk: Desk) -> None:
    """A shared address fills the editor, but only the user runs it: a link can come from anyone."""
    text = st.query_params.get("query", FIRST_QUERY)
    given = {name: st.query_params.get(f"p.{name}", "") for name in _parameters(text)}
    with st.form(f"editor {text} {given}", border=False):
        with st.container(key="editor"):
            edited = st.text_area("Query", text, height="content", label_visibility="collapsed")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            typed = {name: st.text_input(f"`${name}`", value) for name, value in given.items()}
            run = st.form_submit_button("Run", type="primary", icon=":material/play_arrow:")
    if run:
        typed = {name: typed.get(name, "") for name in _parameters(edited)}
        st.session_state["asked"] = (edited or " ", typed)
        _ask_anew(typed, query=edited or " ")
    if st.session_state.get("asked") != (text, given):
        show("parts.hint", text="Ctrl+Enter runs the query. A $name in it gets a field of its own.")
    elif not all(given.values()):
        show("parts.notice", tone="info", text="Give each parameter a value, and run it again.")
    else:
        _results(
            desk, text, given, lambda: run_cypher(desk.kb, text, typed_parameters(text, given))
        )


def _ask_anew(typed: dict[str, str], **more: str) -> None:
    forget_results()
    go(page=None, **more, **{f"p.{name}": value for name, value in typed.items()})
    st.rerun()


def _parameters(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"\$(\w+)", skeleton(text))))


def _results(desk: Desk, query: str, given: dict[str, str], ask: Callable[[], QueryResult]) -> None:
    result = recalled(desk, "Running", (query, given), lambda _: ask())
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        show("parts.section", title="Result", count=len(result.rows), noun="row")
        shape = result.nodes and switch("Show as", "as", {"table": "Table", "graph": "Graph"})
        download_sheet("result", lambda: Sheet("Result", result.columns, _cells(result.rows)))
        download(
            "JSON", "result.json", lambda: json.dumps(result.rows, ensure_ascii=False).encode()
        )
    if result.cut:
        show("parts.notice", tone="warn", text=result.cut)
    if shape == "graph":
        _graph(result)
        return
    with paged(result.rows) as rows:
        cells = _cells(rows)
        ids = (c for row in cells for c in row if isinstance(c, str) and len(c) <= LONGEST_ID)
        show("cypher.table", columns=result.columns, rows=cells, places=read_places(desk.kb, ids))


def _cells(rows: Sequence[dict[str, object]]) -> list[list[object]]:
    return [
        [
            json.dumps(v, ensure_ascii=False) if isinstance(v, list | dict) else v
            for v in row.values()
        ]
        for row in rows
    ]


def _graph(result: QueryResult) -> None:
    nodes = result.nodes[:MOST_DRAWN]
    keys = {node.key for node in nodes}
    edges = [edge for edge in result.relationships if {edge.start, edge.end} <= keys]
    if len(result.nodes) > MOST_DRAWN:
        text = f"The first {MOST_DRAWN} of {len(result.nodes):,} nodes are drawn."
        show("parts.notice", tone="info", text=text)
    clicked = draw_graph(nodes, edges, False, str(hash(frozenset(keys))))
    show("graph.legend", kinds=[KINDS[k] for k in KINDS if k in map(label_of, nodes)])
    if clicked:
        label = label_of(clicked)
        show(
            "cypher.node",
            node=clicked,
            name=name_of(clicked),
            label=label,
            id=label in KINDS and id_of(clicked),
        )
