UNWIND $ids AS id
MATCH (:Doc {id: id})-[edge:COVERS {derived: true}]->(topic:Topic)
RETURN collect([id, topic.id, edge.weight, edge.confirmed]) AS edges
