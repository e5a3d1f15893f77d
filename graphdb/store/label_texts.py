"""The clauses and documents that topics are suggested for, and how far that work has got."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from graphdb.records.documents import full_text
from graphdb.records.labels import THRESHOLDS, Scoring
from graphdb.store.format import store_record, update_record
from graphdb.store.graph import Graph
from graphdb.store.links import Level


@dataclass(frozen=True, slots=True)
class Census:
    """The size of the collection, and the documents that are new since it was last weighed."""

    docs: int
    clauses: int
    unweighed: list[str]


@dataclass(frozen=True, slots=True)
class Excerpt:
    """The start of a clause, or a document's title, with stored sentence vectors."""

    id: str
    text: str
    codes: list[bytes]
    words: str  # of a document's clauses' signatures


def take_census(graph: Graph) -> Census:
    """Count the collection."""
    return Census(**graph.read("labels/census")[0])


def mark_weighed(graph: Graph, doc_ids: Sequence[str]) -> None:
    """Note that these documents and their clauses have their suggestions."""
    graph.write("labels/mark_weighed", ids=doc_ids)


def all_ids(graph: Graph, level: Level) -> list[str]:
    """Every document, or every clause in reading order."""
    ids: list[str] = graph.read(f"labels/{level}/ids")[0]["ids"]
    return ids


def clause_ids(graph: Graph, doc_ids: Sequence[str]) -> list[str]:
    """The clauses of these documents in reading order."""
    return [row["id"] for row in graph.read("labels/clauses_of", ids=doc_ids)]


def docs_of(graph: Graph, item_ids: Sequence[str]) -> list[str]:
    """The documents that these clauses belong to."""
    return [row["id"] for row in graph.read("labels/docs_of", ids=item_ids)]


def vicinity(graph: Graph, level: Level, ids: Sequence[str], limit: int) -> list[str]:
    """These nodes, and the nearest of those within two similarity edges of them."""
    rows = graph.read(f"labels/{level}/vicinity", ids=ids, limit=limit)
    return list(dict.fromkeys([*ids, *(row["id"] for row in rows)]))


def read_excerpts(graph: Graph, level: Level, ids: Iterable[str], length: int) -> list[Excerpt]:
    """Those of these that exist, in the order given."""
    ids = list(ids)
    rows = {row["id"]: row for row in graph.read(f"labels/{level}/excerpts", ids=ids, n=length)}
    return [
        Excerpt(id_, full_text(row["title"], row["text"]), row["codes"], " ".join(row["words"]))
        for id_ in ids
        if (row := rows.get(id_))
    ]


def similarity_graph(graph: Graph, level: Level, nearest: int) -> dict[str, list[str]]:
    """Each node's nearest others, in order. Front matter is left out unless it is most of them."""
    rows = graph.read(f"labels/{level}/graph", nearest=nearest)
    body = [row for row in rows if row.get("kind") != "front matter"]
    return {row["id"]: row["nearest"] for row in (body if 2 * len(body) > len(rows) else rows)}


def stored_scoring(graph: Graph) -> Scoring:
    """How the store's suggestions are made."""
    record = store_record(graph)
    scorer = record.get("topic_scorer", Scoring().scorer)
    threshold = record.get("topic_threshold", THRESHOLDS[scorer])
    return Scoring(scorer, threshold, record.get("topic_bert", Scoring().bert))


def is_bert_due(graph: Graph) -> bool:
    """Whether the labels call for the Chinese BERT, and nobody has turned it on or off."""
    return "topic_bert_due" in store_record(graph)


def store_scoring(graph: Graph, scoring: Scoring) -> None:
    """Keep it for every later update."""
    update_record(
        graph,
        topic_scorer=scoring.scorer,
        topic_threshold=scoring.threshold,
        topic_bert=scoring.bert,
    )
