MATCH (:Project {id: $project})-[:HAS_TASK]->(task:Task)<-[:ASSIGNED_TO]-(designer:Designer)
WITH task, designer ORDER BY task.position
RETURN task.id AS task, designer.id AS designer
