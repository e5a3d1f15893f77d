MATCH (one:Item)-[edge:SIMILAR_ITEM]->(other:Item)
WHERE edge.distance <= $distance
RETURN collect([one.id, other.id]) AS pairs
