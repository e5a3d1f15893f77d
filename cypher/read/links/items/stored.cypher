MATCH (:Item {id: $id})-[edge:SIMILAR_ITEM]->(other:Item)
RETURN other.id AS id, edge.distance AS distance ORDER BY distance, id
