UNWIND $rows AS row
MERGE (reference:Reference {id: row.id})
ON CREATE SET reference += row.fields
WITH reference, row
OPTIONAL MATCH (doc:Doc {id: row.doc})
OPTIONAL MATCH (item:Item {id: row.item})
WITH reference, coalesce(item, doc) AS target,
     head([(reference)-[edge:RESOLVES_TO]->() | edge]) AS before
WHERE NOT coalesce(endNode(before) = target, false)
DELETE before
WITH reference, target
WHERE target IS NOT NULL
CREATE (reference)-[:RESOLVES_TO]->(target)
