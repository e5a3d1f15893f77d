MATCH (doc:Doc)-[edge:COVERS]->(topic:Topic {discovered: false}) WHERE edge.weight >= $weight
RETURN collect(DISTINCT doc.id) AS ids
