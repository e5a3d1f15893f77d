MATCH (project:Project)
RETURN project.id AS id, project.name AS name,
  COUNT { (project)-[:HAS_TASK]->() } AS tasks,
  COUNT { (project)-[:HAS_TASK]->()-[:DEPENDS_ON]->() } AS dependencies,
  COUNT { MATCH (project)-[:HAS_TASK]->(task) WHERE (task)<-[:ASSIGNED_TO]-() } AS assigned
ORDER BY id
