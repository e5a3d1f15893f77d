UNWIND $ids AS id
MATCH (:Item {id: id})-[:ABOUT]->(topic:Topic)
RETURN id AS clause, topic.id AS id, topic.name AS name,
       coalesce(topic.description, '') AS description
ORDER BY id, clause
