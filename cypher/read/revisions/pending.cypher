// Pairs of editions, and pairs that were once compared, whose REVISES edges are not up to date.
// Both index nodes note an alignment, and a document that is written again loses its notes.
CALL () {
  MATCH (new:Doc)-[:SUPERSEDES]->(old:Doc) RETURN new.id AS new_id, old.id AS old_id
  UNION
  MATCH (new:Item)-[:REVISES {derived: true}]->(old:Item) RETURN new.doc AS new_id, old.doc AS old_id
  UNION
  MATCH (new:DocIndex) UNWIND new.revises AS old_id RETURN new.id AS new_id, old_id
  UNION
  MATCH (old:DocIndex) UNWIND old.revised_by AS new_id RETURN new_id, old.id AS old_id
}
MATCH (new:DocIndex {id: new_id}), (old:DocIndex {id: old_id})
WHERE $everything
  OR NOT (old_id IN coalesce(new.revises, []) AND new_id IN coalesce(old.revised_by, []))
RETURN old_id AS old, new_id AS new
ORDER BY old, new
