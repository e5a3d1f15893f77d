// No topic is part of itself.
// Import the topics again with other parents.
MATCH (topic:Topic) WHERE EXISTS { (topic)-[:PART_OF*]->(topic) }
RETURN topic.id AS id
