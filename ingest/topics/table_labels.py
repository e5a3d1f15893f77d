"""Create the topics that clause tables' own labels name."""

import logging
from dataclasses import replace

from graphdb.errors import InputError
from graphdb.store.base import KnowledgeBase
from graphdb.store.labels import table_topics
from graphdb.store.topics import delete_discovered, save_topics, topic_names
from ingest.readers.notes import counted

log = logging.getLogger(__name__)


def create_table_topics(kb: KnowledgeBase) -> None:
    """Discovered topics give way to them. A name that cannot be used stops no load."""
    known, created, refusals = topic_names(kb), [], []
    for name in table_topics(kb.graph):
        topic = known.get(name)
        if topic is None or topic.discovered:
            try:
                created.append(known.put(replace(topic or known.new(name), discovered=False)))
            except InputError as error:
                refusals.append(error)
    if refusals:
        log.warning("Skipped %s of clause tables. %s", counted(len(refusals), "topic"), refusals[0])
    if created:
        with kb.graph.transaction() as tx:
            save_topics(tx, created)
            delete_discovered(tx)
