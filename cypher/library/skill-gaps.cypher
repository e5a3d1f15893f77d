// Which of a project's needs can nobody in this team meet?
// $project (text, e.g. crankshaft): The project's name.
// $team (text, e.g. Birch): The team's name.
MATCH (project:Project) WHERE toLower(project.name) = toLower($project) OR project.id = $project
MATCH (team:Team) WHERE toLower(team.name) = toLower($team) OR team.id = $team
MATCH (project)-[:HAS_TASK]->(task:Task)-[:NEEDS]->(topic:Topic)
WHERE NOT EXISTS { (team)<-[:MEMBER_OF]-(:Designer)-[:SKILLED_IN]->(topic) }
WITH topic, task ORDER BY task.position
RETURN topic.name AS topic, collect(task.name) AS tasks
ORDER BY topic
