MATCH (:Doc {id: $id})-[covers:COVERS]->(topic:Topic)
RETURN topic.id AS id, topic.name AS name, covers.weight AS weight, covers.confirmed AS confirmed
ORDER BY confirmed DESC, weight DESC, id
