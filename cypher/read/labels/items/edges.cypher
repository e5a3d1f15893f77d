UNWIND $ids AS id
MATCH (:Item {id: id})-[edge:ABOUT {derived: true}]->(topic:Topic)
RETURN collect([id, topic.id, edge.weight, edge.confirmed]) AS edges
