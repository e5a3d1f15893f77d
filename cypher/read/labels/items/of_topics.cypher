UNWIND [true, false] AS confirmed
CALL (confirmed) {
  MATCH (item:Item)-[edge:ABOUT {confirmed: confirmed}]->(topic:Topic) WHERE topic.id IN $topics
  RETURN item, topic, coalesce(edge.weight, 1.0) AS weight
  ORDER BY weight DESC, item.id, topic.id LIMIT $limit
}
RETURN item.id AS target, item.title AS title, topic.id AS topic, weight, confirmed,
  left(item.text, 300) AS opening
