"""Suggest topics for stored clauses or documents, with either scorer."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from graphdb.records.labels import Weights
from graphdb.records.topics import Topic
from graphdb.store.base import KnowledgeBase
from graphdb.store.format import store_record
from graphdb.store.label_edges import similarities_to
from graphdb.store.label_texts import stored_scoring
from graphdb.store.labels import Standing
from graphdb.store.links import ITEMS, Level
from graphdb.store.overview import documents_state
from graphdb.store.topic_links import TopicLinks, read_topic_links
from ingest.topics.learning.features import Matrix
from ingest.topics.learning.scorer import Lessons, Scorer
from ingest.topics.learning.wording import Wording
from ingest.topics.paper import by_neighbours, by_similar_topics
from ingest.topics.texts import Texts, drawn, read_sample, read_texts, with_states

MOST_LESSONS = 4000  # a fit takes their number cubed, and gains little from more
FEWEST_OF_A_TOPIC = 20  # lessons that each topic keeps when there are too many
SUREST = 0.99  # only a person gives a weight of 1
DIGITS = 3  # more would say nothing, and have every edge rewritten for every label
FURTHER = 0.25  # the weight that any topic but the best one needs


class PaperSuggester:
    """Eq. 8 for what has no label, and Eq. 9 for topics that have none."""

    def __init__(
        self, kb: KnowledgeBase, level: Level, standing: Standing, links: TopicLinks
    ) -> None:
        confirmed = standing.confirmed(level)
        self.neighbours = by_neighbours(similarities_to(kb.graph, level, confirmed), confirmed)
        self.weights = self.neighbours | by_similar_topics(links.similar, confirmed)

    def suggest(self, ids: Sequence[str]) -> Weights:
        """The weights of those of these that have any."""
        return {id_: self.weights[id_] for id_ in ids if id_ in self.weights}


class LearnedSuggester:
    """The default scorer, fitted to the store's labels when it is first asked."""

    def __init__(
        self,
        kb: KnowledgeBase,
        level: Level,
        standing: Standing,
        links: TopicLinks,
        topics: Sequence[Topic],
        bert: bool = False,
    ) -> None:
        self._kb, self._level, self._links, self._topics = kb, level, links, topics
        self._standing, self._bert = standing, bert
        self._verdicts, self._confirmed = standing.verdicts[level], standing.confirmed(level)
        self._columns = {topic.id: column for column, topic in enumerate(topics)}

    @property
    def is_ready(self) -> bool:
        """Whether there are topics, and their texts have been encoded."""
        return bool(self._links.vectors.size)

    def suggest(self, ids: Sequence[str]) -> Weights:
        """The likely topics of each of these. Unlabelled ones that come together pool scores."""
        if self._level != ITEMS and not self._verdicts:
            return {}  # a topic's own text reaches documents through their clauses
        texts = self._read(ids)
        unlabelled = texts.without(self._confirmed)
        labelled = texts.without(set(unlabelled.ids))
        confirmed = self._decided(labelled.ids, True)
        further = self.scorer.further_weights(labelled.features, confirmed)
        return self.likely(unlabelled.ids, self.weigh(unlabelled)) | self.likely(
            labelled.ids, further
        )

    def weigh(self, unlabelled: Texts) -> Matrix:
        """A weight for every topic, but none for a rejected one."""
        neighbours = self._matrix(unlabelled.ids, self._neighbours)
        # A whole document says enough by itself, and only loses by pooling.
        weights = self.scorer.weights(unlabelled.features, neighbours, pool=self._level == ITEMS)
        return weights * (1 - self._decided(unlabelled.ids, False))

    def likely(self, ids: Sequence[str], weights: Matrix) -> Weights:
        """For each row, the best topic and any other that is likely too."""
        weights = weights.clip(max=SUREST)
        least = weights.max(axis=1, keepdims=True).clip(10**-DIGITS, FURTHER)
        found: Weights = {}
        for row, column in np.argwhere(weights >= least).tolist():
            found.setdefault(ids[row], {})[self._topics[column].id] = round(
                weights.item(row, column), DIGITS
            )
        return found

    @cached_property
    def unlabelled(self) -> Texts:
        """A sample of what has no label."""
        sample = read_sample(self._kb, self._level, self._links.vectors.shape[1])
        return self._completed(sample.without(self._confirmed))

    @cached_property
    def scorer(self) -> Scorer:
        """The fitted scorer."""
        decided = self._read(self._lesson_ids())
        lessons = Lessons(
            decided.features,
            self._decided(decided.ids, True),
            self._decided(decided.ids, False),
            self._matrix(decided.ids, self._neighbours),
        )
        similar = self._matrix(list(self._columns), self._links.similar)
        similar /= np.count_nonzero(similar, axis=1).clip(1)[:, None]
        wording = Wording.of(self._topics, self._links.vectors, similar.T)
        return Scorer(lessons, self.unlabelled.features, wording)

    @cached_property
    def _neighbours(self) -> Weights:
        return PaperSuggester(self._kb, self._level, self._standing, self._links).neighbours

    def _lesson_ids(self) -> list[str]:
        ids = sorted(self._verdicts)
        if len(ids) <= MOST_LESSONS:
            return ids
        by_verdict: dict[tuple[str, bool], list[str]] = {}
        for id_ in ids:
            for verdict in self._verdicts[id_].items():
                by_verdict.setdefault(verdict, []).append(id_)
        each = min(FEWEST_OF_A_TOPIC, MOST_LESSONS // len(by_verdict))
        kept = {id_ for alike in by_verdict.values() for id_ in drawn(alike, each)}
        return sorted(kept.union(drawn(set(ids) - kept, MOST_LESSONS - len(kept))))

    def _read(self, ids: Sequence[str]) -> Texts:
        return self._completed(read_texts(self._kb, self._level, ids, self._links.vectors.shape[1]))

    def _completed(self, texts: Texts) -> Texts:
        return with_states(self._kb, texts) if self._bert else texts

    def _decided(self, ids: Sequence[str], verdict: bool) -> Matrix:
        said = {id_: self._verdicts.get(id_, {}).items() for id_ in ids}
        return self._matrix(ids, {id_: {t: v is verdict for t, v in said[id_]} for id_ in ids})

    def _matrix(self, ids: Sequence[str], values: Mapping[str, Mapping[str, float]]) -> Matrix:
        matrix = np.zeros((len(ids), len(self._columns)), np.float32)
        for row, id_ in enumerate(ids):
            for topic, value in values.get(id_, {}).items():
                matrix[row, self._columns[topic]] = value
        return matrix


_latest: dict[object, LearnedSuggester] = {}


def clause_suggester(
    kb: KnowledgeBase, standing: Standing, topics: Sequence[Topic]
) -> LearnedSuggester:
    """The one for clauses. It is kept, since the queue follows each decision and needs it too."""
    record, documents = store_record(kb.graph), documents_state(kb)  # before all that they name
    verdicts = json.dumps(standing.verdicts[ITEMS], sort_keys=True)
    bert = stored_scoring(kb.graph).uses_bert
    key = (
        kb,
        documents,
        record.get("topic_draw"),
        record.get("topic_texts"),
        bert,
        (*topics,),
        verdicts,
    )
    suggester = _latest.get(key)
    if suggester is None:
        links = read_topic_links(kb.graph, [topic.id for topic in topics])
        suggester = LearnedSuggester(kb, ITEMS, standing, links, topics, bert)
    _latest.clear()
    if documents:
        _latest[key] = suggester
    return suggester
