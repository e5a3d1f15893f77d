MATCH (topic:Topic)
OPTIONAL MATCH (index:TopicIndex {id: topic.id})
RETURN topic.id AS id, index.code AS code,
  [(topic)-[edge:SIMILAR_TOPIC {derived: true}]->(other) | [other.id, edge.weight]] AS similar
ORDER BY id
