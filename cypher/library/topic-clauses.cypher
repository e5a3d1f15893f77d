// Which clauses in force are confirmed to be about this topic, or about one below it?
// $topic (text, e.g. Crankshaft): The topic's name.
MATCH (root:Topic) WHERE toLower(root.name) = toLower($topic) OR root.id = $topic
MATCH (root)<-[:PART_OF*0..]-(topic:Topic)<-[:ABOUT {confirmed: true}]-(item:Item)
WHERE NOT EXISTS { (:Doc)-[:SUPERSEDES]->(:Doc)-[:HAS_ITEM]->(item) }
RETURN item.id AS clause, item.title AS title, topic.name AS topic
ORDER BY item.doc, item.position, topic
