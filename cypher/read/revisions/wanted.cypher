// Whether an alignment of these documents, as they were read, is still to be stored.
MATCH (new:Doc {id: $new.id, sha256: $new.sha256, clauses: $new.clauses}),
      (old:Doc {id: $old.id, sha256: $old.sha256, clauses: $old.clauses}),
      (new_index:DocIndex {id: new.id}), (old_index:DocIndex {id: old.id})
WHERE new <> old AND NOT EXISTS { (old)-[:SUPERSEDES*]->(new) }
  AND ($again OR NOT (
    old.id IN coalesce(new_index.revises, []) AND new.id IN coalesce(old_index.revised_by, [])
  ))
RETURN true AS wanted
