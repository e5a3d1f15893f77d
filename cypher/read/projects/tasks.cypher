MATCH (:Project {id: $project})-[:HAS_TASK]->(task:Task)
RETURN task.id AS id, task.name AS name, task.effort AS effort, task.description AS description,
  COLLECT {
    MATCH (task)-[:DEPENDS_ON]->(other:Task {project: $project})
    RETURN other.id ORDER BY other.position
  } AS depends_on,
  COLLECT {
    MATCH (task)-[need:NEEDS]->(topic:Topic)
    RETURN {
      topic: topic.id, weight: coalesce(need.weight, 1.0), confirmed: coalesce(need.confirmed, true)
    }
    ORDER BY need.weight DESC, topic.id
  } AS needs
ORDER BY task.position
