CALL () {
  MATCH (doc:Doc)-[:HAS_ITEM]->(target:Item {id: $id})<-[:RESOLVES_TO]-(reference:Reference)
  RETURN doc, target, reference
  UNION
  MATCH (doc:Doc {id: $id})-[:HAS_ITEM*0..1]->(target)<-[:RESOLVES_TO]-(reference:Reference)
  WHERE reference.designation IS NOT NULL
  RETURN doc, target, reference
}
MATCH (citing:Doc)-[:HAS_ITEM]->(clause:Item)-[refers:REFERS_TO]->(reference)
WHERE citing.copy_of IS NULL OR citing = doc
RETURN clause.id AS source,
       reference {.designation, .edition, .clause, quote: coalesce(refers.quote, '')} AS citation,
       doc.id AS doc, CASE WHEN target:Item THEN target.id END AS item
ORDER BY citing.id, clause.position, refers.position
