"""The stages that follow any change to the documents. Each finds its own outstanding work."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from graphdb.records.progress import Progress, silent
from graphdb.store.base import KnowledgeBase
from graphdb.store.format import store_record, update_record
from graphdb.threads import Pool, in_threads
from ingest.jobs.overlap import beside

Timings = dict[str, float]
Stages = dict[str, Callable[[KnowledgeBase, Progress], None]]


def announce_change(kb: KnowledgeBase, *, everything: bool = False) -> None:
    """Call before changing documents: if this job dies, the next one knows to finish its work.

    With ``everything``, the stages do again what they have done before.
    """
    update_record(kb.graph, unfinished=True, **({"rebuilding": True} if everything else {}))


def import_stages(progress: Progress = silent) -> None:
    """The first stages take a while to import, which can pass while files are read."""
    _text_stages(False, in_threads)


def refresh(kb: KnowledgeBase, progress: Progress = silent, pool: Pool = in_threads) -> Timings:
    """Run every stage if a change was announced, and give the seconds that each took."""
    timings: Timings = {}
    with kb.graph.exclusive():
        record = store_record(kb.graph)
        if not record.get("unfinished"):
            return timings
        everything = "rebuilding" in record
        stages = _text_stages(everything, pool)

        def run(names: Iterable[str], progress: Progress) -> None:
            for name in names:
                with timed(timings, name):
                    stages[name](kb, progress)

        # Stages that run side by side write to different nodes, so neither waits for the other.
        with beside(partial(run, ["encoding"]), progress) as shared:
            run(["catalogue", "editions"], shared)
            stages |= _graph_stages(everything, pool)  # a second of imports, beside the encoder
        with beside(partial(run, ["document links"]), progress) as shared:
            run(["clause links"], shared)
        run(["topics"], progress)
        update_record(kb.graph, unfinished=None, rebuilding=None)
    return {name: timings[name] for name in stages}


@contextmanager
def timed(timings: Timings, name: str) -> Iterator[None]:
    """Note how long the block takes."""
    start = time.perf_counter()
    yield
    timings[name] = round(time.perf_counter() - start, 3)


def _text_stages(everything: bool, pool: Pool) -> Stages:
    from graphdb.review.refresh import refresh_review
    from ingest.catalogue.refresh import refresh_catalogue
    from ingest.encoding import encode_clauses

    return {
        "catalogue": partial(refresh_catalogue, everything=everything),
        "editions": partial(refresh_review, everything=everything),
        "encoding": partial(encode_clauses, pool=pool),
    }


def _graph_stages(everything: bool, pool: Pool) -> Stages:
    from ingest.similarity.linking import link_docs, link_items
    from ingest.topics.update import refresh_topics

    return {
        "document links": partial(link_docs, pool=pool),
        "clause links": partial(link_items, pool=pool),
        "topics": partial(refresh_topics, everything=everything),
    }
