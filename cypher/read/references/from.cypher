CALL () {
  MATCH (clause:Item {id: $id})-[refers:REFERS_TO]->(reference:Reference)
  RETURN clause, refers, reference
  UNION
  MATCH (:Doc {id: $id})-[:HAS_ITEM]->(clause:Item)-[refers:REFERS_TO]->(reference:Reference)
  WHERE reference.designation IS NOT NULL
  RETURN clause, refers, reference
}
OPTIONAL MATCH (reference)-[:RESOLVES_TO]->(target)<-[:HAS_ITEM*0..1]-(doc:Doc)
RETURN clause.id AS source,
       reference {.designation, .edition, .clause, quote: coalesce(refers.quote, '')} AS citation,
       doc.id AS doc, CASE WHEN target:Item THEN target.id END AS item
ORDER BY clause.position, refers.position
