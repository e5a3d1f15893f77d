MATCH (new:DocIndex {id: $new}), (old:DocIndex {id: $old})
SET new.revises = [id IN coalesce(new.revises, []) WHERE id <> $old] + $old,
    old.revised_by = [id IN coalesce(old.revised_by, []) WHERE id <> $new] + $new,
    new.revised_by = [id IN new.revised_by WHERE id <> $old],
    old.revises = [id IN old.revises WHERE id <> $new]
WITH new
CALL () {
  MATCH (:Doc {id: $new})-[:HAS_ITEM]->(item:Item)
  FOREACH (stale IN [(item)-[edge:REVISES {derived: true}]-(:Item {doc: $old}) | edge] | DELETE stale)
}
UNWIND $pairs AS pair
MATCH (later:Item {id: pair.new}), (earlier:Item {id: pair.old})
CREATE (later)-[:REVISES {weight: pair.weight, derived: true}]->(earlier)
