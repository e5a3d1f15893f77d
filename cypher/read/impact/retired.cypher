// The documents that nobody needs to review: copies, and those that are out of force and in no contract.
MATCH (doc:Doc)
WHERE doc.copy_of IS NOT NULL
  OR (doc.status IN ['superseded', 'withdrawn'] AND NOT EXISTS { (:Project)-[:APPLIES]->(doc) })
RETURN doc.id AS id
