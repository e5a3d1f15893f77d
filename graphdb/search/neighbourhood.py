"""The graph around any node."""

from collections.abc import Collection

from graphdb.errors import InputError, LimitError, NotFoundError
from graphdb.records.neighbourhoods import LABELS, THE_SIX, Neighbourhood
from graphdb.search.schema import describe_schema
from graphdb.store.base import KnowledgeBase
from graphdb.store.neighbourhoods import read_neighbourhood

TYPES = tuple(dict.fromkeys((*THE_SIX, *(e.name for e in describe_schema().relationships))))
MOST_OF_A_TYPE = 50  # every pair of the nodes is looked up, and more could not be drawn


def neighbourhood(
    kb: KnowledgeBase, label: str, id_: str, types: Collection[str] = TYPES, each: int = 6
) -> Neighbourhood:
    """A node, ``each`` of its strongest neighbours for each type, and the edges among them.

    A Task is named by its ``key``, any other node by its ``id``.
    """
    if label not in LABELS:
        raise InputError(f"There is no label {label!r}. Use {', '.join(LABELS)}.")
    if not 1 <= each <= MOST_OF_A_TYPE:
        raise LimitError(f"Ask for 1 to {MOST_OF_A_TYPE} neighbours of a type.")
    found = read_neighbourhood(kb, label, id_, list(types), each)
    if found is None:
        raise NotFoundError(f"There is no {label} {id_!r}. It may have been removed.")
    return found
