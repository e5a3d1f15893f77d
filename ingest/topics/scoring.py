"""Choose how suggestions are made, and note when the labels call for another choice."""

from graphdb.records.labels import THRESHOLDS, Scoring
from graphdb.records.progress import Progress
from graphdb.store.base import KnowledgeBase
from graphdb.store.format import update_record
from graphdb.store.label_texts import Census, store_scoring, stored_scoring
from graphdb.store.labels import Standing
from graphdb.store.links import ITEMS
from graphdb.store.vectors import clear_states
from ingest.topics.states import call_for_bert, encode_states


def choose_scoring(
    kb: KnowledgeBase,
    scorer: str | None,
    threshold: float | None,
    bert: str | None,
    progress: Progress,
) -> None:
    """Store the choices that are made, for the next update. Call it under the writer's lock."""
    old = stored_scoring(kb.graph)
    if threshold is None:
        threshold = old.threshold if scorer in (None, old.scorer) else THRESHOLDS.get(scorer, 0)
    scoring = Scoring(scorer or old.scorer, threshold, bert or old.bert)
    if scoring.uses_bert and not old.uses_bert:
        encode_states(kb, progress)  # first, so that no suggestion rests on half of them
    if scoring != old:
        store_scoring(kb.graph, scoring)
    if bert == "off":
        clear_states(kb.graph)


def note_call_for_bert(
    kb: KnowledgeBase, scoring: Scoring, standing: Standing, census: Census
) -> None:
    """Keep the answer in the store, so that commands and pages can offer BERT at no cost."""
    confirmed = standing.confirmed(ITEMS)
    due = scoring.awaits_bert and len(confirmed) < census.clauses and call_for_bert(kb, confirmed)
    update_record(kb.graph, topic_bert_due=due or None)
