"""The collection as nested tiles: topics, their subtopics, and their largest documents."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import Any

import streamlit as st

from graphdb.records.neighbourhoods import Region
from graphdb.search.topic_map import topic_map
from graphdb.store.documents import read_docs
from ui.app.desk import Desk
from ui.app.widgets.markup import show
from ui.app.widgets.network import COLOURS, GREY, one_series

Tile = dict[str, Any]


def show_map(desk: Desk) -> None:
    """The map, and the same as a list of links."""
    found = topic_map(desk.kb)
    labels = {doc.id: doc.label for doc in read_docs(desk.kb, _named(found.regions)).values()}
    tiles = [
        _tile(region, labels, colour if region.topic else GREY)
        for region, colour in zip(found.regions, cycle(COLOURS), strict=False)
    ]
    drawing, beside = st.columns([7, 3], gap="medium")
    with drawing:
        st.echarts_chart(one_series(_treemap(tiles)), height=540, renderer="svg")
        show(
            "parts.hint",
            text="A tile's area is its number of clauses. A document on several topics is shared "
            "out among them. Click a tile to zoom in.",
        )
        show("graph.statement", statement=found.statement)
    with beside:
        show("graph.regions", regions=found.regions)


def _named(regions: Sequence[Region]) -> Iterator[str]:
    for region in regions:
        yield from (id_ for id_, _ in region.own.largest)
        yield from _named(region.parts)


def _tile(region: Region, labels: Mapping[str, str], colour: str, depth: int = 0) -> Tile:
    own = region.own
    frame = _darker(colour, min(0.45 + 0.1 * depth, 0.7))
    parts = [_tile(part, labels, colour, depth + 1) for part in region.parts]
    docs = [(labels.get(id_, id_), clauses) for id_, clauses in own.largest]
    if more := own.docs - len(docs):
        docs.append((f"{more:,} more", own.clauses - sum(clauses for _, clauses in docs)))
    leaves = [
        {
            "name": name,
            "value": round(clauses, 1),
            "itemStyle": {"color": _darker(colour, 0.85), "borderWidth": 0},
        }
        for name, clauses in docs
    ]
    return {
        "name": region.topic.name if region.topic else "No topic",
        "value": round(region.clauses, 1),
        "children": parts + leaves,
        "itemStyle": {"color": colour, "borderColor": frame},
    }


def _darker(colour: str, share: float) -> str:
    """Solid grounds carry white labels in either theme."""
    return "#" + bytes(int(share * part) for part in bytes.fromhex(colour[1:])).hex()


def _treemap(tiles: Sequence[Tile]) -> dict[str, Any]:
    return {
        "type": "treemap",
        "name": "All topics",
        "data": tiles,
        "left": 0,
        "right": 0,
        "top": 0,
        "bottom": 34,
        "roam": False,
        "label": {
            "fontSize": 12,
            "position": "insideTopLeft",
            "color": "#fff",
        },
        "upperLabel": {
            "show": True,
            "height": 22,
            "color": "#fff",
            "fontWeight": 600,
            "padding": [0, 4],
        },
        "itemStyle": {"borderWidth": 2, "gapWidth": 2},
        "levels": [
            {
                "upperLabel": {"show": False},
                "itemStyle": {"borderColor": "transparent", "gapWidth": 5},
            }
        ],
    }
