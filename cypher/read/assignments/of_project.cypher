MATCH (:Project {id: $project})-[:HAS_TASK]->(task:Task)<-[:ASSIGNED_TO]-(designer:Designer)
RETURN task.id AS task, designer.id AS designer
ORDER BY task.position
