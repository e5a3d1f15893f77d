"""Users' corrections of headings, as Decisions."""

from collections import defaultdict

from graphdb.records.decisions import Decision
from graphdb.records.documents import HeadingCorrection
from graphdb.store.decisions import read_decisions
from graphdb.store.graph import Graph

KIND = "heading"


def heading_decision(doc_id: str, correction: HeadingCorrection) -> Decision:
    """The record of a correction."""
    value = "add" if correction.is_heading else "drop"
    return Decision(KIND, doc_id, value, doc=doc_id, text=correction.line)


def heading_corrections(graph: Graph) -> dict[str, tuple[HeadingCorrection, ...]]:
    """For each document that has any, the last word on each of its corrected lines."""
    latest: dict[str, dict[str, HeadingCorrection]] = defaultdict(dict)
    for decision in read_decisions(graph, KIND):
        line = decision.text or ""
        corrections = latest[decision.target]
        corrections.pop("".join(line.split()), None)
        corrections["".join(line.split())] = HeadingCorrection(line, decision.value == "add")
    return {doc: tuple(corrections.values()) for doc, corrections in latest.items()}
