// Which clauses in force should the owner of each task read?
// $project (text, e.g. crankshaft): The project's name.
MATCH (project:Project) WHERE toLower(project.name) = toLower($project) OR project.id = $project
MATCH (project)-[:HAS_TASK]->(task:Task)-[:NEEDS]->(:Topic)<-[:ABOUT {confirmed: true}]-(item:Item)
WHERE NOT EXISTS { (:Doc)-[:SUPERSEDES]->(:Doc)-[:HAS_ITEM]->(item) }
WITH task, item ORDER BY item.doc, item.position
WITH task, collect(DISTINCT item.id) AS clauses ORDER BY task.position
RETURN task.id AS task, task.name AS name, clauses
