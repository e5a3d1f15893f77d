"""Find the one project, team or designer that a user means."""

from collections.abc import Mapping, Sequence

from graphdb.errors import NotFoundError
from graphdb.records.staffing import loose

MOST_CANDIDATES = 10
LISTS = {
    "project": "tasks list",
    "task": "tasks show PROJECT",
    "team": "teams list",
    "designer": "designers list",
    "source": "designers sources",
}


def the_one(kind: str, wanted: str, names: Mapping[str, Sequence[str]]) -> str:
    """The id that is wanted, given each id's other names. An id goes before a name."""
    if wanted in names:
        return wanted
    key = loose(wanted)
    found = [one for one in names if loose(one) == key] or [
        one for one, others in names.items() if key in map(loose, others)
    ]
    if not found:
        raise NotFoundError(f"There is no {kind} {wanted!r}. `normgraph {LISTS[kind]}` lists them.")
    if len(found) > 1:
        candidates = ", ".join(found[:MOST_CANDIDATES])
        raise NotFoundError(f"{wanted!r} fits {len(found)} {kind}s: {candidates}. Use an id.")
    return found[0]
