"""Seeded edits to real standards, made by patterns of their own, so that the truth is known."""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from graphdb.records.documents import Document, Item
from graphdb.records.ids import distinct_ids, item_id
from ingest.document import read_document

VALUE = re.compile(
    r"(?<![\w.,/^-])(\d+(?:\.\d+)?)(?= ?(?:(?:mm|cm|m|kg|MPa|kN|Hz|V|seconds|minutes|hours|days"
    r"|octets|bytes|bits|percent)(?![A-Za-z0-9])|%(?!\w)|°C|米|毫米|秒|公斤|千克))"
)
MODAL = re.compile(
    r'(?<![\w"“])(?:shall|should|must|MUST|SHOULD)(?= [a-z])(?! not)'
    r"|(?:必须|应当)(?!不)|应(?=符合|按)"
)
STRONGER = {"should": "shall", "SHOULD": "MUST", "MUST": "SHOULD", "shall": "should", "must": "may"}
WORD = re.compile(
    r"(?<= )(?:system|data|information|used|following|design|test)(?= [a-z])|系统|结构"
)
# A reference to one clause, with no other document named on either side of it.
REFERENCE = re.compile(
    r"(?<=[a-z(] )(?P<word>Section|[Cc]lause) (?P<number>\d+(?:\.\d+)*)"
    r"(?=\.?(?:$|\s[A-Z])|\)|\s(?:for|below|above)\b)"
)


def read_clauses(path: Path, doc: str | None = None) -> list[Item]:
    """A file's clauses as they would be stored."""
    return as_items(doc or path.name, read_document(path.name, path.read_bytes()))


def as_items(name: str, document: Document) -> list[Item]:
    ids = distinct_ids([item_id(name, clause) for clause in document.clauses])
    return [
        Item(ids[at], name, c.number, c.title, c.text, c.kind, at, c.page,
             None if c.parent is None else ids[c.parent])
        for at, c in enumerate(document.clauses)
    ]  # fmt: skip


def _one_of(pattern: re.Pattern[str], edit: Callable[[str], str]):
    def apply(text: str, chance: random.Random) -> str | None:
        found = list(pattern.finditer(text))
        if not found:
            return None
        chosen = chance.choice(found)
        return text[: chosen.start()] + edit(chosen[0]) + text[chosen.end() :]

    return apply


def _negated(modal: str) -> str:
    return f"{modal} {'NOT' if modal.isupper() else 'not'}" if modal.isascii() else "不得"


# Each edit, and the kind of change that it is.
EDITS = {
    "value": (_one_of(VALUE, lambda number: f"{2 * float(number) + 1:g}"), "value"),
    "modal": (_one_of(MODAL, lambda modal: STRONGER.get(modal, "宜")), "obligation"),
    "negation": (_one_of(MODAL, _negated), "obligation"),
    "wording": (_one_of(WORD, lambda word: "relevant" if word.isascii() else "装置"), "wording"),
}


def revise(items: Sequence[Item], seed: int, each: int = 4) -> tuple[list[Item], dict[str, str]]:
    """A new edition, and the kind of change that each touched clause has, by its old id.

    It edits so many clauses in each way, moves two, and renumbers nearly all by inserting one.
    """
    chance = random.Random(seed)
    new, truth = {item.id: item for item in items}, {}
    for edit, kind in EDITS.values():
        fresh = [item for item in chance.sample(items, len(items)) if item.id not in truth]
        edited = [(item, text) for item in fresh if (text := edit(item.text, chance))]
        for item, text in edited[:each]:
            new[item.id], truth[item.id] = replace(item, text=text), kind

    order = list(new)
    parents = {item.parent for item in items}
    leaves = [i for i in items if i.id not in parents and i.number and len(i.text) > 200]
    leaves = [item for item in leaves if item.id not in truth]
    for number, item in enumerate(chance.sample(leaves, min(2, len(leaves)))):
        far = [o for o in leaves if abs(o.position - item.position) > 6 and o.id not in truth]
        if far and item.id not in truth:
            host = chance.choice(far)
            order.remove(item.id)
            order.insert(order.index(host.id) + 1, item.id)
            new[item.id] = replace(item, number=f"{host.number}.9{number}", parent=host.id)
            truth[item.id] = "moved"
            leaves.remove(host)

    numbers = {old.number: _shifted(new[old.id].number) for old in reversed(items)}

    def follow(found: re.Match[str]) -> str:
        return f"{found['word']} {numbers.get(found['number'], found['number'])}"

    edition = [
        replace(item, number=_shifted(item.number), text=REFERENCE.sub(follow, item.text))
        for item in (new[id_] for id_ in order)
    ]
    first = next(place for place, item in enumerate(edition) if item.number)
    text = "Gaskets for flanged couplings shall be replaced whenever a coupling has been opened."
    edition.insert(first, Item("inserted", "", "1", "Gaskets", text, "normative", 0, None))
    return [
        replace(
            item,
            id=f"new/{item.id}",
            doc="new",
            position=place,
            parent=item.parent and f"new/{item.parent}",
        )
        for place, item in enumerate(edition)
    ], truth


def _shifted(number: str | None) -> str | None:
    return number and re.sub(r"^\d+", lambda top: str(int(top[0]) + 1), number)


def reworded(text: str, chance: random.Random, share: float = 0.06) -> str:
    """The text with some of its longer words left out or replaced, as a copier might."""
    return re.sub(
        r"(?<= )(?!shall|should|least|minimum|maximum)[a-z]{5,}(?= [a-z])",
        lambda word: chance.choice(["relevant", ""]) if chance.random() < share else word[0],
        text,
    )


def requirement_clauses(items: Sequence[Item]) -> list[Item]:
    """The normative clauses of ordinary length that state an obligation."""
    return [
        item
        for item in items
        if item.kind == "normative"
        and 100 < len(item.text.encode()) < 2000
        and MODAL.search(item.text)
    ]


def contradicted(item: Item, chance: random.Random) -> str | None:
    """A clause with one requirement given another value or, if none has any, another strength."""
    parts = re.split(r"(?<=[.。\n])(?=\s|[^\x00-\x7f])", item.text)
    obliging = [place for place, part in enumerate(parts) if MODAL.search(part)]
    valued = [place for place in obliging if VALUE.search(parts[place])]
    place = chance.choice(valued or obliging)
    edit, _ = EDITS["value" if valued else chance.choice(["modal", "negation"])]
    parts[place] = edit(parts[place], chance)
    return "".join(parts)
