"""Draw nodes and relationships with the ECharts that Streamlit ships."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import streamlit as st

from graphdb.records.documents import printed_name
from graphdb.records.queries import Node, Relationship

Point = tuple[float, float]

# Mid tones, which hold on a light and on a dark ground.
COLOURS = (
    "#3d7fdb",
    "#2a9d8f",
    "#e09b2d",
    "#9b72cf",
    "#d9669f",
    "#7fb241",
    "#b9703c",
    "#4fc0de",
    "#5a62b8",
    "#b5a642",
)
GREY, RED = "#8a94a3", "#e5484d"
KINDS = {
    "Doc": ("Document", COLOURS[0]),
    "Item": ("Clause", COLOURS[1]),
    "Topic": ("Topic", COLOURS[2]),
    "Designer": ("Designer", COLOURS[3]),
    "Task": ("Task", COLOURS[4]),
    "Team": ("Team", COLOURS[5]),
    "Project": ("Project", COLOURS[6]),
    "Reference": ("Reference", GREY),
}
BANNER = {"color": "#fff", "backgroundColor": "#465063", "padding": [4, 7], "borderRadius": 4}
LONGEST_LABEL = 34
WIDE = 1.6  # a drawing is this much wider than high, like its frame and its labels
ALL_LABELLED = 20  # in a larger graph, labels that would overlap wait for a zoom
ROOMY = 36  # neighbours whose labels fit the usual height
MOST_DRAWN = 150  # nodes; more are a blot, and take seconds to lay out


def label_of(node: Node) -> str:
    """The label of ours that a node has, or else its first."""
    return next((label for label in node.labels if label in KINDS), ":".join(node.labels))


def id_of(node: Node) -> str:
    """What finds a node again among those of its label."""
    return str(node.properties.get("key" if "Task" in node.labels else "id", ""))


def name_of(node: Node) -> str:
    """What a reader calls a node."""
    text = {key: str(value) for key, value in node.properties.items() if value}
    work = printed_name(text["designation"], text.get("edition")) if "designation" in text else None
    if "Doc" in node.labels:
        return work or text.get("id", "")
    parts = (work, *map(text.get, ("clause", "number", "title", "name")))
    return " ".join(filter(None, parts)) or text.get("id") or label_of(node)


def shortened(text: str, length: int = LONGEST_LABEL) -> str:
    """A label that leaves room for the others."""
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"


def around(count: int) -> list[Point]:
    """A centre, and the others on two arcs at even heights, so that their labels never meet."""
    right = math.ceil((count - 1) / 2)
    points = [(0.0, 0.0)]
    for side, nodes in ((1, right), (-1, count - 1 - right)):
        heights = ((2 * place + 1) / nodes - 1 for place in range(nodes))
        points += [(side * (0.2 + 0.8 * math.sqrt(1 - y * y)), side * y) for y in heights]
    return points


def spread(keys: Sequence[str], pairs: Sequence[tuple[str, str]]) -> list[Point]:
    """Places that keep linked nodes near each other. The same graph gets the same places."""
    import networkx

    graph = networkx.Graph()
    graph.add_nodes_from(keys)
    graph.add_edges_from(pairs)
    hops = dict(networkx.shortest_path_length(graph))
    apart = 1 + max(max(row.values()) for row in hops.values())  # for parts that nothing joins
    lengths = {a: {b: hops[a].get(b, apart) for b in keys} for a in keys}
    places = networkx.kamada_kawai_layout(graph, dist=lengths)
    points = np.array([places[key] for key in keys])
    points = points @ np.linalg.svd(points, full_matrices=len(keys) < 2)[2].T  # longest axis across
    return [(WIDE * x, y) for x, y in (points / np.abs(points).max(0).clip(0.3)).tolist()]


def draw_graph(
    nodes: Sequence[Node], relationships: Sequence[Relationship], centred: bool, key: str
) -> Node | None:
    """Draw them, around the first node if ``centred``, and give the node that was clicked."""
    keys = [node.key for node in nodes]
    pairs = [(edge.start, edge.end) for edge in relationships]
    tall = max(1, len(nodes) / ROOMY) if centred else 1
    points = [(x, tall * y) for x, y in around(len(nodes))] if centred else spread(keys, pairs)
    dots = [
        dot(name_of(node), point, KINDS.get(label_of(node), ("", GREY))[1], id=node.key)
        for node, point in zip(nodes, points, strict=True)
    ]
    if centred:
        for drawn, (x, _) in zip(dots, points, strict=True):
            drawn["label"] = {"position": "right" if x > 0 else "left"}
        dots[0] |= {"symbolSize": 34, "label": BANNER}
    lines = [
        {
            "source": edge.start,
            "target": edge.end,
            "name": edge.type,
            "value": round(w, 3) if isinstance(w := edge.properties.get("weight"), float) else "",
            "lineStyle": {"opacity": 0.7 if not centred or keys[0] in pair else 0.13},
        }
        for edge, pair in zip(relationships, pairs, strict=True)
    ]
    margins = {"left": 215, "right": 215} if centred else {}
    clicked = draw(dots, lines, key, round(500 * tall), edgeSymbol=["none", "arrow"], **margins)
    return None if clicked is None else nodes[clicked]


def dot(name: str, point: Point, colour: str, **more: Any) -> dict[str, Any]:
    """A node as ECharts takes it."""
    return {
        "name": shortened(name),
        "x": 400 * point[0],
        "y": 400 * point[1],
        "itemStyle": {"color": colour},
        **more,
    }


def draw(
    dots: Sequence[Mapping[str, Any]],
    lines: Sequence[Mapping[str, Any]],
    key: str,
    height: int,
    **more: Any,
) -> int | None:
    """Draw a graph that can be dragged and zoomed, and give the place of a clicked node."""
    series = {
        "type": "graph",
        "data": dots,
        "links": lines,
        "left": 60,
        "right": 60,
        "top": 20,
        "bottom": 45,
        "preserveAspect": True,
        "roam": True,
        "draggable": True,
        "selectedMode": "single",
        "symbolSize": 16,
        "edgeSymbolSize": 7,
        "label": {"show": True, "position": "bottom", "fontSize": 13},
        "labelLayout": {"hideOverlap": len(dots) > ALL_LABELLED},
        "lineStyle": {"color": GREY, "width": 1.2},
        "emphasis": {"focus": "adjacency", "lineStyle": {"opacity": 1}},
    }
    state = st.echarts_chart(
        one_series(series | more), height=height, key=key, on_select="rerun", renderer="svg"
    )
    groups = (group for group in state.selection.selected if group["data_type"] != "edge")
    return next((int(group["data_indices"][0]) for group in groups), None)


def one_series(series: Mapping[str, Any]) -> dict[str, Any]:
    """The whole option of a chart."""
    return {"animation": False, "tooltip": {"confine": True}, "series": [series]}
