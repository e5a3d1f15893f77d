// Which clauses cite a clause that the cited document does not have?
MATCH (item:Item)-[citation:REFERS_TO]->(reference:Reference)-[:RESOLVES_TO]->(doc:Doc)
WHERE reference.clause IS NOT NULL
RETURN item.id AS clause, citation.quote AS quote, doc.id AS doc, reference.clause AS missing
ORDER BY item.doc, item.position, missing
