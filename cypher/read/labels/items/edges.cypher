UNWIND $ids AS id
MATCH (item:Item {id: id})
UNWIND [(item)-[edge:ABOUT {derived: true}]->(topic) | [id, topic.id, edge.weight, edge.confirmed]] AS found
RETURN collect(found) AS edges
