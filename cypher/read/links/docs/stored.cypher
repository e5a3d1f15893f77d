UNWIND $ids AS id
MATCH (node:Doc {id: id})
RETURN id, COLLECT {
  MATCH (node)-[edge:SIMILAR_DOC]->(other:Doc)
  RETURN [other.id, edge.distance] ORDER BY edge.distance, other.id
} AS nearest
