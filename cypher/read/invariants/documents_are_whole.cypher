// Every document has all of its clauses.
// Run `normgraph rebuild --reread`.
MATCH (doc:Doc)
WHERE coalesce(doc.clauses, -1) <> COUNT { (doc)-[:HAS_ITEM]->(:Item) }
RETURN coalesce(doc.id, elementId(doc)) AS id
