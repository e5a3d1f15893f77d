MATCH (topic:Topic) WHERE $terms IN topic.terms
RETURN properties(topic) AS topic, head([(topic)-[:PART_OF]->(whole:Topic) | whole.id]) AS parent
