"""Sort the differences between two texts into obligations, values, citations and wording."""

from collections.abc import Sequence

from graphdb.records.changes import ChangeKind, Detail
from graphdb.review.wording.edits import Stretch
from graphdb.review.wording.obligation_changes import (
    edited_obligations,
    replaced_obligations,
    replaced_sentences,
    restates_limit,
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


def weigh(
    script: Sequence[Stretch], *, rounded: bool = False
) -> tuple[set[ChangeKind], list[Detail]]:
    """The kinds of change in a script, and the reasons for all but wording."""
    if all(stretch.same for stretch in script):
        return set(), []
    dropped, added = replaced_sentences(script, 0), replaced_sentences(script, 1)
    gone, came = (
        [p for s in script if not s.same for p in s[side] if not p.moved] for side in (1, 2)
    )
    values = list(changed_values(script, rounded=rounded))
    if restates_limit(gone, came):
        unlimited = [
            Stretch(s.same, *([p for p in side if p.role != "limit"] for side in s[1:]))
            for s in script
        ]
        values = list(changed_values(unlimited, rounded=rounded))
    details = [
        *edited_obligations(script, set(dropped), set(added)),
        *replaced_obligations(dropped.values(), added.values()),
        *values,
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
