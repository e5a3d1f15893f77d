"""How a decision holds on to its clause when the document is renumbered or corrected."""

from collections.abc import Sequence
from dataclasses import replace

from graphdb.records.decisions import Decision
from graphdb.records.documents import Item
from graphdb.records.ids import text_hash

KEPT_CHARACTERS = 2000  # enough of a clause to know it again after an edit
SAME_CLAUSE = 75  # of 100: unrelated clauses in one style reach about 50 by rapidfuzz's ratio


def anchored(decision: Decision, item: Item) -> Decision:
    """The decision, aimed at this clause as it reads now."""
    return replace(
        decision,
        target=item.id,
        doc=item.doc,
        text_hash=text_hash(item.title, item.text),
        title=item.title,
        text=item.text[:KEPT_CHARACTERS],
    )


class ClauseFinder:
    """Finds, among one document's clauses, the one that a decision was made on."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._by_id = {item.id: item for item in items}
        self._by_hash: dict[str, list[Item]] = {}
        for item in items:
            self._by_hash.setdefault(text_hash(item.title, item.text), []).append(item)

    def find(self, decision: Decision) -> Item | None:
        """The clause with the same text, or a slightly edited one, or one rewritten in place."""
        in_place = self._by_id.get(decision.target)
        if unchanged := self._by_hash.get(decision.text_hash or ""):
            return in_place if in_place in unchanged else unchanged[0]
        if edited := self._edited(decision, in_place):
            return edited
        # A bare number says nothing of identity: the next paragraph inherits it on deletion.
        if (
            in_place
            and in_place.title == decision.title
            and (in_place.title or not in_place.number)
        ):
            return in_place
        return None

    def _edited(self, decision: Decision, in_place: Item | None) -> Item | None:
        from rapidfuzz import fuzz, process

        items = sorted(self._by_id.values(), key=lambda item: item is not in_place)  # wins a tie
        best = process.extractOne(
            f"{decision.title}\n{decision.text}",
            [f"{item.title}\n{item.text[:KEPT_CHARACTERS]}" for item in items],
            scorer=fuzz.ratio,
            score_cutoff=SAME_CLAUSE,
        )
        return items[best[2]] if best else None
