"""Have the Chinese BERT read a collection whose topics its characters do not tell apart.

It costs a large download and more time than the rest of a load, and adds nothing where topics are
subjects. So it is taken up only when the labels show a need, or on request.
"""

import logging
from dataclasses import replace

from graphdb.errors import ServerError
from graphdb.records.labels import Scoring
from graphdb.records.progress import Progress
from graphdb.store.base import KnowledgeBase
from graphdb.store.label_texts import read_excerpts, store_scoring
from graphdb.store.links import ITEMS
from graphdb.store.vectors import stateless, write_states
from graphdb.text.bert import load_bert
from graphdb.text.scripts import is_chinese
from graphdb.threads import even_chunks, in_threads
from ingest.topics.learning.features import READ_CHARACTERS, Matrix
from ingest.topics.suggesting import LearnedSuggester
from ingest.topics.texts import drawn

log = logging.getLogger(__name__)

FEWEST_LABELS = 100  # with fewer, subjects too are often taken for kinds of rule
BATCH = (8, 64)  # clauses, the fewest and the most


def needs_bert(kb: KnowledgeBase, suggester: LearnedSuggester) -> bool:
    """Whether the labelled clauses are mostly Chinese, and their topics are kinds of rule."""
    if len(suggester.confirmed) < FEWEST_LABELS:
        return False
    ids = drawn(suggester.confirmed, FEWEST_LABELS)
    texts = [excerpt.text for excerpt in read_excerpts(kb.graph, ITEMS, ids, READ_CHARACTERS)]
    chinese = 2 * sum(map(is_chinese, texts)) > len(texts)
    return chinese and bool(suggester.unlabelled.ids) and suggester.scorer.sees_kinds


def take_up_bert(kb: KnowledgeBase, scoring: Scoring, progress: Progress) -> None:
    """Turn it on or, if it cannot be had, off. Nobody asked for it, so that is no error."""
    log.info("These topics are kinds of rule, which the Chinese BERT tells apart better.")
    try:
        load_bert()
    except ServerError as error:
        log.warning("%s Topics do without it until `normgraph topics update --bert`.", error)
        scoring = replace(scoring, bert=False)
    else:
        encode_states(kb, progress)
        scoring = replace(scoring, bert=True)
    store_scoring(kb.graph, scoring)


def encode_states(kb: KnowledgeBase, progress: Progress) -> None:
    """Store the states of the clauses that it has not seen."""
    pending = stateless(kb.graph)
    if not pending:
        return
    try:
        bert, done = load_bert(), 0
    except ServerError as error:
        raise ServerError(f"{error} `normgraph topics update --no-bert` does without.") from error

    def encode(ids: list[str]) -> tuple[list[str], Matrix]:
        excerpts = read_excerpts(kb.graph, ITEMS, ids, READ_CHARACTERS)
        return [each.id for each in excerpts], bert.states([each.text for each in excerpts])

    progress("Reading clauses with BERT", done, len(pending))
    for ids, states in in_threads(encode, even_chunks(pending, *BATCH), ahead=2):
        write_states(kb.graph, ids, states)
        done += len(ids)
        progress("Reading clauses with BERT", done, len(pending))
