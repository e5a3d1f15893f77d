UNWIND $ids AS id
MATCH (doc:Doc {id: id})
UNWIND [(doc)-[edge:COVERS {derived: true}]->(topic) | [id, topic.id, edge.weight, edge.confirmed]] AS found
RETURN collect(found) AS edges
