"""The editions that a project's contract names. APPLIES is derived from Decisions."""

from collections.abc import Iterable

from graphdb.errors import NotFoundError
from graphdb.records.decisions import Decision
from graphdb.records.documents import Doc
from graphdb.store.base import KnowledgeBase
from graphdb.store.catalogue import read_lineage
from graphdb.store.decisions import append_decisions, read_decisions
from graphdb.store.documents import doc_of_row, docs_named, find_doc
from graphdb.store.governing import governing_clauses
from graphdb.store.graph import Graph, Transaction
from graphdb.store.projects import read_project

BIND, UNBIND = "bind", "unbind"
ALL = 10**9  # as a limit on a task's clauses


def applied_docs(kb: KnowledgeBase, project: str) -> list[Doc]:
    """The documents that a project is bound to, by id."""
    rows = kb.graph.read("bindings/of_project", project=read_project(kb, project).id)
    return [doc_of_row(row) for row in rows]


def bind(kb: KnowledgeBase, project: str, names: Iterable[str], note: str = "") -> list[Doc]:
    """Bind documents in place of their other editions, and give all that the project applies."""
    project = read_project(kb, project).id
    chosen = {doc.id: doc for doc in (find_doc(kb, name) for name in names)}
    lineages = [read_lineage(kb, doc) for doc in chosen]
    rivals = {other for lineage in lineages for other in (*lineage.editions, *lineage.copies)}
    replaced = [doc.id for doc in applied_docs(kb, project) if doc.id in rivals - chosen.keys()]
    _decide(kb, project, {**dict.fromkeys(replaced, UNBIND), **dict.fromkeys(chosen, BIND)}, note)
    return applied_docs(kb, project)


def unbind(kb: KnowledgeBase, project: str, names: Iterable[str], note: str = "") -> list[Doc]:
    """Release documents, and give those that the project still applies."""
    project = read_project(kb, project).id
    bound = {doc for one, doc in _bound(kb.graph) if one == project}
    released: set[str] = set()
    for name in names:
        meant = bound & {name, *(doc.id for doc in docs_named(kb, name))}
        if not meant:
            raise NotFoundError(
                f"The project does not apply {name!r}. See `normgraph bind {project}`."
            )
        released |= meant
    _decide(kb, project, dict.fromkeys(sorted(released), UNBIND), note)
    return applied_docs(kb, project)


def derive_bindings(graph: Graph | Transaction) -> None:
    """Bring APPLIES in line with the decisions, wherever both project and document exist."""
    graph.write("bindings/derive", bound=[list(pair) for pair in _bound(graph)])


def contract_docs(kb: KnowledgeBase, project: str) -> set[str]:
    """The ids of the documents that a project applies, with their amendments."""
    ids = {doc.copy_of or doc.id for doc in applied_docs(kb, project)}
    return ids | {row["id"] for row in kb.graph.read("bindings/amendments", ids=sorted(ids))}


def governing_docs(kb: KnowledgeBase, project_id: str) -> set[str]:
    """The documents that count as in force for a project: its editions displace the others."""
    return {row["id"] for row in kb.graph.read("governing/documents", project=project_id)}


def task_clauses(kb: KnowledgeBase, project: str) -> dict[str, str]:
    """Each clause that governs a task of the project, and its document."""
    tasks = governing_clauses(kb, read_project(kb, project).id, ALL).values()
    return {clause.id: clause.doc for task in tasks for clause in task.clauses}


def project_docs(kb: KnowledgeBase, project: str) -> set[str]:
    """The documents that a project works with: its contract's, and those that govern a task."""
    return contract_docs(kb, project) | set(task_clauses(kb, project).values())


def _decide(kb: KnowledgeBase, project: str, kinds: dict[str, str], note: str) -> None:
    decisions = [Decision(kind, doc, project, doc=doc, note=note) for doc, kind in kinds.items()]
    with kb.graph.transaction() as tx:
        append_decisions(tx, decisions)
        derive_bindings(tx)


def _bound(graph: Graph | Transaction) -> list[tuple[str, str]]:
    """The projects and documents whose last decision binds, dormant ones included."""
    latest = {(d.value, d.target): d.kind for d in read_decisions(graph, BIND, UNBIND)}
    return [pair for pair, kind in latest.items() if kind == BIND]
