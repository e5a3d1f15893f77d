MATCH (item:Item) WHERE (item)-[:SIMILAR_ITEM]->(:Item)
RETURN item.id AS id, item.kind AS kind, COLLECT {
  MATCH (item)-[edge:SIMILAR_ITEM]->(other:Item)
  RETURN other.id ORDER BY edge.distance, other.id LIMIT $nearest
} AS nearest ORDER BY id
