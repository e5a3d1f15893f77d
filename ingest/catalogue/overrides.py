"""What people decided about documents, which goes before what the documents say."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from graphdb.records.catalogue import Held, Link
from graphdb.records.decisions import Decision

FIELDS_KIND = "catalogue"
LINK_KIND = "succession"
DESPITE_KIND = "in force despite"
KINDS = (FIELDS_KIND, LINK_KIND, DESPITE_KIND)


@dataclass(frozen=True, slots=True)
class Overrides:
    """The decisions that stand."""

    fields: Mapping[str, Mapping[str, Any]]  # by Doc id, then by the field's name
    links: Mapping[Link, bool]  # stated, or retracted
    despite: Mapping[str, frozenset[str]]  # the successors that a Doc was kept in force beside

    def applied_to(self, doc: Held) -> Held:
        """The document with the fields that people gave it."""
        if fields := self.fields.get(doc.id):
            return replace(doc, identity=replace(doc.identity, **fields))
        return doc


def fields_decision(doc_id: str, fields: Mapping[str, str | None], note: str = "") -> Decision:
    """Sets fields. An empty text clears one, and None gives it back to the document."""
    return Decision(FIELDS_KIND, doc_id, json.dumps(fields, ensure_ascii=False), doc_id, note=note)


def link_decision(link: Link, holds: bool, note: str = "") -> Decision:
    """States or retracts that one document supersedes or amends another."""
    value = json.dumps({"relation": link.relation, "target": link.target, "holds": holds})
    return Decision(LINK_KIND, link.source, value, link.source, note=note)


def despite_decision(doc_id: str, successors: Iterable[str]) -> Decision:
    """Keeps a document in force beside these successors. A further one still supersedes it."""
    return Decision(DESPITE_KIND, doc_id, json.dumps(sorted(successors)), doc_id)


def standing(decisions: Iterable[Decision]) -> Overrides:
    """The outcome of decisions that are given oldest first."""
    fields: dict[str, dict[str, str | None]] = defaultdict(dict)
    links: dict[Link, bool] = {}
    despite: dict[str, frozenset[str]] = {}
    for decision in decisions:
        value = json.loads(decision.value)
        if decision.kind == FIELDS_KIND:
            fields[decision.target].update(value)
            if value.get("status", "in force") != "in force":
                despite.pop(decision.target, None)
        elif decision.kind == DESPITE_KIND:
            despite[decision.target] = frozenset(value)
        else:
            link = Link(decision.target, value["relation"], value["target"])
            links[link] = value["holds"]
            if value["holds"]:
                links[Link(link.target, link.relation, link.source)] = False
    given = {
        doc_id: {name: text or None for name, text in texts.items() if text is not None}
        for doc_id, texts in fields.items()
    }
    return Overrides(given, links, despite)
