MATCH (topic:Topic {id: $id})
OPTIONAL MATCH (index:TopicIndex {id: $id})
DETACH DELETE topic, index
