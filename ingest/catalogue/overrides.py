"""What people decided about documents, which goes before what the documents say."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from graphdb.records.catalogue import Holding, Link
from graphdb.records.decisions import Decision

FIELDS_KIND = "catalogue"
LINK_KIND = "succession"
KINDS = (FIELDS_KIND, LINK_KIND)


@dataclass(frozen=True, slots=True)
class Overrides:
    """The decisions that stand."""

    fields: Mapping[str, Mapping[str, Any]]  # by Doc id, then by the field's name
    links: Mapping[Link, bool]  # stated, or retracted

    def applied_to(self, holding: Holding) -> Holding:
        """The document with the fields that people gave it."""
        if fields := self.fields.get(holding.id):
            return replace(holding, identity=replace(holding.identity, **fields))
        return holding


def fields_decision(doc_id: str, fields: Mapping[str, str | None], note: str = "") -> Decision:
    """Sets fields. An empty text clears one, and None gives it back to the document."""
    return Decision(FIELDS_KIND, doc_id, json.dumps(fields, ensure_ascii=False), doc_id, note=note)


def link_decision(link: Link, holds: bool, note: str = "") -> Decision:
    """States or retracts that one document supersedes or amends another."""
    value = json.dumps({"relation": link.relation, "target": link.target, "holds": holds})
    return Decision(LINK_KIND, link.source, value, link.source, note=note)


def standing(decisions: Iterable[Decision]) -> Overrides:
    """The outcome of decisions that are given oldest first."""
    fields: dict[str, dict[str, str | None]] = defaultdict(dict)
    links: dict[Link, bool] = {}
    for decision in decisions:
        value = json.loads(decision.value)
        if decision.kind == FIELDS_KIND:
            fields[decision.target].update(value)
            continue
        link = Link(decision.target, value["relation"], value["target"])
        links[link] = value["holds"]
        if value["holds"]:
            links[Link(link.target, link.relation, link.source)] = False
    given = {
        doc_id: {name: text or None for name, text in texts.items() if text is not None}
        for doc_id, texts in fields.items()
    }
    return Overrides(given, links)
