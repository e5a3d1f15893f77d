// Every task belongs to exactly one project.
// Import the project's tasks again.
MATCH (task:Task) WHERE COUNT { (:Project)-[:HAS_TASK]->(task) } <> 1
RETURN task.key AS id
