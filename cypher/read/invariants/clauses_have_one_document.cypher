// Every clause belongs to exactly one document.
// Run `normgraph rebuild --reread`, and delete the clauses that still have none.
MATCH (item:Item)
WHERE [(doc:Doc)-[:HAS_ITEM]->(item) | doc.id] <> [coalesce(item.doc, '')]
RETURN coalesce(item.id, elementId(item)) AS id
