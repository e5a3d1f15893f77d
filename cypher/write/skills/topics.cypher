UNWIND $topics AS row
MERGE (topic:Topic {id: row.id})
ON CREATE SET topic.name = row.name, topic.description = '', topic.aliases = []
