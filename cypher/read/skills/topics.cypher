MATCH (topic:Topic)
RETURN topic.id AS id, topic.name AS name, coalesce(topic.description, '') AS description,
  coalesce(topic.aliases, []) AS aliases
ORDER BY id
