// A task, a skill or a user's own edge holds a topic.
MATCH (topic:Topic {discovered: true})
WHERE NOT topic.id IN $keep AND NOT EXISTS {
  (topic)-[edge]-()
  WHERE edge.derived IS NULL OR NOT type(edge) IN ['ABOUT', 'COVERS', 'SIMILAR_TOPIC']
}
OPTIONAL MATCH (index:TopicIndex {id: topic.id})
WITH topic, index, topic.name AS name
DETACH DELETE topic, index
RETURN name ORDER BY name
