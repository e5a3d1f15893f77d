MATCH (:Item {id: $id})-[about:ABOUT]->(topic:Topic)
RETURN topic.id AS id, topic.name AS name, about.weight AS weight, about.confirmed AS confirmed
ORDER BY confirmed DESC, weight DESC, id
