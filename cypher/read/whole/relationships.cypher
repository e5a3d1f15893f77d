MATCH (start)-[edge]->(end)
WHERE any(label IN labels(start) + labels(end) WHERE label IN $labels)
RETURN elementId(edge), type(edge), elementId(start), elementId(end), properties(edge)
