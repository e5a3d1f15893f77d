"""Check the installation, the server and the graph. Nothing is repaired."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cypher
from graphdb.admin.checks import Check, verdict
from graphdb.admin.installation import check_installation, sha256_of
from graphdb.errors import NormgraphError, ServerError
from graphdb.server.configuration import PRIVACY
from graphdb.settings import Home
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import list_docs
from graphdb.store.format import own_indexes, prepare, store_record
from graphdb.store.label_texts import stored_scoring

OLDEST_NEO4J = (5, 26)


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """Every check that could be made, and why the others could not."""

    ok: bool
    checks: tuple[Check, ...]
    obstacle: str | None = None


def doctor(home: str | Path | None = None) -> Diagnosis:
    """Make every check. This takes a home, since the knowledge base may not open."""
    checks: list[Check] = []
    try:
        checks.extend(check_installation(Home.at(home)))
        with KnowledgeBase.open(home, prepared=False) as kb:
            checks.extend(_check_server(kb))
            prepare(kb.graph)
            checks.extend(check_graph(kb))
            checks.append(_models(kb))
    except NormgraphError as error:
        return Diagnosis(False, tuple(checks), str(error))
    return Diagnosis(all(check.status != "problem" for check in checks), tuple(checks))


def check_graph(kb: KnowledgeBase) -> Iterator[Check]:
    """The indexes, the original files, and each rule in ``cypher/read/invariants/``.

    A rule's file begins with the rule and its remedy, and returns the ``id`` of each offender.
    """
    record = store_record(kb.graph)
    if record.get("unfinished"):
        detail = "A load is running, or was cut short. The next load finishes its work."
        yield Check("store", "warning", detail)
    else:
        yield Check("store", "ok", f"Format {record['format']}, with no unfinished work.")
    online = {row["name"] for row in kb.graph.read("doctor/indexes")}
    missing = [name for name in own_indexes() if name not in online]
    remedy = "Drop any that has failed, make a backup, and restore it with --replace."
    yield verdict("indexes", "Every index is online.", missing, remedy)
    yield _originals(kb)
    for name in cypher.names("read/invariants"):
        rule, remedy = cypher.header(name)
        offenders = [row["id"] for row in kb.graph.read(name.removeprefix("read/"))]
        yield verdict(name.rpartition("/")[2].replace("_", " "), rule, offenders, remedy)


def _check_server(kb: KnowledgeBase) -> Iterator[Check]:
    [server] = kb.graph.read("doctor/version")
    found = f"Neo4j {server['version']} {server['edition']} answers at {kb.graph.address.uri}."
    if tuple(map(int, server["version"].replace("-", ".").split(".")[:2])) < OLDEST_NEO4J:
        raise ServerError(f"{found} normgraph needs 5.26 or later.")
    yield Check("server", "ok", found)
    switches = [name for name, value in PRIVACY.items() if value == "false"]
    try:
        settings = kb.graph.read("doctor/settings", names=switches)
    except ServerError as error:  # a user of an Enterprise server may not see them
        yield Check("privacy", "warning", f"The server's settings cannot be read. {error}")
        return
    if enabled := [row["name"] for row in settings if row["value"] == "true"]:
        yield Check("privacy", "warning", f"Your server has these on: {', '.join(enabled)}.")
    else:
        yield Check("privacy", "ok", "The server reports nothing, and reads no files.")


def _originals(kb: KnowledgeBase) -> Check:
    docs = list_docs(kb)
    folder = kb.home.originals
    lost = {
        sha for sha in {doc.sha256 for doc in docs} if not sha or sha256_of(folder / sha) != sha
    }
    rule = "The home has an undamaged copy of every document's file."
    remedy = f"Load them again, after deleting a damaged copy: {folder}/<the Doc's sha256>."
    return verdict("originals", rule, [doc.id for doc in docs if doc.sha256 in lost], remedy)


def _models(kb: KnowledgeBase) -> Check:
    from graphdb.store.word_models import word_codes
    from graphdb.text.bert import load_bert

    try:
        kb.encoder.encode(["standard"])
        word_codes(kb, ["standard"])
        if stored_scoring(kb.graph).uses_bert:
            load_bert()
    except NormgraphError as error:
        return Check("models", "problem", str(error))
    return Check("models", "ok", f"{kb.recipe.encoder} and the word vectors load.")
