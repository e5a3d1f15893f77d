// Which documents do the most other documents cite?
// $top (integer, default 20): How many to list.
MATCH (item:Item)-[:CITES]->()<-[:HAS_ITEM*0..1]-(doc:Doc)
WHERE item.doc <> doc.id
RETURN doc.id AS doc, doc.title AS title, count(DISTINCT item.doc) AS documents,
  count(DISTINCT item) AS clauses
ORDER BY documents DESC, clauses DESC, doc
LIMIT $top
