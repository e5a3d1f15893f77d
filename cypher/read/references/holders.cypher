MATCH (item:Item)-[:REFERS_TO]->(reference:Reference)
WHERE reference.id IN $ids
RETURN DISTINCT item.id AS id
