UNWIND $docs AS id
MATCH (:Doc {id: id})-[:HAS_ITEM]->(item:Item)
RETURN item.id AS id, id AS doc, item.number AS number, item.title AS title, item.text AS text,
       item.kind AS kind, item.position AS position, item.page AS page,
       head([(item)-[:PART_OF]->(parent:Item) | parent.id]) AS parent
ORDER BY position
