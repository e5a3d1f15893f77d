UNWIND $docs AS id
MATCH (doc:Doc {id: id})
RETURN id AS doc, COLLECT {
  MATCH (doc)-[:HAS_ITEM]->(item:Item) WHERE item.number IS NOT NULL
  RETURN [item.number, item.id] ORDER BY item.position
} AS clauses
