"""From scored candidates to the hits that a user sees."""

from collections.abc import Iterator, Mapping, Sequence

from graphdb.records.documents import Doc, Item, Status, full_text
from graphdb.records.hits import Hit
from graphdb.search.keywords import Keywords
from graphdb.search.ranking import Scores
from graphdb.search.snippets import Snippets
from graphdb.store.candidates import Candidate, Scope, in_context
from graphdb.store.graph import Graph
from graphdb.threads import chunks

# A clause that is not in force ranks below its twin in force, yet above unrelated ones.
STANDING: Mapping[Status, float] = {
    "in force": 1.0,
    "draft": 0.95,
    "superseded": 0.88,
    "withdrawn": 0.88,
}


def in_order(
    candidates: Sequence[Candidate], scores: Scores, scope: Scope
) -> list[tuple[str, float]]:
    """Ids and scores, best first. An edition held twice counts once, unless asked for by name."""
    ranked = []
    for candidate, score in zip(candidates, scores.tolist(), strict=True):
        status, original = candidate.status, candidate.copy_of
        if original is None or (scope.docs is not None and original not in scope.docs):
            ranked.append((candidate.id, round(score * STANDING[status], 6)))
    return sorted(ranked, key=lambda entry: (-entry[1], entry[0]))


def hits(
    graph: Graph, ranked: Sequence[tuple[str, float]], keywords: Keywords, at_a_time: int
) -> Iterator[Hit]:
    """The ranked clauses that hold the query's phrases. Their text is fetched as it is needed."""
    snippets = Snippets(keywords.terms)
    for chunk in chunks(ranked, at_a_time):
        found = in_context(graph, [id_ for id_, _ in chunk])
        for id_, score in chunk:
            context = found.get(id_)  # another job may just have removed it
            if context is None:
                continue
            item, doc = context.item, context.doc
            if keywords.phrases_are_in(full_text(item.title, item.text)):
                snippet, highlights = snippets.of(item.text)
                yield Hit(
                    id=item.id,
                    doc=doc.id,
                    number=item.number,
                    title=item.title,
                    text=item.text,
                    score=score,
                    citation=citation(doc, item),
                    doc_title=doc.title,
                    status=doc.status,
                    snippet=snippet,
                    highlights=highlights,
                    kind=item.kind,
                    page=item.page,
                    superseded_by=context.superseded_by,
                    amended_by=context.amended_by,
                )


def citation(doc: Doc, item: Item) -> str:
    """How one would quote a clause: ``RFC 9110, 8.3``."""
    return f"{doc.label}, {item.number or item.title or item.id.removeprefix(f'{doc.id}#')}"
