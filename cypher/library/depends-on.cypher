// Which held documents does this one cite, directly or through one other?
// $doc (text, e.g. NMS 1310): The document's id or designation.
MATCH (:Doc {id: $doc})-[:HAS_ITEM]->()-[:CITES]->()<-[:HAS_ITEM*0..1]-(near:Doc)
WHERE near.id <> $doc
WITH DISTINCT near
CALL (near) {
  RETURN near AS cited, 1 AS steps
  UNION
  MATCH (near)-[:HAS_ITEM]->()-[:CITES]->()<-[:HAS_ITEM*0..1]-(cited:Doc)
  WHERE cited.id <> $doc
  RETURN cited, 2 AS steps
}
RETURN cited.id AS doc, cited.title AS title, min(steps) AS steps
ORDER BY steps, doc
