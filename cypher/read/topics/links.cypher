UNWIND $ids AS id
OPTIONAL MATCH (topic:Topic {id: id})
OPTIONAL MATCH (index:TopicIndex {id: id})
RETURN id, index.code AS code, coalesce(
  [(topic)-[edge:SIMILAR_TOPIC {derived: true}]->(other) | [other.id, edge.weight]], []
) AS similar
