UNWIND $ids AS id
MATCH (node:Item {id: id})
RETURN id, COLLECT {
  MATCH (node)-[edge:SIMILAR_ITEM]->(other:Item)
  RETURN [other.id, edge.distance] ORDER BY edge.distance, other.id
} AS nearest
