"""Import a catalogue: a table that gives documents their fields, status and predecessors."""

from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import get_args

from graphdb.errors import InputError, NormgraphError
from graphdb.records.catalogue import Link, Relation
from graphdb.records.documents import Citation, Doc
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import docs_cited, docs_named
from graphdb.text.editions import edition_key
from graphdb.text.lookup import parse_lookup
from ingest.catalogue.editing import decide, link_between
from ingest.catalogue.fields import FIELDS, checked_fields
from ingest.readers.table import Layout, Row
from ingest.readers.table_reader import read_table
from ingest.sources.walk import walk_or_fail

_RELATIONS: tuple[Relation, ...] = get_args(Relation)
_ALIASES = {
    "doc": ("file", "file name", "path", "document", "id", "source", "文件", "文件名"),
    "designation": ("number", "document number", "standard", "reference", "标准号", "标准编号"),
    "title": ("name", "标准名称", "名称"),
    "edition": ("revision", "version", "issue", "版本"),
    "date": ("published", "issued", "publication date", "issue date", "发布日期"),
    "status": ("state", "状态", "标准状态"),
    "supersedes": ("replaces", "obsoletes", "代替", "代替标准"),
    "amends": ("updates",),
}
BY_FILE = Layout(("doc",), (*FIELDS, *_RELATIONS), _ALIASES)
BY_DESIGNATION = Layout(
    ("designation",), ("title", "edition", "date", "status", *_RELATIONS), _ALIASES
)


@dataclass(frozen=True, slots=True)
class CatalogueReport:
    """The documents that a table spoke of, and what in it was passed over."""

    docs: tuple[str, ...]
    notes: tuple[str, ...]


def import_catalogue(kb: KnowledgeBase, path: str | Path) -> CatalogueReport:
    """Apply a table whole, or not at all. Rows on documents that are not held are only reported."""
    sources = list(walk_or_fail([Path(path)], wanted=lambda name: False))
    if len(sources) != 1:
        raise InputError(f"{path} is a folder or an archive. Name the table itself.")
    table = read_table(sources[0].name, sources[0].data, BY_FILE, BY_DESIGNATION)
    fields: dict[str, dict[str, str | None]] = {}
    links: dict[Link, bool] = {}
    notes = list(table.notes)
    with kb.graph.exclusive():
        for row in table.rows:
            given = _fields(row)
            docs = _subjects(kb, row, given)
            if not docs:
                name = row.text("doc") or row.text("designation")
                notes.append(f"{row.place}: {name} is not loaded")
            for doc in docs:
                _merge(row, doc, given, fields.setdefault(doc.id, {}))
                links |= dict.fromkeys(_links(kb, row, doc, notes), True)
        if not fields:
            raise InputError(f"{table.name} names no loaded document. `normgraph docs` lists them.")
        decide(kb, fields, links, note=f"From {table.name}")
    return CatalogueReport(tuple(fields), tuple(notes))


def _fields(row: Row) -> dict[str, str | None]:
    texts = {name: text for name in FIELDS if (text := row.text(name))}
    try:
        return checked_fields(texts)
    except NormgraphError as error:
        raise row.error(str(error)) from None


def _subjects(kb: KnowledgeBase, row: Row, given: dict[str, str | None]) -> list[Doc]:
    """The document that a row is about, with its copies."""
    name = row.text("doc")
    found = (docs_named(kb, name) or docs_named(kb, PureWindowsPath(name).name)) if name else []
    if len(found) > 1 and (edition := given.get("edition")):
        found = _exactly(found, edition) or found
    if not name or (not found and name.isdigit()):  # an "id" column may be the register's own
        cited = Citation(
            given.get("designation") or row.required("designation"), given.get("edition")
        )
        found = docs_cited(kb, cited)
        found = _exactly(found, cited.edition) if cited.edition else found
    return _one_edition(row, name or row.text("designation"), found)


def _exactly(docs: list[Doc], edition: str | None) -> list[Doc]:
    """A row on issue C is not about C Rev.2, though a citation of C may be."""
    return [doc for doc in docs if edition_key(doc.edition) == edition_key(edition)]


def _one_edition(row: Row, name: str, docs: list[Doc]) -> list[Doc]:
    if len({doc.copy_of or doc.id for doc in docs}) > 1:
        candidates = ", ".join(doc.id for doc in docs)
        raise row.error(f"{name} could be {candidates}. Give its edition or its file name.")
    return docs


def _merge(row: Row, doc: Doc, given: dict[str, str | None], so_far: dict[str, str | None]) -> None:
    for name, text in given.items():
        if so_far.setdefault(name, text) != text:
            raise row.error(f"an earlier row gives {doc.id} another {name}. Keep one of them.")


def _links(kb: KnowledgeBase, row: Row, doc: Doc, notes: list[str]) -> list[Link]:
    links = []
    for relation in _RELATIONS:
        for name in row.values(relation):
            found = [d for d in docs_named(kb, name) if doc.id not in (d.id, d.copy_of)]
            if (cited := parse_lookup(name)) and cited.edition:
                found = _exactly(found, cited.edition) or [d for d in found if d.id == name]
            found = [old for old in found if old.id != doc.copy_of]
            if not found:
                notes.append(f"{row.place}: {name} is not loaded")
            links += [link_between(doc, relation, old) for old in _one_edition(row, name, found)]
    return links
