UNWIND $pairs AS pair
MATCH (task:Task {key: pair[0]}), (other:Task {key: pair[1]})
MERGE (task)-[:DEPENDS_ON]->(other)
