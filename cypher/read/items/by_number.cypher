MATCH (doc:Doc)-[:HAS_ITEM]->(item:Item)
WHERE doc.id IN $docs AND toUpper(item.number) = toUpper($number)
RETURN item.id AS id ORDER BY doc.id, item.position
