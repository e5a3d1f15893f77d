MATCH (topic:Topic)
RETURN properties(topic) AS topic, head([(topic)-[:PART_OF]->(whole:Topic) | whole.id]) AS parent
ORDER BY topic.id
