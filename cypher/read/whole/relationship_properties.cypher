MATCH (start)-[edge]->(end)
WHERE any(label IN labels(start) + labels(end) WHERE label IN $labels)
UNWIND keys(edge) AS key
RETURN DISTINCT [type(edge)] AS labels, key, valueType(edge[key]) AS type
