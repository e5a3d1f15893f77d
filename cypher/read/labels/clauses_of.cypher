MATCH (doc:Doc)-[:HAS_ITEM]->(item:Item) WHERE doc.id IN $ids
RETURN item.id AS id ORDER BY doc.id, item.position
