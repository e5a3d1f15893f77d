"""Bring SIMILAR_TOPIC and the topics' sentence vectors up to date."""

from collections.abc import Sequence
from functools import partial

from graphdb.records.topics import Topic
from graphdb.store.base import KnowledgeBase
from graphdb.store.topic_links import write_topic_links
from graphdb.store.word_models import word_codes
from graphdb.text.signatures import signature

NEIGHBOURS = 5  # Eq. 9 averages over them, and beyond the first few they are unrelated


def link_topics(kb: KnowledgeBase, topics: Sequence[Topic]) -> None:
    """Give every topic its vector, and its nearest others by exact WMD."""
    if not topics:
        return
    from graphdb.text.signature_table import DistinctTexts
    from ingest.similarity.nearest import TextSpace  # Numba and POT take a second to import

    signatures = {topic.id: signature(topic.text) for topic in topics}
    space = TextSpace(DistinctTexts.of(signatures), partial(word_codes, kb))
    vectors = kb.encoder.encode([topic.wording for topic in topics])
    by_id = dict(zip(signatures, vectors, strict=True))
    write_topic_links(kb.graph, by_id, space.nearest(signatures, NEIGHBOURS))
