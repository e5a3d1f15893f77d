"""Which part of a long outline is shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from graphdb.store.overview import OutlineEntry

WHOLE_UP_TO = 45  # an outline that about fits the window is not folded
REACH = 150  # lines on either side of the reader; a clause table can be one flat list of thousands


@dataclass(frozen=True, slots=True)
class Line:
    """An entry of the outline as it is drawn."""

    entry: OutlineEntry
    depth: int
    folded: bool  # it has subclauses that are not shown


def ancestors(outline: Sequence[OutlineEntry], id_: str | None) -> list[OutlineEntry]:
    """The clauses above one, from the top down."""
    by_id = {entry.id: entry for entry in outline}
    above: list[OutlineEntry] = []
    while (entry := by_id.pop(id_ or "", None)) and (id_ := entry.parent) in by_id:
        above.insert(0, by_id[id_])
    return above


def unfolded(outline: Sequence[OutlineEntry], current: str | None) -> list[Line]:
    """The top level, and the subclauses of the current clause and of those above it."""
    parents = {entry.parent for entry in outline}
    opened = {None, current, *(entry.id for entry in ancestors(outline, current))}
    opened = parents if len(outline) <= WHOLE_UP_TO else opened
    depths: dict[str | None, int] = {None: -1}
    lines = []
    for entry in outline:
        if entry.parent in opened:
            depths[entry.id] = depths.get(entry.parent, -1) + 1
            lines.append(
                Line(entry, depths[entry.id], entry.id in parents and entry.id not in opened)
            )
    at = next((place for place, line in enumerate(lines) if line.entry.id == current), 0)
    return lines[max(0, at - REACH) : at + REACH]
