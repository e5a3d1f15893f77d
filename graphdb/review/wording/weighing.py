"""Sort the differences between two texts into obligations, values, citations and wording."""

from collections.abc import Sequence

from graphdb.records.changes import ChangeKind, Detail
from graphdb.review.wording.edits import Stretch, changed_pieces
from graphdb.review.wording.obligation_changes import (
    edited_obligations,
    replaced_obligations,
    replaced_sentences,
)
from graphdb.review.wording.pieces import Role
from graphdb.review.wording.value_changes import changed_citations, changed_values

_KINDS: dict[Role, ChangeKind] = {
    "modal": "obligation",
    "negation": "obligation",
    "number": "value",
    "code": "value",
    "limit": "value",
    "citation": "citation",
    "label": "citation",
}


def weigh(script: Sequence[Stretch]) -> tuple[set[ChangeKind], list[Detail]]:
    """The kinds of change in a script, and the reasons for all but wording."""
    if all(stretch.same for stretch in script):
        return set(), []
    dropped, added = replaced_sentences(script, 0), replaced_sentences(script, 1)
    gone, came = changed_pieces(script)
    details = [
        *edited_obligations(script, set(dropped), set(added)),
        *replaced_obligations(dropped.values(), added.values()),
        *changed_values(script),
        *changed_citations(script),
    ]
    kinds = {detail.kind for detail in details}
    for pieces, whole in ((gone, dropped), (came, added)):
        for piece in pieces:
            kind = (
                "obligation"
                if piece.binding and piece.sentence in whole
                else _KINDS.get(piece.role)
            )
            if kind not in kinds:
                kinds.add("wording")
    return kinds, details
