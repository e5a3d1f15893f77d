// Lists in place of maps: they cross the wire several times faster.
MATCH (doc:Doc)-[:HAS_ITEM]->(item:Item)
WHERE doc.id IN $docs AND item.kind <> 'front matter' AND item.text <> ''
WITH doc, item ORDER BY item.position
RETURN doc.id AS doc,
       collect([item.id, item.number, item.title, item.text, item.kind, item.position]) AS clauses
ORDER BY doc
