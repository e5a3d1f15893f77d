"""neo4j-graphrag on the same server and with the same encoder, under a label of its own."""

import re
from collections.abc import Sequence

import neo4j
from neo4j_graphrag.embeddings import Embedder
from neo4j_graphrag.indexes import create_vector_index
from neo4j_graphrag.retrievers import HybridRetriever

from graphdb.store.base import KnowledgeBase
from graphdb.text.encoder import Vectors
from graphdb.threads import chunks


class SameEncoder(Embedder):
    """Ours, so that only the retrieval differs."""

    def __init__(self, kb: KnowledgeBase) -> None:
        super().__init__()
        self._encoder = kb.encoder

    def embed_query(self, text: str) -> list[float]:
        return self._encoder.encode([text])[0].tolist()


class Peer:
    """Its hybrid retriever, and Neo4j's BM25 with the English analyser."""

    def __init__(self, kb: KnowledgeBase, embedder: Embedder | None = None) -> None:
        address = kb.graph.address
        self.driver = neo4j.GraphDatabase.driver(
            address.uri,
            auth=(address.username, address.password),
            notifications_min_severity="OFF",
            telemetry_disabled=True,
        )
        create_vector_index(self.driver, "chunk_vectors", "Chunk", "embedding", 384, "cosine")
        self.driver.execute_query(
            "CREATE FULLTEXT INDEX chunk_text IF NOT EXISTS FOR (c:Chunk) ON EACH [c.text] "
            "OPTIONS {indexConfig: {`fulltext.analyzer`: 'english'}}"
        )
        self.driver.execute_query("CALL db.awaitIndexes(3600)")
        self._retriever = HybridRetriever(
            self.driver,
            "chunk_vectors",
            "chunk_text",
            embedder or SameEncoder(kb),
            return_properties=["id", "text"],
            neo4j_database="neo4j",
        )

    def add(self, ids: Sequence[str], texts: Sequence[str], vectors: Vectors) -> None:
        for batch in chunks(zip(ids, texts, vectors.tolist(), strict=True), 1000):
            self.driver.execute_query(
                "UNWIND $rows AS row CREATE (c:Chunk {id: row[0], text: row[1]}) "
                "WITH c, row CALL db.create.setNodeVectorProperty(c, 'embedding', row[2])",
                rows=batch,
            )

    def hybrid(self, query: str) -> list[str]:
        vector = self._retriever.embedder.embed_query(query)
        found = self._retriever.get_search_results(_without_syntax(query), vector, top_k=10)
        return [record["node"]["id"] for record in found.records]

    def bm25(self, query: str) -> list[str]:
        found = self.driver.execute_query(
            "CALL db.index.fulltext.queryNodes('chunk_text', $text, {limit: 10}) "
            "YIELD node RETURN node.id",
            text=_without_syntax(query),
        )
        return [record[0] for record in found.records]


def _without_syntax(query: str) -> str:
    """The peer hands a query to Lucene as it is, and fails on a stray bracket."""
    return re.sub(r"[^\w.' ]", " ", query).lower()
