UNWIND [true, false] AS confirmed
CALL (confirmed) {
  MATCH (doc:Doc)-[edge:COVERS {confirmed: confirmed}]->(topic:Topic) WHERE topic.id IN $topics
  RETURN doc, topic, coalesce(edge.weight, 1.0) AS weight
  ORDER BY weight DESC, doc.id, topic.id LIMIT $limit
}
RETURN doc.id AS target, doc.title AS title, topic.id AS topic, weight, confirmed
