MATCH (:Doc {id: $id})-[edge:SIMILAR_DOC]->(other:Doc)
RETURN other.id AS id, edge.distance AS distance ORDER BY distance, id
