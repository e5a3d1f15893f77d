MATCH (doc:Doc) WHERE (doc)-[:SIMILAR_DOC]->(:Doc)
RETURN doc.id AS id, COLLECT {
  MATCH (doc)-[edge:SIMILAR_DOC]->(other:Doc)
  RETURN other.id ORDER BY edge.distance, other.id LIMIT $nearest
} AS nearest ORDER BY id
