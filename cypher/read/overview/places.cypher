UNWIND $ids AS id
CALL (id) {
  MATCH (doc:Doc {id: id}) RETURN doc, null AS item
  UNION
  MATCH (doc:Doc)-[:HAS_ITEM]->(item:Item {id: id}) RETURN doc, item
}
RETURN id, properties(doc) AS doc, CASE WHEN item IS NOT NULL THEN [item.number, item.title] END AS item
ORDER BY item IS NOT NULL
