"""Turn trails into rows, and carry them on to topics, tasks and designers."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial

from graphdb.records.documents import Item, full_text
from graphdb.records.impacts import Cause, ImpactRow, Reason, Step
from graphdb.review.impact.trails import Trail, nearest
from graphdb.search.hits import citation
from graphdb.store.base import KnowledgeBase
from graphdb.store.bindings import governing_docs
from graphdb.store.documents import read_docs
from graphdb.store.impact import Need, tasks_needing, topics_of


class RowMaker:
    """Makes the rows for some causes, given every clause that a trail passes."""

    def __init__(
        self, kb: KnowledgeBase, causes: Sequence[Cause], items: Mapping[str, Item]
    ) -> None:
        self._kb, self._causes, self._items = kb, causes, items
        self._docs = read_docs(kb, {item.doc for item in items.values()})

    def clause(self, reason: Reason, trail: Trail) -> ImpactRow:
        """The row of the clause at a trail's end."""
        item = self._items[trail.end]
        return self._row(reason, trail, (), full_text(item.title, item.text), item)

    def governed(self, trails: Sequence[Trail]) -> Iterator[ImpactRow]:
        """The topics of the trails' ends, the tasks that those clauses govern, and who has them."""
        by_end = defaultdict(list)
        for trail in trails:
            by_end[trail.end].append(trail)
        ways: dict[str, list[Trail]] = defaultdict(list)
        topics = {}
        for about in topics_of(self._kb, by_end):
            ways[about.id] += by_end[about.clause]
            topics[about.id] = about
        steps = {id_: Step("about", id_, topic.name) for id_, topic in topics.items()}
        for id_, topic in topics.items():
            yield self._row(
                "topic", nearest(ways[id_]), [steps[id_]], full_text(topic.name, topic.description)
            )

        in_force = cache(partial(governing_docs, self._kb))
        tasks: dict[str, tuple[Need, dict[Trail, str]]] = {}
        for need in tasks_needing(self._kb, topics):
            for trail in ways[need.topic]:
                if self._docs_at(trail) & in_force(need.project):
                    tasks.setdefault(need.key, (need, {}))[1].setdefault(trail, need.topic)
        for need, topic_by_way in tasks.values():
            trail = nearest(topic_by_way)
            topic_id = next(t for way, t in topic_by_way.items() if way.hops == trail.hops)
            path = [
                steps[topic_id],
                Step("needed by", need.key, f"{need.name} ({need.project_name})"),
            ]
            text = full_text(need.name, need.description)
            yield self._row("task", trail, path, text)
            for designer, name in need.designers:
                yield self._row(
                    "designer", trail, [*path, Step("assigned to", designer, name)], text
                )

    def _docs_at(self, trail: Trail) -> set[str]:
        """A changed clause governs in either edition, whichever of the two has the label."""
        cause = self._causes[min(trail.causes)]
        ends = [self._items[trail.end]] if trail.distance else [cause.old, cause.new]
        return {self._docs[item.doc].copy_of or item.doc for item in ends if item}

    def _row(
        self,
        reason: Reason,
        trail: Trail,
        beyond: Sequence[Step],
        text: str,
        item: Item | None = None,
    ) -> ImpactRow:
        clauses = ((link, self._items[id_]) for link, id_ in trail.hops)
        path = [Step(link, c.id, citation(self._docs[c.doc], c)) for link, c in clauses]
        causes = tuple(self._causes[place] for place in sorted(trail.causes))
        return ImpactRow(reason, (*path, *beyond), causes, text, item)
