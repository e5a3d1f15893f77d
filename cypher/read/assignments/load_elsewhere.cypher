MATCH (designer:Designer)-[:ASSIGNED_TO]->(task:Task)
WHERE task.project <> $project
RETURN designer.id AS designer, sum(task.effort) AS effort
