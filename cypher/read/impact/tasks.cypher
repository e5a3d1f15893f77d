// The tasks that need one of these topics, or one that it is part of.
UNWIND $topics AS id
MATCH (:Topic {id: id})-[:PART_OF*0..]->(:Topic)<-[:NEEDS]-(task:Task)<-[:HAS_TASK]-(project:Project)
WITH DISTINCT id, task, project
RETURN id AS topic, task.key AS key, task.name AS name, coalesce(task.description, '') AS description,
       project.id AS project, project.name AS project_name,
       COLLECT {
         MATCH (designer:Designer)-[:ASSIGNED_TO]->(task)
         RETURN [designer.id, designer.name] ORDER BY designer.id
       } AS designers
ORDER BY project, task.position, topic
