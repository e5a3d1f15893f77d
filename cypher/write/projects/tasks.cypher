MATCH (project:Project {id: $project})
UNWIND $tasks AS row
MERGE (task:Task {key: row.key})
SET task += row
MERGE (project)-[:HAS_TASK]->(task)
