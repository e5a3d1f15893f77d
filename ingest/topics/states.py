"""Have the Chinese BERT read the clauses, and tell whether the labels call for that."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial

import numpy as np

from graphdb.blas import single_threaded_blas
from graphdb.records.progress import Progress
from graphdb.store.base import KnowledgeBase
from graphdb.store.label_texts import read_excerpts
from graphdb.store.links import ITEMS
from graphdb.store.vectors import stateless, write_states
from graphdb.text.bert import chinese_states, load_bert
from graphdb.text.scripts import is_chinese
from graphdb.threads import even_chunks, in_threads
from ingest.topics.learning.features import READ_CHARACTERS, Features, Matrix
from ingest.topics.learning.kinds import are_kinds
from ingest.topics.texts import drawn

FEWEST, MOST = 100, 300  # labelled clauses that are judged: fewer mislead, and more add nothing
BATCH = (8, 64)  # clauses, the fewest and the most


def call_for_bert(kb: KnowledgeBase, confirmed: Mapping[str, Collection[str]]) -> bool:
    """Whether these labels sort Chinese clauses into kinds of rule. To subjects it adds nothing."""
    if len(confirmed) < FEWEST:
        return False
    judged = read_excerpts(kb.graph, ITEMS, drawn(sorted(confirmed), MOST), READ_CHARACTERS)
    chinese = [excerpt for excerpt in judged if is_chinese(excerpt.text)]
    if len(chinese) < FEWEST:
        return False
    labels = [confirmed[excerpt.id] for excerpt in chinese]
    topics = sorted(set().union(*labels))
    targets = np.array([[topic in own for topic in topics] for own in labels], np.float32)
    no_vectors = np.zeros((len(chinese), 0), np.float32)
    with single_threaded_blas():
        return are_kinds(Features.of([excerpt.text for excerpt in chinese], no_vectors), targets)


def encode_states(kb: KnowledgeBase, progress: Progress) -> None:
    """Store the states of the clauses that it has not seen."""
    pending, done = stateless(kb.graph), 0
    if not pending:
        return
    report = partial(progress, "Reading clauses with BERT")
    report(done, len(pending))
    for ids, states in in_threads(_encode, _batches(kb, pending), ahead=2):
        write_states(kb.graph, ids, states)
        report(done := done + len(ids), len(pending))


def _encode(texts: dict[str, str]) -> tuple[list[str], Matrix]:
    return list(texts), chinese_states(list(texts.values()))


def _batches(kb: KnowledgeBase, ids: Sequence[str]) -> Iterator[dict[str, str]]:
    for chunk in even_chunks(ids, *BATCH):
        excerpts = read_excerpts(kb.graph, ITEMS, chunk, READ_CHARACTERS)
        if any(is_chinese(excerpt.text) for excerpt in excerpts):
            load_bert()  # in a worker, Ctrl-C would not end its download
        yield {excerpt.id: excerpt.text for excerpt in excerpts}
