// The documents that bind a project: those that it applies, and all others in force that are
// not another edition of one of those.
OPTIONAL MATCH (:Project {id: $project})-[:APPLIES]->(chosen:Doc)
WITH collect(chosen) AS applied
MATCH (doc:Doc)
WHERE any(chosen IN applied WHERE doc.id = coalesce(chosen.copy_of, chosen.id))
  OR (
    doc.status = 'in force' AND doc.copy_of IS NULL
    AND none(chosen IN applied WHERE
      NOT EXISTS { (doc)-[:AMENDS]->(chosen) }
      AND (
        coalesce(doc.designation = chosen.designation, false)
        OR EXISTS { (doc)-[:SUPERSEDES*]->(chosen) }
        OR EXISTS { (chosen)-[:SUPERSEDES*]->(doc) }
      )
    )
  )
RETURN doc.id AS id
