MATCH (project:Project {id: $project})
OPTIONAL MATCH (project)-[:HAS_TASK]->(task:Task)
DETACH DELETE task, project
