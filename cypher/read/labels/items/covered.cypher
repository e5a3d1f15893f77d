MATCH (item:Item)-[edge:ABOUT]->(topic:Topic {discovered: false}) WHERE edge.weight >= $weight
RETURN collect(DISTINCT item.id) AS ids
