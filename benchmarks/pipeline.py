"""From PDF files to hybrid search, beside neo4j-graphrag's own pipeline on the same server.

    python -m benchmarks.pipeline --data DIR [--every N]

The peer has its PDF loader, splitter, sentence-transformers embedder (the same model) and writer,
and chunks of the size of our mean clause. It needs the `multilingual` extra.
"""

import argparse
import asyncio
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean, median

from neo4j_graphrag.components.data_loader import PdfLoader
from neo4j_graphrag.components.embedder import TextChunkEmbedder
from neo4j_graphrag.components.kg_writer import Neo4jWriter
from neo4j_graphrag.components.lexical_graph import LexicalGraphBuilder
from neo4j_graphrag.components.text_splitters.fixed_size_splitter import FixedSizeSplitter
from neo4j_graphrag.embeddings import SentenceTransformerEmbeddings

from benchmarks.graphrag_peer import Peer
from benchmarks.outlines import bare_text, text_files
from benchmarks.scratch import scratch_kb
from graphdb.search.hybrid import search
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import list_docs
from graphdb.store.items import items_of
from graphdb.text.scripts import is_chinese
from ingest.load import load

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
WARM_UP, QUERIES = 700, 300


def ours(kb: KnowledgeBase, paths: Sequence[Path]) -> tuple[float, float]:
    """The seconds until every clause has its vector, and until the whole graph is built."""
    start, encoded = time.perf_counter(), []

    def note(stage: str, done: int, total: int) -> None:
        if stage == "Encoding clauses" and done == total:
            encoded.append(time.perf_counter() - start)

    load(kb, paths, note)
    return encoded[0], time.perf_counter() - start


async def theirs(peer: Peer, embedder: object, paths: Sequence[Path], size: int) -> int:
    """Load the files as the peer's manual shows, and give the number of chunks."""
    splitter, count = FixedSizeSplitter(size, chunk_overlap=0), 0
    writer = Neo4jWriter(peer.driver)
    for path in paths:
        document = await PdfLoader().run(path)
        chunks = await TextChunkEmbedder(embedder).run(await splitter.run(document.text))
        built = await LexicalGraphBuilder().run(chunks, document.document_info)
        built.graph.relationships.clear()  # it writes those with APOC, which our server lacks
        if (await writer.run(built.graph)).status != "SUCCESS":
            raise RuntimeError(f"The peer could not write {path}.")
        count += len(chunks.chunks)
    return count


def race(methods: dict[str, Callable[[str], object]], queries: Sequence[str]) -> None:
    seconds: dict[str, list[float]] = {name: [] for name in methods}
    for query in queries:
        for name, ask in methods.items():
            start = time.perf_counter()
            ask(query)
            seconds[name].append(time.perf_counter() - start)
    for name, taken in seconds.items():
        print(f"a warm search, {name}: {1000 * median(taken[WARM_UP:]):.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--every", type=int, default=1, help="take every Nth file")
    options = parser.parse_args()
    folder = options.data / "standards"
    # We would not encode Chinese with this model, which would flatter us.
    paths = [
        folder / "files" / name
        for name, data in text_files(folder)
        if name.endswith(".pdf") and not is_chinese("".join(bare_text(data)))
    ][:: options.every]
    embedder = SentenceTransformerEmbeddings(MODEL)
    with scratch_kb() as kb:
        searchable, whole = ours(kb, paths)
        items = items_of(kb.graph, *(doc.id for doc in list_docs(kb)))
        size = round(mean(len(item.title) + len(item.text) for item in items))
        print(f"{len(paths)} files, {len(items):,} clauses of {size:,} characters", flush=True)
        print(f"normgraph: hybrid search after {searchable:.1f} s, all edges after {whole:.1f} s")
        peer, start = Peer(kb, embedder), time.perf_counter()
        count = asyncio.run(theirs(peer, embedder, paths, size))
        took = time.perf_counter() - start
        print(f"neo4j-graphrag: {count:,} chunks after {took:.1f} s: {took / searchable:.1f} times")

        chance, texts = random.Random(0), [i.text.split() for i in items if len(i.text) > 200]
        queries = [
            " ".join(chance.choice(texts)[5 : 5 + chance.randint(3, 12)]).replace('"', "") + " use"
            for _ in range(WARM_UP + QUERIES)
        ]
        methods = {
            "normgraph": lambda query: search(kb, query),
            "neo4j-graphrag": peer.hybrid,
            "neo4j-graphrag with our encoder": Peer(kb).hybrid,
        }
        race(methods, queries)


if __name__ == "__main__":
    main()
