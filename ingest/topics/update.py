"""Bring everything that follows from topics and labels up to date, and no more than that."""

import hashlib
import json
import logging
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from graphdb.blas import single_threaded_blas
from graphdb.errors import ModelError
from graphdb.records.labels import Scoring
from graphdb.records.progress import Progress, silent
from graphdb.records.topics import Topic
from graphdb.store import label_texts
from graphdb.store.base import KnowledgeBase
from graphdb.store.format import store_record, update_record
from graphdb.store.label_edges import labelled_ids
from graphdb.store.label_texts import Census, is_bert_due, stored_scoring
from graphdb.store.labels import Standing, standing_labels
from graphdb.store.links import DOCS, ITEMS, Level
from graphdb.store.skills import link_skills
from graphdb.store.topic_links import read_topic_links
from graphdb.store.topics import TopicNames, list_topics
from graphdb.store.vectors import stateless
from ingest.topics.discovery import discover_unasked
from ingest.topics.edges import Suggester, write_labels
from ingest.topics.linking import link_topics
from ingest.topics.scoring import choose_scoring, note_call_for_bert
from ingest.topics.states import encode_states
from ingest.topics.suggesting import LearnedSuggester, PaperSuggester, clause_suggester
from ingest.topics.table_labels import create_table_topics
from ingest.topics.texts import SAMPLE, redraw_samples

log = logging.getLogger(__name__)

DRIFT = 0.1  # a large collection is weighed anew when its size has changed by this share
VICINITY = 200  # the texts around a decision that are weighed at once in a large collection
MOST_READ_UNASKED = 10_000  # clauses: BERT takes 3 to 17 minutes of a core for them

Scope = Mapping[Level, Sequence[str]]


def refresh_topics(kb: KnowledgeBase, progress: Progress, everything: bool = False) -> None:
    """Update once BERT has read what is new, as a load, a rebuild or a choice of scoring does."""
    if everything:
        update_record(kb.graph, topic_draw=None, topic_texts=None)
    if stored_scoring(kb.graph).uses_bert:
        encode_states(kb, progress)
    update_topics(kb, progress)


def update_topics(
    kb: KnowledgeBase, progress: Progress = silent, near: Scope | None = None
) -> bool:
    """Update SIMILAR_TOPIC, ABOUT and COVERS, and tell whether all of them are now current.

    A large collection takes seconds. If ``near`` names what was just decided on, only its
    vicinity is weighed there, and the rest waits for the next call without it.
    """
    with kb.graph.exclusive():
        record, census = store_record(kb.graph), label_texts.take_census(kb.graph)
        small, size = census.clauses <= SAMPLE[ITEMS], [census.docs, census.clauses]
        changed = bool(census.unweighed) or size != record.get("topic_size")
        draw, drawn_from = record.get("topic_draw"), record.get("topic_drawn_from", 0)
        drifted = abs(census.clauses - drawn_from) > DRIFT * drawn_from
        scoring = stored_scoring(kb.graph)
        create_table_topics(kb)
        if not draw or drifted or (small and changed):
            discover_unasked(kb, progress)
            draw = redraw_samples(kb, census.clauses)

        topics = list_topics(kb)
        texts = _digest([(topic.id, topic.wording) for topic in topics], asdict(kb.recipe))
        if texts != record.get("topic_texts"):
            link_topics(kb, topics)
            link_skills(kb)
            update_record(kb.graph, topic_texts=texts)

        standing = standing_labels(kb, TopicNames(topics))
        basis = _digest(texts, draw, asdict(scoring), standing.verdicts, standing.inherited)
        outdated = basis != record.get("topic_basis")
        if outdated:  # so that a job that dies here is not taken for finished
            update_record(kb.graph, topic_basis=None)
        complete = small or not (near and outdated) or scoring.scorer == "paper"
        if topics and census.clauses and (outdated or changed):
            scope = None if outdated and complete else _scope(kb, census, standing, near or {})
            with single_threaded_blas():
                _weigh(kb, topics, standing, scoring, scope, progress)
        if outdated or changed:
            note_call_for_bert(kb, scoring, standing, census)
        unread = changed and scoring.uses_bert and stateless(kb.graph)
        if not unread:  # or else a load was cut short, and they are weighed again once read
            label_texts.mark_weighed(kb.graph, census.unweighed)
        update_record(kb.graph, topic_size=size, topic_basis=basis if complete else None)
        return complete


def is_behind(kb: KnowledgeBase) -> bool:
    """Whether some suggestions are older than the last decisions."""
    record = store_record(kb.graph)
    return "topic_draw" in record and "topic_basis" not in record


def set_scoring(
    kb: KnowledgeBase,
    scorer: str | None = None,
    threshold: float | None = None,
    progress: Progress = silent,
    *,
    bert: str | None = None,
) -> Scoring:
    """Change the scorer, θ or the use of BERT for good, and update. A scorer brings its own θ."""
    with kb.graph.exclusive():
        choose_scoring(kb, scorer, threshold, bert, progress)
        refresh_topics(kb, progress)
        take_up_bert(kb, progress)
        return stored_scoring(kb.graph)


def take_up_bert(kb: KnowledgeBase, progress: Progress) -> None:
    """Turn it on if it is due, and soon done. Nobody asked for it, so a failure stops nothing."""
    if not is_bert_due(kb.graph) or label_texts.take_census(kb.graph).clauses > MOST_READ_UNASKED:
        return
    log.info("These topics are kinds of rule, which the Chinese BERT tells apart better.")
    try:
        set_scoring(kb, progress=progress, bert="on")
    except ModelError as error:
        log.warning("%s", error)


def _scope(kb: KnowledgeBase, census: Census, standing: Standing, near: Scope) -> Scope:
    """New documents with their clauses, and what lies around the decided texts."""
    items, docs = (
        label_texts.vicinity(kb.graph, level, near[level], VICINITY) if near.get(level) else []
        for level in (ITEMS, DOCS)
    )
    if not standing.verdicts[DOCS]:  # or else a second fit would keep the user waiting
        docs += label_texts.docs_of(kb.graph, items)
    return {
        ITEMS: list(dict.fromkeys(label_texts.clause_ids(kb.graph, census.unweighed) + items)),
        DOCS: sorted({*census.unweighed, *docs}),
    }


def _weigh(
    kb: KnowledgeBase,
    topics: Sequence[Topic],
    standing: Standing,
    scoring: Scoring,
    scope: Scope | None,
    progress: Progress,
) -> None:
    links = read_topic_links(kb.graph, [topic.id for topic in topics])
    suggester: Suggester
    for level in (ITEMS, DOCS):
        if scoring.scorer == "learned":
            suggester = (
                clause_suggester(kb, standing, topics)
                if level == ITEMS
                else LearnedSuggester(kb, level, standing, links, topics)
            )
            ids = scope[level] if scope else label_texts.all_ids(kb.graph, level)
        elif level == DOCS:
            suggester = PaperSuggester(kb, level, standing, links)
            ids = label_texts.all_ids(kb.graph, level)
        else:  # Eq. 8 reaches no further than the neighbours of labelled clauses
            suggester = PaperSuggester(kb, level, standing, links)
            ids = sorted({*suggester.weights, *standing.inherited, *labelled_ids(kb.graph, level)})
        write_labels(kb, level, ids, standing, suggester, scoring.threshold, progress)


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]
