// Citations of a standard's clauses that name no edition. Those written since the new edition came
// out cannot mean the old one's numbers.
MATCH (reference:Reference {origin: $origin})<-[:REFERS_TO]-(citing:Item)<-[:HAS_ITEM]-(doc:Doc)
WHERE reference.edition IS NULL AND reference.clause IS NOT NULL
  AND NOT coalesce(doc.date > $since, false)
RETURN DISTINCT reference.clause AS number, citing.id AS citing
ORDER BY citing, number
