"""Clause tables: documents that come already split, one clause a row."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import PurePath

from graphdb.errors import InputError
from graphdb.records.documents import Clause, Document, Identity
from ingest.readers.cell_numbers import WHOLE_WITH_POINT, whole
from ingest.readers.notes import counted
from ingest.readers.table import Layout, Row
from ingest.readers.table_reader import read_tables

CLAUSES = Layout(
    required=("text",),
    optional=("id", "doc", "number", "title", "topics"),
    aliases={
        "text": ("clause text", "requirement text", "正文", "条文", "内容"),
        "id": ("clause id", "item id"),  # "_id" is "id" once punctuation is dropped
        "doc": ("document", "doc id", "document id", "文档"),
        "number": ("clause number", "clause no", "条款号", "条号"),
        "title": ("heading", "clause title", "标题"),
        "topics": ("topic", "主题"),
    },
)
DECIMAL_COMMA = re.compile(r"^(\d+),(\d+)$")  # a German spreadsheet saves clause 4.1 as 4,1
DIVISION_WORD = re.compile(r"^(?:annex|appendix|chapter|clause|section|§)\s*(?=\w\b|\d)", re.I)


def read_clause_table(name: str, data: bytes) -> list[Document]:
    """A Document for each value of ``doc``, and one without an id for the rows that have none."""
    tables = read_tables(name, data, CLAUSES)
    all_rows = [row for table in tables for row in table.rows]
    rows = [row for row in all_rows if row.text("text") or row.text("title")]
    if not rows:
        raise InputError(f"{name} has no row with any text.")
    doubts = [note for table in tables for note in table.notes]
    if textless := len(all_rows) - len(rows):
        doubts.append(f"{name}: skipped {counted(textless, 'row')} without text")
    ids = _ids(rows, "id")
    _refuse_duplicates(rows, ids)
    by_doc: dict[str, list[tuple[Row, str]]] = {}
    for row, item, doc in zip(rows, ids, _ids(rows, "doc"), strict=True):
        by_doc.setdefault(doc, []).append((row, item))
    return [
        Document(
            Identity(title=doc or PurePath(name).stem),
            _clauses(members),
            doubts=tuple(doubts) if position == 0 else (),  # the file's, so said once
            id=doc or None,
        )
        for position, (doc, members) in enumerate(by_doc.items())
    ]


def _ids(rows: Sequence[Row], column: str) -> list[str]:
    """1.0 beside 1.1 is an id; where all end in .0, a spreadsheet has been at them."""
    ids = [row.text(column) for row in rows]
    if all(WHOLE_WITH_POINT.fullmatch(text) for text in ids if text):
        return [whole(text) for text in ids]
    return ids


def _refuse_duplicates(rows: Sequence[Row], ids: Sequence[str]) -> None:
    first: dict[str, Row] = {}
    for row, item in zip(rows, ids, strict=True):
        if item and (earlier := first.setdefault(item, row)) is not row:
            raise row.error(f"the id {item!r} is also in row {earlier.number}. Change one of them.")


def _clauses(members: Sequence[tuple[Row, str]]) -> tuple[Clause, ...]:
    clauses: list[Clause] = []
    positions: dict[str, int] = {}
    for row, item in members:
        number = _number(row.text("number"))
        clauses.append(
            Clause(
                number,
                row.text("title"),
                row.text("text"),
                parent=_parent(number or "", positions),
                id=item or None,
                topics=row.values("topics"),
            )
        )
        if number:
            positions[number] = len(clauses) - 1
    return tuple(clauses)


def _number(text: str) -> str | None:
    plain = DIVISION_WORD.sub("", unicodedata.normalize("NFKC", text)).rstrip(". ")
    return DECIMAL_COMMA.sub(r"\1.\2", plain) or None


def _parent(number: str, positions: dict[str, int]) -> int | None:
    """The latest clause above whose number is the longest start of this one (4 or 4.0 for 4.2)."""
    while number := number.rpartition(".")[0]:
        for candidate in (number, f"{number}.0"):
            if candidate in positions:
                return positions[candidate]
    return None
