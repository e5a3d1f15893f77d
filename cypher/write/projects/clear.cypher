// Tasks that stay are kept in place, so that users' own edges to them survive.
MERGE (project:Project {id: $project})
SET project.name = $name
WITH project
MATCH (project)-[:HAS_TASK]->(task:Task)
CALL (task) { MATCH (task)-[edge:DEPENDS_ON|NEEDS]->() DELETE edge }
WITH task WHERE NOT task.key IN $keys
DETACH DELETE task
